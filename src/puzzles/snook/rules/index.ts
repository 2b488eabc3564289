/** What `shoal-puzzles/core` exports of Snook. */
export { snook } from './rules.js';
export type { SnookEvent, SnookMove, SnookState } from './state.js';
