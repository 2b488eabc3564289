// The build writes this file from src/puzzles/list.json. Do not edit it.
import { mackerelGuide as mackerel } from '../mackerel/bot/model.js';
import { mulletGuide as mullet } from '../mullet/bot/model.js';
import { marlinGuide as marlin } from '../marlin/bot/model.js';
import { makoGuide as mako } from '../mako/bot/model.js';
import { snookGuide as snook } from '../snook/bot/model.js';

export const GUIDES = {
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
