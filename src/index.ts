/** `shoal-puzzles`. Importing it defines the tags of all the puzzles. */
export * from './puzzles/common.js';
export { PuzzleMackerel } from './puzzles/mackerel/index.js';
export { PuzzleMullet } from './puzzles/mullet/index.js';
export { PuzzleMarlin } from './puzzles/marlin/index.js';
export { PuzzleMako } from './puzzles/mako/index.js';
export { PuzzleSnook } from './puzzles/snook/index.js';
