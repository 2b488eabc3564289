/** French, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './fr/mackerel.js';
import { mako } from './fr/mako.js';
import { marlin } from './fr/marlin.js';
import { mullet } from './fr/mullet.js';
import { shared } from './fr/shared.js';
import { snook } from './fr/snook.js';

const table: Translation = { shared, mackerel, mullet, marlin, mako, snook };
addLocale('fr', table);

export default table;
