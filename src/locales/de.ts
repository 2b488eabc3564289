/** German, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './de/mackerel.js';
import { mako } from './de/mako.js';
import { marlin } from './de/marlin.js';
import { mullet } from './de/mullet.js';
import { shared } from './de/shared.js';
import { snook } from './de/snook.js';

const table: Translation = { shared, mackerel, mullet, marlin, mako, snook };
addLocale('de', table);

export default table;
