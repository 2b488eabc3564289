/** The list of puzzles in the core. */
import { mackerel } from './mackerel/rules.js';
import { mako } from './mako/rules.js';
import { marlin } from './marlin/rules.js';
import { mullet } from './mullet/rules.js';
import type { Rules } from './rules.js';
import { snook } from './snook/rules.js';

export const PUZZLES: readonly Rules[] = [mackerel, mullet, marlin, mako, snook];
