// The build writes this file from src/puzzles/list.json. Do not edit it.
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/fr.js';
import { mackerel } from '../../mackerel/locales/fr.js';
import { mullet } from '../../mullet/locales/fr.js';
import { marlin } from '../../marlin/locales/fr.js';
import { mako } from '../../mako/locales/fr.js';
import { snook } from '../../snook/locales/fr.js';
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
registerLocale('fr', table);

export default table;
