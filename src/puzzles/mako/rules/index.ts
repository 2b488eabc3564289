/** What `shoal-puzzles/core` exports of Mako. */
export { mako } from './rules.js';
export type { MakoEvent, MakoMove, MakoState } from './state.js';
