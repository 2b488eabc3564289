/** Arabic, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { shared } from './ar/shared.js';

const table: Translation = { shared };
addLocale('ar', table);

export default table;
