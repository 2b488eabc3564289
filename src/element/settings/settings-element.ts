/** The part of a puzzle element that takes its attributes and properties. */
import { LitElement } from 'lit';
import { copyJson } from '../../core/json.js';
import type { GameRecord } from '../../core/record.js';
import type { GameChoice } from '../../engine/settings.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { HostSettings } from './host-settings.js';
import type { Given, PuzzleProperties } from './properties.js';
import { attributeOf } from './readers.js';
import { readersFor, shownValue } from './table.js';

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging --
   `adopt` makes the properties from the table, and this interface gives them their types. */
export interface SettingsElement extends PuzzleProperties {}

export abstract class SettingsElement extends LitElement {
  /** @internal */
  static puzzle: Puzzle;

  static override get observedAttributes(): string[] {
    const names = this.puzzle ? Object.keys(readersFor(this.puzzle)) : [];
    return [...super.observedAttributes, 'name', ...names.map(attributeOf)];
  }

  /**
   * Makes this the class of a puzzle, with a property for each of its settings.
   * @internal
   */
  static adopt(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    for (const name of Object.keys(readersFor(puzzle))) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SettingsElement): unknown {
          return copyJson(shownValue(puzzle, this.hostSettings.merged(this.chosenSettings()), name));
        },
        set(this: SettingsElement, value: unknown): void {
          this.#set(name, value);
        },
      });
    }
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
    if (name && !this.#outranked.delete(attribute)) this.#set(name, value);
    this.requestUpdate();
  }

  /**
   * Vue unsets a property by giving it 0 or '', and then removing an attribute that was never there.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    const name = this.#settingFor(attribute);
    if (name) this.#set(name, null);
    super.removeAttribute(attribute);
  }

  /**
   * What a loaded record, a shared link or the picker has chosen in place of the host's settings.
   * @internal
   */
  protected abstract chosenSettings(): Partial<GameChoice>;

  #set(name: string, given: unknown): void {
    this.hostSettings.set(name, given);
    this.requestUpdate();
  }

  #settingFor(attribute: string): string | undefined {
    return Object.keys(this.hostSettings.values).find((name) => name === attribute || attributeOf(name) === attribute);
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
