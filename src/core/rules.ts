/** The one interface that every puzzle's rules have. `defineRules` builds it. */
import type { Goal, GoalFields } from './goal.js';
import type { RandomState } from './random.js';
import type { Rating, Standing } from './rating.js';

/** A puzzle's options, such as `{ scoring: 'flat' }`. */
export type Options = Readonly<Record<string, string | number>>;

/** What an option allows: a word from a list, or a whole number in a range. */
export type OptionSpec = (
  | { readonly default: string; readonly choices: readonly string[] }
  | { readonly default: number; readonly min: number; readonly max: number }
) & {
  /** Leaves the option out of states and records while it has its default, so that adding it changes no older game. */
  readonly omitDefault?: boolean;
};

/** The fields that every state has. A state is plain JSON, and is never changed in place. */
export interface GameState<Name extends string = string, O extends Options = Options> extends GoalFields {
  readonly puzzle: Name;
  /** The version of the puzzle's rules and deals. */
  readonly rules: number;
  readonly difficulty: number;
  readonly seed: string;
  readonly options: O;
  readonly score: number;
  readonly over: boolean;
  /** The position of the random stream. Not public: a bot must not read it. */
  readonly random: RandomState;
}

/** Every move is a plain object with a `type`. */
export interface Move {
  readonly type: string;
}

/** Time passing, in a puzzle that has a clock or in a game with a time limit. */
export interface WaitMove {
  readonly type: 'wait';
  readonly ms: number;
}

/** Something that a move made happen, for a view to show. */
export interface GameEvent {
  readonly type: string;
}

/** Points won or lost. `reason` is a stable code, such as `perfect-row`. */
export interface ScoreEvent<Reason extends string = string> {
  readonly type: 'score';
  readonly points: number;
  readonly reason: Reason;
}

/** `code` is stable; `reason` is English prose that may change. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly reason: string;
}

export type PlayResult<S extends GameState = GameState, E extends GameEvent = GameEvent> =
  { readonly ok: true; readonly state: S; readonly events: readonly E[] } | Refusal;

/** What deals a game. */
export interface Settings<S extends GameState = GameState> {
  /** From 1 to `maxDifficulty`; 1 if left out. */
  readonly difficulty?: number;
  /** Any text of up to 256 characters. */
  readonly seed: string;
  readonly options?: Partial<S['options']>;
  /** Replaces public fields of the starting state. */
  readonly setup?: object | null;
  /** A score to reach, or limits on the moves or the time. */
  readonly goal?: Goal | null;
  /** The version of the rules; the newest if left out. */
  readonly rules?: number;
}

/** A puzzle without its view: what deals, plays and rates its games. */
export interface Rules<S extends GameState = GameState, M extends Move = Move, E extends GameEvent = GameEvent> {
  readonly name: S['puzzle'];
  /** The `rules` number that `start` deals by default. It is the newest, unless these rules came from `at`. */
  readonly version: number;
  /** The same puzzle as of one version, with that version's own `options` and `maxDifficulty`. */
  at(version: number): Rules<S, M, E>;
  readonly maxDifficulty: number;
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** Whether the puzzle has a clock, and so takes `wait` moves even without a time limit. */
  readonly timed: boolean;
  /** Deals a game. Throws a `RangeError` that names the bad field. */
  start(settings: Settings<S>): S;
  /** Every legal move, `wait` aside. */
  moves(state: S): M[];
  /** Plays a move. Never throws, whatever is passed as the move. */
  play(state: S, move: M | WaitMove): PlayResult<S, E>;
  rate(state: S): Rating;
  /** The value that the rating goes by, and what each rating takes. A puzzle with no scale of its own lacks it. */
  standing?(state: S): Standing;
  /** Whether a fresh deal has a scoring move in sight. Left out of a definition, every deal has. */
  hasOpening?(state: S): boolean;
  /** The public fields of a state, which a `setup` may replace. */
  readonly setupFields?: readonly string[];
}

export const COMMON_REFUSALS = { 'game-over': 'The game is over.', 'bad-move': 'That is not a move.' };

export const isWait = (move: Move | undefined): move is WaitMove => move?.type === 'wait';

/** Whether an event wins or loses points. */
export const isScore = <E extends GameEvent>(event: E): event is E & ScoreEvent => event.type === 'score';

export const refusal = (code: string, reason: string): Refusal => ({ ok: false, code, reason });
