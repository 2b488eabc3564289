/** `shoal-puzzles/challenges`: twelve challenges for each puzzle, easiest first. It uses no DOM. */
export { type Challenge, starsFor } from '../core/challenge.js';
export { CHALLENGES as challenges } from '../puzzles/all/challenges.js';
