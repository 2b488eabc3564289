/** All that the engine can say came of a command. */
import type { VerifyResult } from '../core/replay.js';
import type { GameEvent, GameState, Move, Refusal } from '../core/rules.js';

/** The player's game at the moment of a change. Its record is written out only if someone asks. */
export interface GameMoment {
  readonly state: GameState;
  readonly paused: boolean;
  readonly stars?: number;
  /** The time that has been spent playing it. */
  readonly seconds: number;
  record(): string;
}

export interface Moved {
  readonly type: 'moved';
  readonly by: 'player' | 'clock' | 'scene';
  readonly move: Move;
  readonly events: readonly GameEvent[];
  readonly before: GameState;
  readonly after: GameState;
  /** Left out for a move in a scene. */
  readonly game?: GameMoment;
}

export type Change =
  | Moved
  /** A `quiet` refusal is explained by the scene that made it. */
  | { readonly type: 'refused'; readonly refusal: Refusal; readonly quiet?: boolean }
  /** The player's game was replaced by another. */
  | { readonly type: 'started'; readonly resumed: boolean; readonly game: GameMoment }
  /** An attempt's first move is being made. `attempt` counts from 1. */
  | { readonly type: 'begun'; readonly attempt: number; readonly game: GameMoment }
  /** The state on show was replaced, and not by a move. */
  | { readonly type: 'replaced'; readonly state: GameState }
  | {
      readonly type: 'changed';
      readonly cause: 'undo' | 'redo' | 'pause' | 'resume' | 'assist';
      readonly game: GameMoment;
    }
  /** A card or a scene was opened. */
  | { readonly type: 'opened'; readonly name: string }
  /** A scene that teaches was left. */
  | { readonly type: 'taught'; readonly completed: boolean }
  /** A record was read, for `load`. */
  | { readonly type: 'verified'; readonly result: VerifyResult }
  /** The real seconds left on a countdown. */
  | { readonly type: 'ticked'; readonly seconds: number }
  /** Something to tell a screen reader, by its message's key. `hint` and `tip` stand for the one on show. */
  | { readonly type: 'notice'; readonly notice: string; readonly count?: number }
  /** Something that every player must be told, by its message's key. */
  | { readonly type: 'warning'; readonly warning: string }
  | { readonly type: 'error'; readonly code: string; readonly reason: string };
