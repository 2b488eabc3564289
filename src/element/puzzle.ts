/** All that a puzzle gives the shared element. `docs/adding-a-puzzle.md` walks through it. */
import type { GameEvent, GameState, Move, Rules } from '../core/rules.js';
import type { Box } from './board/box.js';
import type { Messages } from './text/messages.js';
import type { Table, View } from './view.js';

/** A position on the real rules, with the moves to show in it. */
export interface Position<M extends Move = Move> {
  readonly setup: object;
  /** 1 if left out. */
  readonly difficulty?: number;
  readonly moves: readonly M[];
}

/**
 * One step of the lesson. Its `moves` solve it, and are shown as a hint is. Its messages are `lesson-NAME` (the task),
 * `lesson-NAME-wrong` and `lesson-NAME-done`.
 */
export interface LessonStep<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
> extends Position<M> {
  readonly name: string;
  /** `true` solves the step, `false` takes the move back as wrong, and `undefined` lets play go on. */
  judge(move: M, events: readonly E[], after: S): boolean | undefined;
}

/** One paragraph of how to play, `help-NAME`, and its picture: the position as the view draws it at 360 by 480. */
export interface HelpTopic<M extends Move = Move, L = unknown> extends Position<M> {
  readonly name: string;
  crop(layout: L): Box;
}

export interface Puzzle<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
> {
  readonly rules: Rules<S, M, E>;
  /**
   * English. Beside its own, a puzzle has `name`, `tagline`, `controls-mouse`, `controls-touch`, `controls-keys`, a
   * message for each refusal code, and `reason-REASON` for each reason of a score event.
   */
  readonly messages: Messages;
  readonly lesson: readonly LessonStep<S, M, E>[];
  readonly help: readonly HelpTopic<M, L>[];
  bot(state: S): M[];
  view(table: Table<S, M>): View<S, M, E, L>;
  /** The things in this position that may be new to a player. Each has a message `tip-NAME`, shown once. */
  tips(state: S): string[];
  /** Whether a move completes what undo takes back in one step. Left out, all do but for a wait without events. */
  endsAction?(move: M, events: readonly E[]): boolean;
  /** For a timed puzzle: the milliseconds until the board next changes by itself, or `undefined` if it will not. */
  due?(state: S): number | undefined;
}

/** The names whose condition holds, in order: for `tips`. */
export const present = (conditions: Record<string, unknown>): string[] =>
  Object.keys(conditions).filter((name) => conditions[name]);
