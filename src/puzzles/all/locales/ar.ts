// The build writes this file from src/puzzles/list.json. Do not edit it.
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/ar.js';
import { mackerel } from '../../mackerel/locales/ar.js';
import { mullet } from '../../mullet/locales/ar.js';
import { marlin } from '../../marlin/locales/ar.js';
import { mako } from '../../mako/locales/ar.js';
import { snook } from '../../snook/locales/ar.js';
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
registerLocale('ar', table);

export default table;
