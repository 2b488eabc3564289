/** What `shoal-puzzles/core` exports of Mullet. */
export { mullet } from './rules.js';
export type { MulletEvent, MulletMove, MulletState } from './state.js';
