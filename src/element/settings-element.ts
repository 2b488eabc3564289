/** The attributes and properties of a puzzle. The manifest, the framework types and the docs are made from these comments. */
import { LitElement } from 'lit';
import { copyJson } from '../core/json.js';
import type { GameRecord } from '../core/record.js';
import type { Palette } from './board/theme.js';
import { attributeOf, readersFor, type ThemeName } from './host/settings.js';
import type { Puzzle } from './puzzle.js';
import { Workshop } from './workshop.js';

/** A property takes its own type, the text that its attribute would, or nothing, for the default. */
export type Given<T> = T | string | null | undefined;

/** The key of an element's workshop. It is not exported from the package, so hosts cannot come to rely on it. */
export const shop = Symbol();

export abstract class SettingsElement extends LitElement {
  /** @internal */
  static puzzle: Puzzle;

  static override get observedAttributes(): string[] {
    const names = this.puzzle ? Object.keys(readersFor(this.puzzle.rules)) : [];
    return [...super.observedAttributes, 'name', ...names.map(attributeOf)];
  }

  /** @internal */
  readonly [shop] = new Workshop(this, (this.constructor as typeof SettingsElement).puzzle);
  /** Attributes that a property, set before the tag was defined, stands over. */
  readonly #outranked = new Set<string>();

  constructor() {
    super();
    for (const name of [...Object.keys(this[shop].settings.values), 'saved', 'name']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      if (this.hasAttribute(attributeOf(name))) this.#outranked.add(attributeOf(name));
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const name = Object.keys(this[shop].settings.values).find((each) => attributeOf(each) === attribute);
    if (name && !this.#outranked.delete(attribute)) this.setSetting(name, value);
    this.requestUpdate();
  }

  /**
   * Vue unsets a property by giving it 0 or '', and then removing an attribute that was never there.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    if (Object.hasOwn(this[shop].settings.values, attribute)) this.setSetting(attribute, null);
    super.removeAttribute(attribute);
  }

  /** @internal */
  protected setSetting(name: string, given: unknown): void {
    const { settings, preferences, clock } = this[shop];
    // Time up to now passed under the old settings.
    clock.flush();
    if (settings.set(name, given) && this.hasUpdated) preferences.yieldTo(name);
    this.requestUpdate();
  }

  /**
   * The level, from 1 to the puzzle's highest.
   * @attr difficulty
   * @default 1
   */
  get difficulty(): number {
    return this[shop].settings.values.difficulty;
  }
  set difficulty(value: Given<number>) {
    this.setSetting('difficulty', value);
  }

  /**
   * Any text deals the same game for everyone; `daily` deals one for each UTC date. With none, each game is random.
   * @attr seed
   */
  get seed(): string | null {
    return this[shop].settings.values.seed;
  }
  set seed(value: Given<string>) {
    this.setSetting('seed', value);
  }

  /**
   * A starting position: some of the state's public fields. In the attribute, it is JSON.
   * @attr setup
   */
  get setup(): object | null {
    return copyJson(this[shop].settings.values.setup);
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
    return this[shop].settings.values.paused;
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
    return this[shop].settings.values.untimed;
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
    return this[shop].settings.values.practice;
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
    return this[shop].settings.values.tutorial;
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
    return this[shop].settings.values.persist;
  }
  set persist(value: Given<boolean>) {
    this.setSetting('persist', value);
  }

  /**
   * `light`, `dark`, or `auto` to follow the device.
   * @attr theme
   * @default auto
   */
  get theme(): ThemeName {
    return this[shop].settings.values.theme;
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
    return this[shop].settings.values.palette;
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
    return this[shop].settings.values.animationSpeed;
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
    return this[shop].settings.values.sound;
  }
  set sound(value: Given<boolean>) {
    this.setSetting('sound', value);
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
    return this[shop].settings.saved as GameRecord | string | null;
  }
  set saved(value: Given<GameRecord>) {
    this[shop].settings.setSaved(value);
    this.requestUpdate();
  }
}
