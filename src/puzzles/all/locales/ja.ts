// The build writes this file from src/puzzles/list.json. Do not edit it.
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/ja.js';
import { mackerel } from '../../mackerel/locales/ja.js';
import { mullet } from '../../mullet/locales/ja.js';
import { marlin } from '../../marlin/locales/ja.js';
import { mako } from '../../mako/locales/ja.js';
import { snook } from '../../snook/locales/ja.js';
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
registerLocale('ja', table);

export default table;
