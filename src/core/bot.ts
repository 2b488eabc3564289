import type { GameState, Move } from './rules.js';

/**
 * A player. It returns one whole action (a weave, a placed piece, a planned turn and its Go) as the moves that make it
 * up, and none once the game is over. It reads only public fields, never `seed` or `random`, and keeps to its plan: asked
 * again after the first of those moves, it returns the rest.
 */
export type Bot<S extends GameState = GameState, M extends Move = Move> = (state: S) => M[];
