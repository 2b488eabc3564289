/** A challenge is a designed position with a target and a limit on the moves. Once released, none changes. */
import { goalLeft } from './goal.js';
import type { GameState, Options } from './rules.js';

/** Any puzzle's `start` takes one of its challenges as it is. */
export interface Challenge {
  /** An id in kebab case. The title has the message key `challenge-NAME`, and the idea `challenge-NAME-idea`. */
  readonly name: string;
  readonly difficulty: number;
  readonly seed: string;
  readonly options: Options;
  readonly setup?: object;
  readonly goal: { readonly score: number; readonly moves: number };
  /** The most counted moves that earn three stars. */
  readonly par: number;
}

/** No stars until the game is won. Then three at par, two with at least half of par's moves to spare, or else one. */
export function starsFor({ goal, par }: Challenge, state: GameState): number {
  if (state.outcome !== 'won') return 0;
  const spare = goalLeft(state).moves ?? 0;
  const spareAtPar = goal.moves - par;
  if (spare >= spareAtPar) return 3;
  return 2 * spare >= spareAtPar ? 2 : 1;
}

const SPARE_MOVES = 2;

/** A challenge that is seeded by its name, and allows two moves more than par. */
export const challengeOf = (
  name: string,
  difficulty: number,
  [score, par]: readonly [target: number, par: number],
  setup: object,
  options: Options = {},
): Challenge => ({ name, difficulty, seed: name, options, setup, goal: { score, moves: par + SPARE_MOVES }, par });
