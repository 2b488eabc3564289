/** A challenge is a designed position with a target and a limit on the moves. Once released, none changes. */
import { goalLeft } from './goal.js';
import type { GameState, Move, Options } from './rules.js';

/** The scores that earn one, two and three stars. */
export type Marks = readonly [one: number, two: number, three: number];

interface ChallengeFields {
  /** An id in kebab case. The title has the message key `challenge-NAME`, and the idea `challenge-NAME-idea`. */
  readonly name: string;
  readonly difficulty: number;
  readonly seed: string;
  readonly options: Options;
  readonly setup?: object;
  readonly goal: { readonly score: number; readonly moves: number };
}

/** A challenge whose stars go by how few moves win it. */
export interface ParChallenge extends ChallengeFields {
  /** The most counted moves that earn three stars. */
  readonly par: number;
  readonly marks?: undefined;
}

/** A challenge whose stars go by the score, won or not. */
export interface MarksChallenge extends ChallengeFields {
  readonly marks: Marks;
  readonly par?: undefined;
}

/** A position with a goal, and either `par` or `marks`. Its puzzle's `start` takes it as it is. */
export type Challenge = ParChallenge | MarksChallenge;

/** The puzzle of one day: a closed game whose `goal.score` is the best score. `start` and `verify` take it as it is. */
export interface DailyChallenge<M extends Move = Move> extends MarksChallenge {
  readonly puzzle: string;
  readonly rules: number;
  /** As `YYYY-MM-DD`. */
  readonly date: string;
  /** Whether a search has ruled out a better score. If not, the score is the best that is known. */
  readonly proven: boolean;
  /** The best line: moves that reach `goal.score`. */
  readonly best: readonly M[];
}

/** Fetches the puzzle of a date, given as `YYYY-MM-DD`. It rejects a nonsense date with a `RangeError`. */
export type DailySource = (date: string) => Promise<DailyChallenge>;

/**
 * With `marks`, a star for each mark that the score has reached. With `par`, none until the game is won, and then three
 * at par, two with at least half of par's moves to spare, or else one.
 */
export function starsFor({ goal, par, marks }: Challenge, state: GameState): number {
  if (marks) return marks.filter((mark) => state.score >= mark).length;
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
): ParChallenge => ({ name, difficulty, seed: name, options, setup, goal: { score, moves: par + SPARE_MOVES }, par });
