/** `shoal-puzzles/bots`: a player for every puzzle. */
import type { GameState, Move } from '../core/rules.js';
import { demand } from '../core/shape.js';
import type { Bot } from '../core/bot.js';
import { BOTS } from '../puzzles/all/bots.js';

/** The moves of the puzzle that a state belongs to. */
type MoveOf<S extends GameState> = S['puzzle'] extends keyof typeof BOTS
  ? ReturnType<(typeof BOTS)[S['puzzle']]>[number]
  : Move;

/** A good legal move for any puzzle's state, or `undefined` once the game is over. It sees only what a player sees. */
export function suggest<S extends GameState>(state: S): MoveOf<S> | undefined {
  demand(Object.hasOwn(BOTS, state?.puzzle), 'state.puzzle', `be one of ${Object.keys(BOTS).join(', ')}`);
  const bot = BOTS[state.puzzle as keyof typeof BOTS] as unknown as Bot<S>;
  return bot(state)[0] as MoveOf<S> | undefined;
}
