/** The player's own choices, which stand over the host's, and the tips that they have seen. */
import { demand, list, oneOf, partial, type Shape, text } from '../../core/shape.js';
import { type Palette, PALETTES } from '../board/theme.js';
import type { Workshop } from '../workshop.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

interface Choices {
  untimed: boolean;
  palette: Palette;
  animationSpeed: number;
  muted: boolean;
  seen: string[];
}

const flag: Shape<boolean> = (value, path) => {
  demand(typeof value === 'boolean', path, 'be true or false');
  return value;
};

const readChoices = ({ version: _version, ...fields }: Record<string, unknown>): Partial<Choices> =>
  partial<Choices>({
    untimed: flag,
    palette: oneOf(PALETTES),
    animationSpeed: oneOf(SPEEDS),
    muted: flag,
    seen: list(text(/^/, 'text'), 0, 1000),
  })(fields, 'settings');

export class Preferences {
  readonly #shop: Workshop;
  #choices: Partial<Choices> = {};

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  get untimed(): boolean {
    return this.#choices.untimed ?? this.#shop.settings.values.untimed;
  }

  get palette(): Palette {
    return this.#choices.palette ?? this.#shop.settings.values.palette;
  }

  get animationSpeed(): number {
    return this.#choices.animationSpeed ?? this.#shop.settings.values.animationSpeed;
  }

  get muted(): boolean {
    return this.#choices.muted ?? false;
  }

  get seen(): readonly string[] {
    return this.#choices.seen ?? [];
  }

  read(): void {
    this.#choices = { ...this.#choices, ...this.#stored };
  }

  /** Changes only these in storage: other puzzles and tabs share the entry. */
  choose(choices: Partial<Choices>): void {
    Object.assign(this.#choices, choices);
    const fields = JSON.stringify({ ...this.#stored, ...choices }).slice(1, -1);
    this.#shop.store.write('settings', fields, readChoices);
    this.#shop.update();
  }

  see(tip: string): void {
    this.choose({ seen: [...new Set([...(this.#stored?.seen ?? []), ...this.seen, tip])] });
  }

  /** The host has changed a setting on a live puzzle, and the later word wins. */
  yieldTo(name: string): void {
    if (name in this.#choices) this.#choices = { ...this.#choices, [name]: undefined };
  }

  get #stored(): Partial<Choices> | undefined {
    return this.#shop.store.read('settings', readChoices);
  }
}
