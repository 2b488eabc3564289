// The build writes this file from src/puzzles/list.json. Do not edit it.
import { recipe as mackerel } from '../mackerel/daily/generate.js';
import { recipe as mullet } from '../mullet/daily/generate.js';
import { recipe as marlin } from '../marlin/daily/generate.js';
import { recipe as mako } from '../mako/daily/generate.js';
import { recipe as snook } from '../snook/daily/generate.js';

export const RECIPES = {
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
