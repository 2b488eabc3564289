// The build writes this file from src/puzzles/list.json. Do not edit it.
import { bank as mackerel } from '../mackerel/daily/bank/whole.js';
import { bank as mullet } from '../mullet/daily/bank/whole.js';
import { bank as marlin } from '../marlin/daily/bank/whole.js';
import { bank as mako } from '../mako/daily/bank/whole.js';
import { bank as snook } from '../snook/daily/bank/whole.js';

export const BANKS = {
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
