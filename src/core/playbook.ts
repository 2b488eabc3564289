/**
 * What a puzzle says about being played, beyond its rules: its clock, its tips and its lessons. These
 * types lie in the core because both the engine and the views read them, and neither of those may import the other.
 */
import type { GameEvent, GameState, Move, Options, Rules } from './rules.js';

/** An action on show, from a hint or a lesson: `moves` are legal, in order, from the state `from`. */
export interface Hint<S extends GameState = GameState, M extends Move = Move> {
  readonly from: S;
  readonly moves: readonly M[];
}

/** A position on the real rules, with the moves to show in it. */
export interface Position<M extends Move = Move> {
  readonly setup: object;
  /** 1 if left out. */
  readonly difficulty?: number;
  readonly options?: Options;
  /** The level of the puzzle's aid to show it with. Left out, it is the fullest. */
  readonly aid?: string;
  readonly moves: readonly M[];
}

/**
 * One step of a lesson. Its `moves` solve it, and are shown as a hint is. Its messages are `lesson-NAME` (the task),
 * `lesson-NAME-wrong` and `lesson-NAME-done`.
 */
export interface LessonStep<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
> extends Position<M> {
  readonly name: string;
  /** The player is to work the step out, so its moves are shown only after a wrong try. */
  readonly quiz?: boolean;
  /** `true` solves the step, `false` takes the move back as wrong, and `undefined` lets play go on. */
  judge(move: M, events: readonly E[], after: S): boolean | undefined;
}

/** How a puzzle is played, as far as that needs no page. */
export interface Playbook<S extends GameState = GameState, M extends Move = Move, E extends GameEvent = GameEvent> {
  readonly rules: Rules<S, M, E>;
  /** The things in this position that may be new to a player. Each has a message `tip-NAME`, which is shown once. */
  tips?(state: S): string[];
  /** Whether a move completes what undo takes back in one step. Left out, all do but for a wait without events. */
  endsAction?(move: M, events: readonly E[]): boolean;
  /** Whether a move shows that the player has understood the game. Left out, it is any move that wins points. */
  succeeds?(events: readonly E[]): boolean;
  /** For a puzzle with a clock of its own. All its times are in game milliseconds. */
  readonly clock?: {
    /** The default of `clock-speed`. */
    readonly speed: number;
    /** The time until the board next changes by itself, or `undefined` if it will not. */
    due(state: S): number | undefined;
    /** The time on a countdown that the player sees, if there is one. */
    countdown?(state: S): number;
  };
  /**
   * For a puzzle whose view can do more or less of the player's work. The host sets the level, and the player can raise
   * it in the menu, which counts as a hint. The messages are `NAME`, `NAME-note` and, for each level, `NAME-LEVEL`.
   */
  readonly aid?: {
    /** The name of the attribute. */
    readonly name: string;
    /** From the most help to the least. */
    readonly levels: readonly string[];
    defaultFor(difficulty: number): string;
  };
  /** The options of the games that the picker deals. Left out, they are the defaults. */
  readonly pickerOptions?: Options;
  /**
   * Options that are part of the name under which a game is stored even while they have their default. Any other is
   * part of it only when it differs, so that adding an option orphans no save. A new puzzle has no use for this.
   */
  readonly alwaysStored?: readonly string[];
}

/** A position as a hint: its state, and the moves to show in it. */
export const hintFor = (rules: Rules, { setup, difficulty, options, moves }: Position): Hint => ({
  from: rules.start({ seed: 'lesson', difficulty, options, setup }),
  moves,
});
