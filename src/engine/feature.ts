/** The part of a feature that the engine deals with. `element/feature.ts` adds the part that is seen. */
import type { Lazy } from '../core/lazy.js';
import type { Playbook } from '../core/playbook.js';
import type { Attempt } from './attempt.js';
import type { Change } from './changes.js';
import type { Command } from './commands.js';
import type { Dealer, DealHooks } from './dealer.js';
import type { Ports, Time } from './ports.js';
import type { Preferences } from './preferences.js';
import type { Scene } from './scene.js';
import type { Settings } from './settings.js';
import type { Snapshot } from './snapshot.js';

/** What a feature can read of the game that it is part of. It changes that game by commands alone. */
export interface Context<P extends Playbook = Playbook, O extends Ports = Ports> {
  readonly puzzle: P;
  readonly ports: O;
  readonly time: Time;
  /** The date in the host's time zone, or else in the player's. */
  readonly today: string;
  readonly dealer: Pick<
    Dealer,
    'host' | 'settings' | 'chosen' | 'picked' | 'rival' | 'outdated' | 'refusal' | 'identify'
  >;
  /** The player's game. There is none yet while the first is being dealt. */
  readonly attempt: Attempt;
  /** Whether the first game has been dealt. */
  readonly started: boolean;
  readonly scene?: Scene;
  readonly preferences: Pick<Preferences, 'hasSeen' | 'see'>;
  /** A thing, if it has arrived. If it has not it is fetched, and the engine then asks again for what needed it. */
  fetch<T>(thing: Lazy<T>): T | undefined;
  /** Adds to the changes of the command in hand. */
  report(change: Change): void;
}

/** Every hook is optional. The features are asked in the order of their list. */
export interface FeatureLogic extends DealHooks {
  observe?(change: Change): void;
  /** Asked after each command, for one that should follow from it. */
  next?(): Command | undefined;
  /** When it wants a `tick`, on the clock of `Time.now`. */
  dueAt?(snapshot: Snapshot): number | undefined;
  /** Does one of the things that its entry `offers`. This runs outside any command, so it may send one. */
  answer?(request: string, value: unknown): unknown;
}

/** The few lines of a feature that are always present. */
export interface LogicEntry<F extends FeatureLogic = FeatureLogic, C extends Context = Context> {
  readonly code: Lazy<{ create(context: C): F }>;
  /** The parts of a puzzle that it works with. They are fetched along with its code. */
  parts?(puzzle: C['puzzle']): unknown[];
  /** Whether no game can be dealt without it. `settings` are the host's with the player's choice laid over them. */
  beforeDeal?(settings: Settings, context: C): boolean;
  /** If it fails to arrive, a game is dealt all the same. */
  readonly optional?: boolean;
  /** Whether the game on screen needs it, or is about to. */
  wanted?(snapshot: Snapshot, context: C): boolean;
  /** The cards that it has a part in. Such a card is shown once all its features are here. */
  readonly cards?: readonly string[];
  /** What can be asked of it by name. It is fetched when that happens. */
  readonly offers?: readonly string[];
}
