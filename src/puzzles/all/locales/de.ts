// The build writes this file from src/puzzles/list.json. Do not edit it.
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/de.js';
import { mackerel } from '../../mackerel/locales/de.js';
import { mullet } from '../../mullet/locales/de.js';
import { marlin } from '../../marlin/locales/de.js';
import { mako } from '../../mako/locales/de.js';
import { snook } from '../../snook/locales/de.js';
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
registerLocale('de', table);

export default table;
