/** Portuguese, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './pt/mackerel.js';
import { mako } from './pt/mako.js';
import { marlin } from './pt/marlin.js';
import { mullet } from './pt/mullet.js';
import { shared } from './pt/shared.js';
import { snook } from './pt/snook.js';

const table: Translation = { shared, mackerel, mullet, mako, marlin, snook };
addLocale('pt', table);

export default table;
