/** Arabic, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './ar/mackerel.js';
import { mako } from './ar/mako.js';
import { marlin } from './ar/marlin.js';
import { mullet } from './ar/mullet.js';
import { shared } from './ar/shared.js';
import { snook } from './ar/snook.js';

const table: Translation = { shared, mackerel, mullet, mako, marlin, snook };
addLocale('ar', table);

export default table;
