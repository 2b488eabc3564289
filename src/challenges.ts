/** `shoal-puzzles/challenges`: twelve challenges for each puzzle, easiest first. It uses no DOM. */
import { challenges as mackerel } from './puzzles/mackerel/challenges.js';
import { challenges as mako } from './puzzles/mako/challenges.js';
import { challenges as marlin } from './puzzles/marlin/challenges.js';
import { challenges as mullet } from './puzzles/mullet/challenges.js';
import { challenges as snook } from './puzzles/snook/challenges.js';

export { type Challenge, starsFor } from './core/challenge.js';

export const challenges = { mackerel, mullet, marlin, mako, snook };
