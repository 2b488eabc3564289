/** The one interface that every puzzle's rules have. `defineRules` builds it. */
import type { Goal, GoalFields } from './goal.js';
import type { RandomState } from './random.js';
import type { Rating, Standing } from './rating.js';

/** A puzzle's options, such as `{ scoring: 'flat' }`. */
export type Options = Readonly<Record<string, string | number>>;

/** What an option allows: a word from a list, or a whole number in a range. */
export type OptionSpec =
  | { readonly default: string; readonly choices: readonly string[] }
  | { readonly default: number; readonly min: number; readonly max: number };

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

export interface Move {
  readonly type: string;
}

/** Time passing, in a puzzle that has a clock or in a game with a time limit. */
export interface WaitMove {
  readonly type: 'wait';
  readonly ms: number;
}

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

export interface Rules<S extends GameState = GameState, M extends Move = Move, E extends GameEvent = GameEvent> {
  readonly name: S['puzzle'];
  /** The newest `rules` number. */
  readonly version: number;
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
  /** The value that the rating goes by, and what each rating takes. */
  standing?(state: S): Standing;
  /** Whether a fresh deal has a scoring move in sight. A puzzle whose deals always have one leaves this out. */
  hasOpening?(state: S): boolean;
  /** The public fields of a state, which a `setup` may replace. */
  readonly setupFields?: readonly string[];
  /** Whether these options or this setup use something that format 1 of the record does not have. */
  needsFormat2?(game: Pick<Settings, 'options' | 'setup'>): boolean;
}

export const isWait = (move: Move | undefined): move is WaitMove => move?.type === 'wait';

export const isScore = <E extends GameEvent>(event: E): event is E & ScoreEvent => event.type === 'score';

export const refusal = (code: string, reason: string): Refusal => ({ ok: false, code, reason });
