/** Spanish, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './es/mackerel.js';
import { mako } from './es/mako.js';
import { marlin } from './es/marlin.js';
import { mullet } from './es/mullet.js';
import { shared } from './es/shared.js';
import { snook } from './es/snook.js';

const table: Translation = { shared, mackerel, mullet, marlin, mako, snook };
addLocale('es', table);

export default table;
