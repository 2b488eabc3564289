/** `shoal-puzzles`. Importing it defines the tags of all the puzzles. */
export * from '../puzzles/all/elements.js';
export * from './common.js';
