// The build writes this file from src/puzzles/list.json. Do not edit it.
import type { Rules } from '../../core/rules.js';
import { mackerel } from '../mackerel/rules/index.js';
import { mullet } from '../mullet/rules/index.js';
import { marlin } from '../marlin/rules/index.js';
import { mako } from '../mako/rules/index.js';
import { snook } from '../snook/rules/index.js';

export const PUZZLES: readonly Rules[] = [
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
];
