// The build writes this file from src/puzzles/list.json. Do not edit it.
import { mackerelBot as mackerel } from '../mackerel/bot/bot.js';
import { mulletBot as mullet } from '../mullet/bot/bot.js';
import { marlinBot as marlin } from '../marlin/bot/bot.js';
import { makoBot as mako } from '../mako/bot/bot.js';
import { snookBot as snook } from '../snook/bot/bot.js';

export const BOTS = {
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
