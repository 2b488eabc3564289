/** `shoal-puzzles`. Importing it defines the tags of all the puzzles. */
export * from './puzzles/common.js';
export { PuzzleMackerel } from './puzzles/mackerel/index.js';
