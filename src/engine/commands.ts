/** All that can be asked of the engine, and all that it can say came of that. */
import type { Hint } from '../core/playbook.js';
import type { VerifyResult } from '../core/replay.js';
import type { GameEvent, GameState, Move, Refusal } from '../core/rules.js';
import type { Identity } from './identity.js';
import type { Preferred } from './preferences.js';
import type { Scene } from './scene.js';
import type { GameChoice, Settings } from './settings.js';

/** A card over the board. Whoever knows its name shows it. */
export interface Card {
  readonly name: string;
  /** The page is not told that it has opened. Nor is it of a question. */
  readonly quiet?: boolean;
  /** For a question: what is asked, the label of the button that agrees, and what is then done. */
  readonly question?: { readonly text: string; readonly yes: string; agreed(): void };
}

/** A friend's result in the game whose `id` this has, for the player to beat. */
export interface Rival {
  readonly id: string;
  readonly score: number;
  readonly stars?: number;
  /** In the puzzle of the day, the try on which they got those stars. */
  readonly try?: number;
}

export type Command =
  /** `touched` names what the host has set since the last time. With `faulty`, a game that is under way goes on. */
  | { readonly type: 'configure'; readonly settings: Settings; readonly touched: string[]; readonly faulty?: boolean }
  /** Something that was being fetched has arrived, or has failed to. */
  | { readonly type: 'arrived'; readonly failure?: string }
  /** The host's form is disabled, or is enabled again. */
  | { readonly type: 'lock'; readonly locked: boolean }
  | { readonly type: 'attend'; readonly seen: boolean; readonly focused: boolean }
  /** Nothing but time has passed. */
  | { readonly type: 'tick' }
  /** The store has been changed from outside the game, so its save and the preferences are read again. */
  | { readonly type: 'reread' }
  /** The player is about to act, so the game must be up to date before a view reads it. */
  | { readonly type: 'prepare' }
  /** One action. Even with no moves it shows that the player is playing, and starts the clock. */
  | { readonly type: 'play'; readonly moves: readonly Move[] }
  | { readonly type: 'restart'; readonly by: 'player' | 'host' }
  | { readonly type: 'load'; readonly record: unknown; readonly unlessFurther?: boolean }
  /** An empty choice returns to the host's own game. `afresh` starts again if the chosen game is over. */
  | { readonly type: 'choose'; readonly choice: Partial<GameChoice>; readonly afresh?: boolean; readonly rival?: Rival }
  /** Goes to a game without changing the settings, so that the next new game is the one that they ask for. */
  | { readonly type: 'visit'; readonly identity: Identity }
  | { readonly type: 'undo' | 'redo' | 'start-clock' | 'pause-clock' | 'close-card' | 'back-to-game' | 'retry' }
  /** Shows an action, or with none only notes that the player has had help. */
  | { readonly type: 'hint'; readonly hint?: Hint }
  | { readonly type: 'prefer'; readonly preferred: Preferred }
  | { readonly type: 'open-card'; readonly card: Card }
  | { readonly type: 'open-scene'; readonly scene: Scene }
  | { readonly type: 'steer-scene'; readonly action: string; readonly value?: number };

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
