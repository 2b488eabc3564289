/** The player's own choices, which stand over the host's, and what they have been shown already. */
import { list, object, oneOf, partial } from '../../core/shape.js';
import { anyText, flag } from './shapes.js';
import type { Store } from './store.js';

export const ANIMATION_SPEEDS = [0.25, 0.5, 1, 2, 4];

export interface Preferences {
  readonly untimed?: boolean;
  readonly palette?: string;
  readonly animationSpeed?: number;
  readonly muted?: boolean;
  readonly guidance?: string;
  /** Tips and lessons, each as the puzzle's name and its own. */
  readonly seen?: string[];
}

type Shared = Omit<Preferences, 'guidance'>;

/** All puzzles share this entry. Its fields are fixed, so `guidance` has an entry of its own. */
const readShared = (fields: unknown): Shared =>
  partial<Required<Shared>>({
    untimed: flag,
    palette: oneOf(['classic', 'bold', 'blue', 'colorblind']),
    animationSpeed: oneOf(ANIMATION_SPEEDS),
    muted: flag,
    seen: list(anyText, 0, 1000),
  })(fields, 'settings');

const readGuidance = (fields: unknown): { guidance: string } => object({ guidance: anyText })(fields, 'guidance');

export class PlayerPreferences {
  readonly #puzzle: string;
  #store?: Store;
  #values: Preferences = {};

  constructor(puzzle: string) {
    this.#puzzle = puzzle;
  }

  get values(): Preferences {
    return this.#values;
  }

  /** Takes up what is kept in a store, and keeps later choices there. What was chosen in this visit stays if it has none. */
  use(store: Store): void {
    if (store === this.#store) return;
    this.#store = store;
    const stored = { ...store.read('settings', readShared), ...store.read(`${this.#puzzle}:guidance:`, readGuidance) };
    this.#values = { ...this.#values, ...stored };
  }

  /** In storage this changes only what was chosen, and adds to `seen`, since other puzzles and tabs write there too. */
  choose({ guidance, seen = [], ...chosen }: Preferences): void {
    const withSeen = (old: Preferences | undefined): string[] => [...new Set([...(old?.seen ?? []), ...seen])];
    this.#values = { ...this.#values, ...chosen, ...(guidance && { guidance }), seen: withSeen(this.#values) };
    if (guidance) this.#store?.update(`${this.#puzzle}:guidance:`, readGuidance, () => ({ guidance }));
    else this.#store?.update('settings', readShared, (old) => ({ ...old, ...chosen, seen: withSeen(old) }));
  }

  /** The host has changed these settings on a live puzzle, and the later word wins. */
  overrule(names: readonly string[]): void {
    this.#values = Object.fromEntries(Object.entries(this.#values).filter(([name]) => !names.includes(name)));
  }

  hasSeen(name: string): boolean {
    return !!this.#values.seen?.includes(`${this.#puzzle} ${name}`);
  }

  see(name: string): void {
    if (!this.hasSeen(name)) this.choose({ seen: [`${this.#puzzle} ${name}`] });
  }
}
