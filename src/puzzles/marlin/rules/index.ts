/** What `shoal-puzzles/core` exports of Marlin. */
export { marlin } from './rules.js';
export type { MarlinEvent, MarlinMove, MarlinState } from './state.js';
