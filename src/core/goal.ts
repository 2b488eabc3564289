/** A goal is a score to reach, a limit on the moves, a limit on the time, or any of these together. */
import { MAX_MOVES } from './limits.js';
import { int, partial } from './shape.js';

/** A score to reach, and limits on the counted moves and the seconds. Each part may be left out. */
export interface Goal {
  /** The target. A game that reaches it is won, and one that ends in any other way is lost. */
  readonly score?: number;
  /** The most moves that may be made. Each puzzle says which of its moves count. */
  readonly moves?: number;
  /** The most time that may pass, as the sum of the game's `wait` moves. */
  readonly seconds?: number;
}

/** The fields that a state has only if its game has a goal. */
export interface GoalFields {
  readonly goal?: Goal;
  /** The counted moves made so far, and the milliseconds that have passed under a time limit. */
  readonly spent?: { readonly moves: number; readonly ms: number };
  /** How a game with a target ended. */
  readonly outcome?: 'won' | 'lost';
}

type Progress = GoalFields & { readonly score: number };

/** How long a whole game usually lasts, in counted moves and in seconds of the game's clock. */
export interface GameLength {
  readonly moves: number;
  readonly seconds: number;
}

const ONE_DAY = 86_400;

/** A clean copy of a goal, or `undefined` if it asks for nothing. Throws a `RangeError` that names the bad field. */
export function readGoal(given: unknown): Goal | undefined {
  const fields = { score: int(1, Number.MAX_SAFE_INTEGER), moves: int(1, MAX_MOVES), seconds: int(1, ONE_DAY) };
  const goal = partial<Goal>(fields)(given ?? {}, 'goal');
  return Object.keys(goal).length ? goal : undefined;
}

/** The points still wanted, the counted moves left and the milliseconds left. Each is there only if the goal has it. */
export function goalLeft({ goal = {}, spent, score }: Progress): { score?: number; moves?: number; ms?: number } {
  return {
    ...(goal.score && { score: Math.max(0, goal.score - score) }),
    ...(goal.moves && { moves: goal.moves - (spent?.moves ?? 0) }),
    ...(goal.seconds && { ms: goal.seconds * 1000 - (spent?.ms ?? 0) }),
  };
}

/** Whether the target is reached or a limit is spent. A game that ends in this way pays no closing costs. */
export const endedByGoal = (state: Progress): boolean => Object.values(goalLeft(state)).includes(0);

/** The part of a whole game that a goal's limits leave room for, from 0 to 1. */
export const shareOfGame = ({ moves = Infinity, seconds = Infinity }: Goal, whole: GameLength): number =>
  Math.min(1, moves / whole.moves, seconds / whole.seconds);
