/**
 * The types and the descriptions of a puzzle's attributes and properties. The manifest, the framework types and
 * Storybook's tables are made from these comments. `table.ts` says how each is read.
 */
import type { Assist } from '../../core/record.js';
import type { TitledChallenge } from '../../engine/settings.js';
import type { Palette } from '../../kit/paint/theme.js';

export type ThemeName = 'auto' | 'light' | 'dark' | 'inherit';

/** A property takes its own type, the text that its attribute would, or nothing, for the default. */
export type Given<T> = T | string | null | undefined;

/** One of a host's own challenges. With neither `par` nor `marks`, any win earns three stars. */
export type HostChallenge = Partial<Omit<TitledChallenge, 'goal'>> & Pick<TitledChallenge, 'goal'>;

export interface PuzzleProperties {
  /**
   * The level, from 1 to the puzzle's highest.
   * @attr difficulty
   * @default 1
   */
  get difficulty(): number;
  set difficulty(value: Given<number>);

  /**
   * Any text deals the same game for everyone; `daily` deals one for each date. With none, each game is random.
   * @attr seed
   */
  get seed(): string | null;
  set seed(value: Given<string>);

  /**
   * A starting position: some of the state's public fields. In the attribute, it is JSON.
   * @attr setup
   */
  get setup(): object | null;
  set setup(value: Given<object>);

  /**
   * Stops the clock and all input. The player cannot lift it.
   * @attr paused
   * @default false
   */
  get paused(): boolean;
  set paused(value: Given<boolean>);

  /**
   * Keeps the clock from running, in a puzzle that has one.
   * @attr untimed
   * @default false
   */
  get untimed(): boolean;
  set untimed(value: Given<boolean>);

  /**
   * Offers undo, redo and hints.
   * @attr practice
   * @default false
   */
  get practice(): boolean;
  set practice(value: Given<boolean>);

  /**
   * Starts with the guided lesson.
   * @attr tutorial
   * @default false
   */
  get tutorial(): boolean;
  set tutorial(value: Given<boolean>);

  /**
   * The key under which games, scores and the player's settings are kept in `localStorage`. Empty, it is the page's
   * path.
   * @attr persist
   */
  get persist(): string | null;
  set persist(value: Given<boolean>);

  /**
   * `light`, `dark`, `auto` to follow the device, or `inherit` to follow the page's `color-scheme`.
   * @attr theme
   * @default auto
   */
  get theme(): ThemeName;
  set theme(value: Given<ThemeName>);

  /**
   * The colors of the pieces: `classic`, `bold`, `blue` or `colorblind`.
   * @attr palette
   * @default classic
   */
  get palette(): Palette;
  set palette(value: Given<Palette>);

  /**
   * How fast things move, from 0.25 to 4. It does not change the clock.
   * @attr animation-speed
   * @default 1
   */
  get animationSpeed(): number;
  set animationSpeed(value: Given<number>);

  /**
   * Plays sound effects, and offers the player a way to mute them.
   * @attr sound
   * @default false
   */
  get sound(): boolean;
  set sound(value: Given<boolean>);

  /**
   * A goal: the game is won as soon as the score reaches this.
   * @attr target
   */
  get target(): number | null;
  set target(value: Given<number>);

  /**
   * A goal: the game ends after this many counted moves.
   * @attr move-limit
   */
  get moveLimit(): number | null;
  set moveLimit(value: Given<number>);

  /**
   * A goal: the game ends after this many seconds.
   * @attr time-limit
   */
  get timeLimit(): number | null;
  set timeLimit(value: Given<number>);

  /**
   * `daily` plays the puzzle of the day, and a number plays that challenge. Either brings its own position and goal.
   * @attr challenge
   */
  get challenge(): number | 'daily' | null;
  set challenge(value: Given<number>);

  /**
   * Lets the player choose a challenge, a level or today's game.
   * @attr picker
   * @default false
   */
  get picker(): boolean;
  set picker(value: Given<boolean>);

  /**
   * An IANA name, such as `Europe/Paris`, at whose midnight the day turns. With none it is the player's own.
   * @attr time-zone
   */
  get timeZone(): string | null;
  set timeZone(value: Given<string>);

  /**
   * With a daily game or puzzle, a past day, as `YYYY-MM-DD`. It does not extend a streak.
   * @attr date
   */
  get date(): string | null;
  set date(value: Given<string>);

  /**
   * How often your own game may be begun: on this device with `persist`, and otherwise in this visit.
   * @attr attempts
   */
  get attempts(): number | null;
  set attempts(value: Given<number>);

  /**
   * The address that a shared result links to, where a friend gets the same game. Empty, it is this page's, with no query.
   * @attr share-url
   */
  get shareUrl(): string | null;
  set shareUrl(value: Given<string>);

  /**
   * Game milliseconds for each real one, from 0.25 to 2. Each puzzle has its own default. With a `time-limit` it is 1.
   * @attr clock-speed
   */
  get clockSpeed(): number;
  set clockSpeed(value: Given<number>);

  /**
   * Whether the clock stops when focus leaves the puzzle. It always stops while the board is out of sight.
   * @attr autopause
   * @default true
   */
  get autopause(): boolean;
  set autopause(value: Given<boolean>);

  /**
   * `none` shows the board alone, for a host that has its own header, buttons and end card.
   * @attr chrome
   * @default full
   */
  get chrome(): 'full' | 'none';
  set chrome(value: Given<'full' | 'none'>);

  /**
   * The version of the puzzle's rules. With none it is the newest.
   * @attr rules
   */
  get rules(): number | null;
  set rules(value: Given<number>);

  /**
   * The assists that the player may turn on: `none`, or any of `undo`, `hint` and `untimed`. With no list, all may be.
   * @attr assists
   */
  get assists(): readonly Assist[] | null;
  set assists(value: Given<readonly Assist[]>);

  /**
   * Your own list of challenges, each with a `title` and a `note`, in place of the puzzle's. In the attribute, it is JSON.
   * @attr challenges
   */
  get challenges(): readonly HostChallenge[] | null;
  set challenges(value: Given<readonly HostChallenge[]>);
}

/** The property of a puzzle that lists `dealingOption` among its options. */
export interface ClosedGames {
  /**
   * `closed` deals nothing after the `setup`, so all that can matter is on screen.
   * @attr dealing
   * @default open
   */
  get dealing(): 'open' | 'closed';
  set dealing(value: Given<'open' | 'closed'>);
}
