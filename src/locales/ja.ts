/** Japanese, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { shared } from './ja/shared.js';

const table: Translation = { shared };
addLocale('ja', table);

export default table;
