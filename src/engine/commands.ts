/** All that can be asked of the engine, and all that it can say came of that. */
import type { Teaching } from '../core/playbook.js';
import type { GameEvent, GameState, Move, Refusal } from '../core/rules.js';
import type { VerifyResult } from '../core/replay.js';
import type { Lesson } from './lesson.js';
import type { Replay } from './replay.js';
import type { GameChoice, Settings } from './settings.js';
import type { Preferences } from './storage/preferences.js';

/** What is on the board. */
export type Mode =
  | { readonly is: 'game' }
  | { readonly is: 'lesson'; readonly lesson: Lesson }
  | { readonly is: 'replay'; readonly replay: Replay };

/** A card that was opened over the board, and can be closed again. */
export type Card =
  | { readonly is: 'menu' | 'help' | 'picker' | 'stats' }
  /** Asks before a new game, or offers yesterday's daily game to be finished. */
  | { readonly is: 'give-up' | 'yesterday' }
  /** Asks before some moves are played. */
  | { readonly is: 'question'; readonly text: string; readonly yes: string; readonly moves: readonly Move[] };

export type Command =
  /** `touched` names what the host has set since the last time. With `faulty`, a game that is under way goes on. */
  | { readonly type: 'configure'; readonly settings: Settings; readonly touched: string[]; readonly faulty?: boolean }
  /** The bot, the lessons and the challenges have arrived. */
  | { readonly type: 'equip'; readonly teaching: Teaching }
  /** The host's form is disabled, or is enabled again. */
  | { readonly type: 'lock'; readonly locked: boolean }
  | { readonly type: 'attend'; readonly seen: boolean; readonly focused: boolean }
  /** Nothing but time has passed. */
  | { readonly type: 'tick' }
  /** The player is about to act, so the game must be up to date before a view reads it. */
  | { readonly type: 'prepare' }
  /** One action. Even with no moves it shows that the player is playing, and starts the clock. */
  | { readonly type: 'play'; readonly moves: readonly Move[] }
  | { readonly type: 'restart'; readonly by: 'player' | 'host' }
  | { readonly type: 'load'; readonly record: unknown; readonly unlessFurther?: boolean }
  /** An empty choice returns to the host's own game. `afresh` starts again if the chosen game is over. */
  | { readonly type: 'choose'; readonly choice: Partial<GameChoice>; readonly afresh?: boolean; readonly beat?: number }
  | { readonly type: 'finish-yesterday' | 'undo' | 'redo' | 'hint' | 'start-clock' | 'pause-clock' }
  | { readonly type: 'prefer'; readonly preferences: Preferences }
  | { readonly type: 'open-card'; readonly card: Card }
  | { readonly type: 'open-lesson'; readonly name: string; readonly step?: number }
  | { readonly type: 'open-replay'; readonly record: unknown; readonly play?: boolean }
  | { readonly type: 'close-card' | 'back-to-game' }
  | { readonly type: 'replay'; readonly do: 'play' | 'pause' | 'step' | 'speed' }
  | { readonly type: 'seek'; readonly position: number };

/** The player's game at the moment of a change. Its record is written out only if someone asks. */
export interface GameMoment {
  readonly state: GameState;
  readonly paused: boolean;
  readonly stars?: number;
  record(): string;
}

export interface Moved {
  readonly type: 'moved';
  readonly by: 'player' | 'clock' | 'replay';
  readonly move: Move;
  readonly events: readonly GameEvent[];
  readonly before: GameState;
  readonly after: GameState;
  /** Left out for a move in a lesson or a replay. */
  readonly game?: GameMoment;
}

/** Something to tell the player. */
export type Notice = 'caught-up' | 'unsaved' | 'hint' | 'tip' | 'lesson-step' | 'replay-over';

export type Change =
  | Moved
  | { readonly type: 'refused'; readonly refusal: Refusal }
  /** The player's game was replaced by another. */
  | { readonly type: 'began'; readonly resumed: boolean; readonly game: GameMoment }
  /** The state on show was replaced, and not by a move. */
  | { readonly type: 'replaced'; readonly state: GameState }
  | {
      readonly type: 'changed';
      readonly cause: 'undo' | 'redo' | 'pause' | 'resume' | 'assist';
      readonly game: GameMoment;
    }
  | { readonly type: 'opened'; readonly card: 'menu' | 'help' | 'picker' | 'stats' | 'lesson' | 'replay' }
  | { readonly type: 'lesson-ended'; readonly completed: boolean }
  /** A record was read, for `load` or a replay. */
  | { readonly type: 'verified'; readonly result: VerifyResult }
  /** The real seconds left on a countdown. */
  | { readonly type: 'ticked'; readonly seconds: number }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'error'; readonly code: string; readonly reason: string };
