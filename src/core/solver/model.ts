/** What the solver searches. Any puzzle has a model through its rules, and may bring a quicker one of its own. */
import type { Random } from '../random.js';
import type { GameState, Move, Rules } from '../rules.js';

/** A position of a model. `score` is what the player has by stopping there. */
export interface Scored {
  readonly score: number;
}

/** A game as a tree of positions, which the solver can exhaust. A step from one to the next may be several moves. */
export interface Model<P extends Scored = Scored, M extends Move = Move> {
  readonly start: P;
  /** The positions one step on. There are none once the game is over. */
  next(position: P): P[];
  /** The real moves of a line, which is the positions after `start`, in order. */
  movesOf(line: readonly P[]): M[];
  /** Names the step that led to a position, in the same way wherever in a line it comes. It is '' for a free step. */
  label(position: P): string;
  /** Equal for two positions from which the same points can still be won. */
  key(position: P): string | number;
  /** A score that no line through the position can beat. The lower it is, the less is searched. */
  bound?(position: P): number;
  /** How good a position looks at a glance, which decides what is tried first. Left out, it is the score. */
  promise?(position: P): number;
  /** A score that is likely to be in reach. Lines whose bound is lower are searched only if it is not. */
  readonly aim?: number;
}

/** One whole line that a sampler has tried. `cost` is how many positions of the budget that took. */
export interface Sample<M extends Move = Move> extends Scored {
  readonly cost: number;
  moves(): M[];
}

/** A search of a puzzle's own, for a game too large to exhaust. It tries one line after another, and proves nothing. */
export type Sampler<M extends Move = Move> = (random: Random) => Iterable<Sample<M>>;

/** Speeds up the solver for one puzzle. It returns `undefined` for a game that is best searched through the rules. */
export type Guide<S extends GameState = GameState, M extends Move = Move> = (
  start: S,
) => Model<Scored, M> | Sampler<M> | undefined;

/** A position of `modelOfRules`: a real state, and the move that led to it. */
export interface Played<S extends GameState, M extends Move> extends Scored {
  readonly state: S;
  readonly move?: M;
  readonly counted?: boolean;
}

/** The model that goes through `moves` and `play`. To speed it up, spread it and add a `bound`, or replace its `key`. */
export function modelOfRules<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  start: S,
): Model<Played<S, M>, M> {
  return {
    start: { state: start, score: start.score },
    next: ({ state: before }) =>
      rules.moves(before).map((move) => {
        const result = rules.play(before, move);
        if (!result.ok) throw new Error(`${rules.name} lists the move ${JSON.stringify(move)}, and then refuses it.`);
        const { state } = result;
        return { state, score: state.score, move, counted: !state.spent || state.spent.moves !== before.spent?.moves };
      }),
    movesOf: (line) => line.flatMap(({ move }) => move ?? []),
    label: ({ move, counted }) => (counted ? JSON.stringify(move) : ''),
    key: ({ state }) => JSON.stringify(state),
  };
}
