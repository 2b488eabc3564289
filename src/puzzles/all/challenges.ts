// The build writes this file from src/puzzles/list.json. Do not edit it.
import { challenges as mackerel } from '../mackerel/challenges/challenges.js';
import { challenges as mullet } from '../mullet/challenges/challenges.js';
import { challenges as marlin } from '../marlin/challenges/challenges.js';
import { challenges as mako } from '../mako/challenges/challenges.js';
import { challenges as snook } from '../snook/challenges/challenges.js';

export const CHALLENGES = {
  mackerel,
  mullet,
  marlin,
  mako,
  snook,
};
