/** Portuguese, machine-made. Importing it registers the table. */
import { addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/translation.js';
import { shared } from './pt/shared.js';

const table: Translation = { shared };
addLocale('pt', table);

export default table;
