// The build writes this file from src/puzzles/list.json. Do not edit it.
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/es.js';
import { mackerel } from '../../mackerel/locales/es.js';
import { mullet } from '../../mullet/locales/es.js';
import { marlin } from '../../marlin/locales/es.js';
import { mako } from '../../mako/locales/es.js';
import { snook } from '../../snook/locales/es.js';
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
registerLocale('es', table);

export default table;
