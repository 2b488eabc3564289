/** How things stand after a command. The element reads nothing else of the engine. */
import type { Hint } from '../core/playbook.js';
import type { Assist } from '../core/record.js';
import type { GameState } from '../core/rules.js';
import type { Assistance } from './assists.js';
import type { GameMoment } from './changes.js';
import type { Card, Rival } from './commands.js';
import type { History } from './history.js';
import type { Identity } from './identity.js';
import type { Preferred } from './preferences.js';
import type { Scene } from './scene.js';
import type { GameChoice, Settings } from './settings.js';

export interface GameSnapshot extends GameMoment {
  readonly identity: Identity;
  readonly assists: readonly Assist[];
  /** The player has done more than let the clock run. */
  readonly begun: boolean;
  /** It is over, or could be before long, so what its end needs is worth fetching. */
  readonly nearsEnd: boolean;
  /** Nothing has happened yet, so the player is shown where to press. */
  readonly fresh: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** No further attempt at this game may be begun. */
  readonly last: boolean;
  /** The settings now ask for another game, as they do after midnight in a daily series. */
  readonly outdated: boolean;
  readonly rival?: Rival;
}

export interface ClockSnapshot {
  /** The game has a clock, and that is in use now. */
  readonly applies: boolean;
  readonly running: boolean;
  readonly pause?: 'player' | 'away';
  readonly speed: number;
}

export interface Snapshot {
  /** The state on show: the scene's if there is one, and otherwise the game's. */
  readonly state: GameState;
  readonly scene?: Scene;
  readonly game: GameSnapshot;
  /**
   * What lies over the board. It is a card that was opened, or else one that follows from the game: `end`, `paused`,
   * `spent` if no attempt is left, or `waiting` if the game that is asked for has not arrived.
   */
  readonly card?: Card & { readonly opened?: boolean };
  /** Whether the player can act on the board. */
  readonly live: boolean;
  /** The host has stopped the game, by `paused` or by disabling its form. */
  readonly locked: boolean;
  /** The game that is asked for needs something that has not arrived. */
  readonly waiting: boolean;
  /** A game has been dealt, and the page has been told of it. Until then the board is not shown. */
  readonly started: boolean;
  readonly assistance: Assistance;
  readonly clock: ClockSnapshot;
  readonly hint?: Hint;
  readonly tip?: string;
  /** The player has yet to have a first success. */
  readonly novice: boolean;
  /** The host's settings, with `chosen` laid over them. */
  readonly settings: Settings;
  readonly chosen: Partial<GameChoice>;
  /** The player has chosen another game than the host's. */
  readonly picked: boolean;
  readonly preferred: Preferred;
  readonly history: Pick<History, 'tally'>;
  /** Something that should have been stored was not. */
  readonly unsaved: boolean;
  readonly today: string;
  /** When a `tick` is next wanted, on the clock of `Time.now`. */
  readonly dueAt?: number;
}
