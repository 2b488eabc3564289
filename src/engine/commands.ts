/** All that can be asked of the engine. */
import type { Hint } from '../core/playbook.js';
import type { Move } from '../core/rules.js';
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
