// The build writes this file from src/puzzles/list.json. Do not edit it.
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/pt.js';
import { mackerel } from '../../mackerel/locales/pt.js';
import { mullet } from '../../mullet/locales/pt.js';
import { marlin } from '../../marlin/locales/pt.js';
import { mako } from '../../mako/locales/pt.js';
import { snook } from '../../snook/locales/pt.js';
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
registerLocale('pt', table);

export default table;
