/** How things stand after a command. The element reads nothing else of the engine. */
import type { Hint } from '../core/playbook.js';
import type { Assist } from '../core/record.js';
import type { GameState } from '../core/rules.js';
import type { Card, GameMoment, Mode } from './commands.js';
import type { Order } from './order.js';
import type { GameChoice, Settings } from './settings.js';
import type { DealNote } from './storage/attempts.js';
import type { PlayerData } from './storage/player-data.js';
import type { Preferences } from './storage/preferences.js';

/** What lies over the board: a card that was opened, the pause cover, the end card, or word that no attempt is left. */
export type Cover = Card | { readonly is: 'paused' | 'end' | 'spent' };

export interface GameSnapshot extends GameMoment {
  readonly order: Order;
  readonly setup?: object;
  readonly assists: readonly Assist[];
  readonly begun: boolean;
  /** Nothing has happened yet, so the player is shown where to press. */
  readonly fresh: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The date, if it is a daily game. */
  readonly date?: string;
  readonly attemptsLeft: number;
  /** The result of the first attempt that was finished. */
  readonly first: DealNote['first'];
  /** The score of the friend whose link this is. */
  readonly beat?: number;
  /** It is a daily game, and another day has begun. */
  readonly outdated: boolean;
}

export interface ClockSnapshot {
  /** The game has a clock, whether or not the player has turned it off. */
  readonly exists: boolean;
  /** That clock is in use now. */
  readonly applies: boolean;
  readonly running: boolean;
  readonly pause?: 'player' | 'away';
  readonly speed: number;
}

export interface Snapshot {
  /** The state on show: the game's, a lesson's or a replay's. */
  readonly state: GameState;
  readonly mode: Mode;
  readonly game: GameSnapshot;
  readonly cover?: Cover;
  /** Whether the player can act on the board. */
  readonly live: boolean;
  /** The host has stopped the game, by `paused` or by disabling its form. */
  readonly locked: boolean;
  /** A challenge is asked for, and the challenges have not arrived. */
  readonly waiting: boolean;
  /** Whether undo, redo and hints are on offer. */
  readonly practicing: boolean;
  readonly untimed: boolean;
  readonly clock: ClockSnapshot;
  readonly hint?: Hint;
  readonly tip?: string;
  /** The player has yet to have a first success, so the lesson is on offer. */
  readonly novice: boolean;
  /** The level of guidance in force, and the one that the host gives, below which the player cannot go. */
  readonly guidance?: string;
  readonly hostGuidance?: string;
  readonly settings: Settings;
  readonly adopted: Partial<GameChoice>;
  readonly preferences: Preferences;
  /** Past results, to be read and never changed. */
  readonly results: { scores: Pick<PlayerData['scores'], 'tally' | 'stars'>; days: Omit<PlayerData['days'], 'finish'> };
  /** Something that should have been stored was not. */
  readonly unsaved: boolean;
  readonly today: string;
  /** When a `tick` is next wanted, on the clock of `Time.now`. */
  readonly dueAt?: number;
}
