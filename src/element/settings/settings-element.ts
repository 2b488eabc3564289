/** The attributes and properties of a puzzle. The manifest, the framework types and the docs are made from these comments. */
import { LitElement } from 'lit';
import { copyJson } from '../../core/json.js';
import type { GameRecord } from '../../core/record.js';
import type { GameChoice } from '../../engine/settings.js';
import type { Palette } from '../../kit/paint/theme.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { HostSettings } from './host-settings.js';
import { attributeOf, readersFor, type ThemeName, type Values } from './readers.js';

/** A property takes its own type, the text that its attribute would, or nothing, for the default. */
export type Given<T> = T | string | null | undefined;

export abstract class SettingsElement extends LitElement {
  /** @internal */
  static puzzle: Puzzle;

  static override get observedAttributes(): string[] {
    const names = this.puzzle ? Object.keys(readersFor(this.puzzle)) : [];
    return [...super.observedAttributes, 'name', ...names.map(attributeOf)];
  }

  readonly #puzzle = (this.constructor as typeof SettingsElement).puzzle;
  /** @internal */
  protected readonly hostSettings = new HostSettings(this.#puzzle);
  /** Attributes that a property, set before the tag was defined, stands over. */
  readonly #outranked = new Set<string>();

  constructor() {
    super();
    for (const name of [...Object.keys(this.hostSettings.values), 'saved', 'name']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      if (this.hasAttribute(attributeOf(name))) this.#outranked.add(attributeOf(name));
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const name = this.#settingFor(attribute);
    if (name && !this.#outranked.delete(attribute)) this.setSetting(name, value);
    this.requestUpdate();
  }

  /**
   * Vue unsets a property by giving it 0 or '', and then removing an attribute that was never there.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    const name = this.#settingFor(attribute);
    if (name) this.setSetting(name, null);
    super.removeAttribute(attribute);
  }

  /**
   * What a loaded record, a shared link or the picker has chosen in place of the host's settings.
   * @internal
   */
  protected abstract adoptedSettings(): Partial<GameChoice>;

  /**
   * A puzzle's own options are declared with this and `setSetting`.
   * @internal
   */
  protected getSetting<Name extends keyof Values>(name: Name): Values[Name] {
    return this.hostSettings.merged(this.adoptedSettings())[name];
  }

  /** @internal */
  protected setSetting(name: string, given: unknown): void {
    this.hostSettings.set(name, given);
    this.requestUpdate();
  }

  #settingFor(attribute: string): string | undefined {
    return Object.keys(this.hostSettings.values).find((name) => name === attribute || attributeOf(name) === attribute);
  }

  /**
   * The level, from 1 to the puzzle's highest.
   * @attr difficulty
   * @default 1
   */
  get difficulty(): number {
    return this.getSetting('difficulty');
  }
  set difficulty(value: Given<number>) {
    this.setSetting('difficulty', value);
  }

  /**
   * Any text deals the same game for everyone; `daily` deals one for each date. With none, each game is random.
   * @attr seed
   */
  get seed(): string | null {
    return this.getSetting('seed');
  }
  set seed(value: Given<string>) {
    this.setSetting('seed', value);
  }

  /**
   * A starting position: some of the state's public fields. In the attribute, it is JSON.
   * @attr setup
   */
  get setup(): object | null {
    return copyJson(this.getSetting('setup'));
  }
  set setup(value: Given<object>) {
    this.setSetting('setup', value);
  }

  /**
   * Stops the clock and all input. The player cannot lift it.
   * @attr paused
   * @default false
   */
  get paused(): boolean {
    return this.getSetting('paused');
  }
  set paused(value: Given<boolean>) {
    this.setSetting('paused', value);
  }

  /**
   * Keeps the clock from running, in a puzzle that has one.
   * @attr untimed
   * @default false
   */
  get untimed(): boolean {
    return this.getSetting('untimed');
  }
  set untimed(value: Given<boolean>) {
    this.setSetting('untimed', value);
  }

  /**
   * Offers undo, redo and hints.
   * @attr practice
   * @default false
   */
  get practice(): boolean {
    return this.getSetting('practice');
  }
  set practice(value: Given<boolean>) {
    this.setSetting('practice', value);
  }

  /**
   * Starts with the guided lesson.
   * @attr tutorial
   * @default false
   */
  get tutorial(): boolean {
    return this.getSetting('tutorial');
  }
  set tutorial(value: Given<boolean>) {
    this.setSetting('tutorial', value);
  }

  /**
   * The key under which games, scores and the player's settings are kept in `localStorage`. Empty, it is the page's
   * path.
   * @attr persist
   */
  get persist(): string | null {
    return this.getSetting('persist');
  }
  set persist(value: Given<boolean>) {
    this.setSetting('persist', value);
  }

  /**
   * `light`, `dark`, `auto` to follow the device, or `inherit` to follow the page's `color-scheme`.
   * @attr theme
   * @default auto
   */
  get theme(): ThemeName {
    return this.getSetting('theme');
  }
  set theme(value: Given<ThemeName>) {
    this.setSetting('theme', value);
  }

  /**
   * The colors of the pieces: `classic`, `bold`, `blue` or `colorblind`.
   * @attr palette
   * @default classic
   */
  get palette(): Palette {
    return this.getSetting('palette');
  }
  set palette(value: Given<Palette>) {
    this.setSetting('palette', value);
  }

  /**
   * How fast things move, from 0.25 to 4. It does not change the clock.
   * @attr animation-speed
   * @default 1
   */
  get animationSpeed(): number {
    return this.getSetting('animationSpeed');
  }
  set animationSpeed(value: Given<number>) {
    this.setSetting('animationSpeed', value);
  }

  /**
   * Plays sound effects, and offers the player a way to mute them.
   * @attr sound
   * @default false
   */
  get sound(): boolean {
    return this.getSetting('sound');
  }
  set sound(value: Given<boolean>) {
    this.setSetting('sound', value);
  }

  /**
   * A goal: the game is won as soon as the score reaches this.
   * @attr target
   */
  get target(): number | null {
    return this.getSetting('target');
  }
  set target(value: Given<number>) {
    this.setSetting('target', value);
  }

  /**
   * A goal: the game ends after this many counted moves.
   * @attr move-limit
   */
  get moveLimit(): number | null {
    return this.getSetting('moveLimit');
  }
  set moveLimit(value: Given<number>) {
    this.setSetting('moveLimit', value);
  }

  /**
   * A goal: the game ends after this many seconds.
   * @attr time-limit
   */
  get timeLimit(): number | null {
    return this.getSetting('timeLimit');
  }
  set timeLimit(value: Given<number>) {
    this.setSetting('timeLimit', value);
  }

  /**
   * Plays one of the puzzle's challenges, from 1 to 12, in place of the level, seed, setup and goal.
   * @attr challenge
   */
  get challenge(): number | null {
    return this.getSetting('challenge');
  }
  set challenge(value: Given<number>) {
    this.setSetting('challenge', value);
  }

  /**
   * Lets the player choose a challenge, a level or today's game.
   * @attr picker
   * @default false
   */
  get picker(): boolean {
    return this.getSetting('picker');
  }
  set picker(value: Given<boolean>) {
    this.setSetting('picker', value);
  }

  /**
   * An IANA name, such as `Europe/Paris`, at whose midnight `seed="daily"` turns. With none it is UTC.
   * @attr time-zone
   */
  get timeZone(): string | null {
    return this.getSetting('timeZone');
  }
  set timeZone(value: Given<string>) {
    this.setSetting('timeZone', value);
  }

  /**
   * With `seed="daily"`, a past day, as `YYYY-MM-DD`. It does not extend a streak.
   * @attr date
   */
  get date(): string | null {
    return this.getSetting('date');
  }
  set date(value: Given<string>) {
    this.setSetting('date', value);
  }

  /**
   * With `persist`, how often one game may be begun on this device.
   * @attr attempts
   */
  get attempts(): number | null {
    return this.getSetting('attempts');
  }
  set attempts(value: Given<number>) {
    this.setSetting('attempts', value);
  }

  /**
   * The address that a shared result links to, where a friend gets the same game. Empty, it is this page's.
   * @attr share-url
   */
  get shareUrl(): string | null {
    return this.getSetting('shareUrl');
  }
  set shareUrl(value: Given<string>) {
    this.setSetting('shareUrl', value);
  }

  /**
   * Game milliseconds for each real one, from 0.25 to 2. It is 0.4 in Mako and 1 elsewhere, and always 1 with a
   * `time-limit`.
   * @attr clock-speed
   */
  get clockSpeed(): number {
    return this.timeLimit ? 1 : (this.getSetting('clockSpeed') ?? this.#puzzle.clock?.speed ?? 1);
  }
  set clockSpeed(value: Given<number>) {
    this.setSetting('clockSpeed', value);
  }

  /**
   * Whether the clock stops when focus leaves the puzzle. It always stops while the board is out of sight.
   * @attr autopause
   * @default true
   */
  get autopause(): boolean {
    return this.getSetting('autopause');
  }
  set autopause(value: Given<boolean>) {
    this.setSetting('autopause', value);
  }

  /**
   * `none` shows the board alone, for a host that has its own header, buttons and end card.
   * @attr chrome
   * @default full
   */
  get chrome(): 'full' | 'none' {
    return this.getSetting('chrome');
  }
  set chrome(value: Given<'full' | 'none'>) {
    this.setSetting('chrome', value);
  }

  /**
   * Inside a `<form>`, the record's JSON is submitted under this name.
   * @attr name
   */
  get name(): string {
    return this.getAttribute('name')?.trim() ?? '';
  }
  set name(value: Given<string>) {
    if (value) this.setAttribute('name', value);
    else this.removeAttribute('name');
  }

  /**
   * A record to resume: `load`, for frameworks. The value last set is ignored, and so is any record that this element gave
   * out in this game, so handing records back never rewinds play.
   */
  get saved(): GameRecord | string | null {
    return this.hostSettings.saved as GameRecord | string | null;
  }
  set saved(value: Given<GameRecord>) {
    this.hostSettings.setSaved(value);
    this.requestUpdate();
  }
}
