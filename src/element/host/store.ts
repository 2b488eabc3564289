/**
 * Versioned entries in `localStorage`. Storage may be missing, full or hold anything, and the game must play regardless.
 * An entry that cannot be read may be a later release's, so it is copied aside before anything takes its place.
 */
import { hash } from '../../core/random.js';
import { causeOf, isObject } from '../../core/shape.js';
import type { Workshop } from '../workshop.js';

const STORE_VERSION = 1;
const PREFIX = 'shoal-puzzles';

/** Makes sense of an entry's fields, or throws or returns nothing if it cannot. */
type Read<T> = (entry: Record<string, unknown>) => T | undefined;

export class Store {
  readonly #shop: Workshop;
  /** The text of each entry as it was last read or written here, and so known to be sound. */
  readonly #known = new Map<string, string>();
  #warned = false;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  read<T>(name: string, read: Read<T>): T | undefined {
    return this.#try((key) => this.#open(key, read), name);
  }

  /** `fields` is the inside of a JSON object. `read` judges whatever another writer has left in the entry's place. */
  write<T>(name: string, fields: string, read: Read<T>): void {
    this.#try((key) => {
      if (localStorage.getItem(key) !== this.#known.get(key)) this.#open(key, read);
      const text = `{"version":${STORE_VERSION},${fields}}`;
      localStorage.setItem(key, text);
      this.#known.set(key, text);
    }, name);
  }

  /** Removes all but the `count` entries under a name that have the latest `at`. Unreadable ones are left alone. */
  prune(name: string, count: number): void {
    this.#try((prefix) => {
      const stamp = (key: string): number =>
        Number(RegExp(`^{"version":${STORE_VERSION},"at":(\\d+),`).exec(localStorage.getItem(key) ?? '')?.[1]);
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && stamp(key));
      for (const key of keys.sort((a, b) => stamp(b) - stamp(a)).slice(count)) localStorage.removeItem(key);
    }, name);
  }

  #open<T>(key: string, read: Read<T>): T | undefined {
    const text = localStorage.getItem(key);
    if (text === null) return undefined;
    try {
      const entry: unknown = JSON.parse(text);
      const value = isObject(entry) && entry.version === STORE_VERSION ? read(entry) : undefined;
      if (value !== undefined) {
        this.#known.set(key, text);
        return value;
      }
    } catch {
      // It is set aside below.
    }
    // If there is no room for the copy this throws, and the entry stays where it is.
    const aside = `${PREFIX}-unreadable:${hash(text, 0).toString(36)}:${key}`;
    localStorage.setItem(aside, text);
    localStorage.removeItem(key);
    this.#shop.herald.error({
      code: 'unreadable-save',
      reason: `Stored data could not be read, and is kept as ${aside}`,
    });
    return undefined;
  }

  #try<T>(use: (key: string) => T, name: string): T | undefined {
    const { persist } = this.#shop.settings.values;
    if (persist === null) return undefined;
    try {
      // Quoted, so that no host's key can be the start of another's.
      return use(`${PREFIX}:${JSON.stringify(persist || location.pathname)}:${name}`);
    } catch (error) {
      const warned = this.#warned;
      this.#warned = true;
      if (!warned) this.#shop.herald.error({ code: 'storage', reason: `Nothing can be saved: ${causeOf(error)}` });
      return undefined;
    }
  }
}
