/** Japanese, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { mackerel } from './ja/mackerel.js';
import { mako } from './ja/mako.js';
import { marlin } from './ja/marlin.js';
import { mullet } from './ja/mullet.js';
import { shared } from './ja/shared.js';
import { snook } from './ja/snook.js';

const table: Translation = { shared, mackerel, mullet, mako, marlin, snook };
addLocale('ja', table);

export default table;
