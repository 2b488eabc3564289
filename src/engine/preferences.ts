/** The player's own choices, which stand over the host's, and what they have been shown already. */
import type { GameStore } from './store.js';

/** These hold in every puzzle under one key. */
export interface SharedPreferences {
  readonly palette?: string;
  readonly animationSpeed?: number;
  readonly muted?: boolean;
  /** Tips and lessons, each as the puzzle's name and its own. */
  readonly seen?: string[];
}

/** These are assists, so each holds only in the puzzle that it was chosen in. */
export interface OwnPreferences {
  readonly untimed?: boolean;
  /** The level of the puzzle's aid, under that aid's name. */
  readonly [aid: string]: unknown;
}

export type Preferred = SharedPreferences & OwnPreferences;

const SHARED = ['palette', 'animationSpeed', 'muted'];

export class Preferences {
  readonly #puzzle: string;
  #store?: GameStore;
  #values: Preferred = {};

  constructor(puzzle: string) {
    this.#puzzle = puzzle;
  }

  get values(): Preferred {
    return this.#values;
  }

  /** Takes up what is kept in a store, and keeps later choices there. What was chosen in this visit stays if it has none. */
  use(store: GameStore): void {
    if (store === this.#store) return;
    this.#store = store;
    this.read();
  }

  read(): void {
    const store = this.#store;
    this.#values = { ...this.#values, ...store?.read('settings'), ...store?.read(`${this.#puzzle}:settings:`) };
  }

  /** In the store this changes only what was chosen, since other puzzles and tabs write there too. */
  choose(chosen: Preferred): void {
    this.#values = { ...this.#values, ...chosen };
    const isShared = Object.keys(chosen).every((name) => SHARED.includes(name));
    this.#store?.update<Preferred>(isShared ? 'settings' : `${this.#puzzle}:settings:`, (old) => ({
      ...old,
      ...chosen,
    }));
  }

  /** The host has changed these settings on a live puzzle, and the later word wins. */
  overrule(names: readonly string[]): void {
    this.#values = Object.fromEntries(Object.entries(this.#values).filter(([name]) => !names.includes(name)));
  }

  hasSeen(name: string): boolean {
    return !!this.#values.seen?.includes(`${this.#puzzle} ${name}`);
  }

  see(name: string): void {
    if (this.hasSeen(name)) return;
    const withSeen = (old: Preferred | undefined): Preferred => ({
      ...old,
      seen: [...new Set([...(old?.seen ?? []), `${this.#puzzle} ${name}`])],
    });
    this.#values = withSeen(this.#values);
    this.#store?.update('settings', withSeen);
  }
}
