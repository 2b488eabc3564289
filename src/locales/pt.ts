/** Portuguese, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './pt/mackerel.js';
import { mako } from './pt/mako.js';
import { marlin } from './pt/marlin.js';
import { mullet } from './pt/mullet.js';
import { shared } from './pt/shared.js';

const table: Translation = { shared, mackerel, mullet, mako, marlin };
addLocale('pt', table);

export default table;
