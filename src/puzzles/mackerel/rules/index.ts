/** What `shoal-puzzles/core` exports of Mackerel. */
export { mackerel } from './rules.js';
export type { MackerelEvent, MackerelMove, MackerelState } from './state.js';
