/**
 * Versioned entries under one `persist` key. Storage may be missing, full, or hold anything, and the game must play
 * regardless. An entry that cannot be read may be a later release's, so it is copied aside before anything takes its place.
 */
import { hash } from '../../core/random.js';
import { causeOf, isObject } from '../../core/shape.js';

const VERSION = 1;
const PREFIX = 'shoal-puzzles';

/** The part of `localStorage` that is used. Any of these may throw. */
export interface Backing {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
}

/** A backing that lasts for the visit. */
export function memoryBacking(): Backing {
  const entries = new Map<string, string>();
  return {
    get: (key) => entries.get(key) ?? null,
    set: (key, text) => void entries.set(key, text),
    remove: (key) => void entries.delete(key),
    keys: () => [...entries.keys()],
  };
}

/** Makes sense of an entry's fields, or throws or returns nothing if it cannot. */
export type Reader<T> = (fields: Record<string, unknown>) => T | undefined;

export interface StoreOptions {
  readonly backing: Backing;
  readonly key: string;
  /** A key under which these entries used to be kept. One that is missing under `key` is taken over from there. */
  readonly formerKey?: string;
  /** The names of the entries that may be given up to make room, the first to go first. */
  expendable(): string[];
  onError(code: 'storage' | 'unreadable-save', reason: string): void;
}

/** Quoted, so that no host's key can be the start of another's. */
const fullKey = (key: string, name: string): string => `${PREFIX}:${JSON.stringify(key)}:${name}`;

function parse<T>(text: string, read: Reader<T>): T | undefined {
  try {
    const entry: unknown = JSON.parse(text);
    if (!isObject(entry)) return undefined;
    const { version, ...fields } = entry;
    return version === VERSION ? read(fields) : undefined;
  } catch {
    return undefined;
  }
}

export class Store {
  readonly #options: StoreOptions;
  /** The text of each entry as it was last read or written here, and so known to be readable. */
  readonly #readable = new Map<string, string>();
  /** The changes that could not be written yet, by entry. They are tried again with every later change. */
  readonly #unwritten = new Map<string, { read: Reader<object>; changes: ((old: object | undefined) => object)[] }>();
  /** The names of the entries whose last write failed. */
  readonly #failed = new Set<string>();
  #warned = false;

  constructor(options: StoreOptions) {
    this.#options = options;
  }

  /** Whether something that should have been kept was not. */
  get failing(): boolean {
    return this.#failed.size > 0;
  }

  /** An entry as it stands, unread. */
  text(name: string): string | null {
    const { backing, key, formerKey } = this.#options;
    try {
      return backing.get(fullKey(key, name)) ?? (formerKey ? backing.get(fullKey(formerKey, name)) : null);
    } catch {
      return null;
    }
  }

  /** The names of the entries that begin so. */
  names(start: string): string[] {
    const { backing, key } = this.#options;
    try {
      const keys = backing.keys().filter((each) => each.startsWith(fullKey(key, start)));
      return keys.map((each) => each.slice(fullKey(key, '').length));
    } catch {
      return [];
    }
  }

  /** An entry's value, with any changes that are still waiting to be written. Reading changes nothing in storage. */
  read<T>(name: string, read: Reader<T>): T | undefined {
    const text = this.text(name);
    let value: unknown = text === null ? undefined : parse(text, read);
    for (const change of this.#unwritten.get(name)?.changes ?? []) value = change(value as object | undefined);
    return value as T | undefined;
  }

  /** As `read`, but an entry that cannot be read is set aside, and the host is told. */
  open<T>(name: string, read: Reader<T>): T | undefined {
    let value: T | undefined;
    this.#attempt(() => (value = this.#readOrSetAside(name, read)));
    return value;
  }

  /** `fields` is the inside of a JSON object. `read` judges whatever another writer has left in the entry's place. */
  write<T>(name: string, fields: string, read: Reader<T>): boolean {
    const written = this.#attempt(() => {
      if (this.text(name) !== this.#readable.get(name)) this.#readOrSetAside(name, read);
      const text = `{"version":${VERSION},${fields}}`;
      this.#setMakingRoom(name, text);
      this.#readable.set(name, text);
    });
    if (written) this.#failed.delete(name);
    else this.#failed.add(name);
    return written;
  }

  /** Changes an entry as it stands in storage now, so that the changes of two tabs merge. */
  update<T extends object>(name: string, read: Reader<T>, change: (old: T | undefined) => T): void {
    const changes = [...(this.#unwritten.get(name)?.changes ?? []), change as (old: object | undefined) => object];
    this.#unwritten.set(name, { read, changes });
    this.retry();
  }

  /** Writes the changes that are waiting, if there is room for them now. */
  retry(): void {
    for (const [name, { read }] of this.#unwritten) {
      if (this.write(name, JSON.stringify(this.read(name, read)).slice(1, -1), read)) this.#unwritten.delete(name);
    }
  }

  /** Removes an entry, from under the former key too, so that no other page takes it over as well. */
  remove(name: string, where: 'everywhere' | 'former' = 'everywhere'): void {
    const { backing, key, formerKey } = this.#options;
    this.#attempt(() => {
      if (where === 'everywhere') backing.remove(fullKey(key, name));
      if (formerKey) backing.remove(fullKey(formerKey, name));
    });
  }

  #readOrSetAside<T>(name: string, read: Reader<T>): T | undefined {
    const { backing, key, onError } = this.#options;
    const text = this.text(name);
    if (text === null) return undefined;
    const value = parse(text, read);
    if (value !== undefined) {
      this.#readable.set(name, text);
      return value;
    }
    // If there is no room for the copy this throws, and the entry stays where it is.
    const aside = `${PREFIX}-unreadable:${hash(text, 0).toString(36)}:${fullKey(key, name)}`;
    backing.set(aside, text);
    this.remove(name);
    onError('unreadable-save', `Stored data could not be read, and is kept as ${aside}`);
    return undefined;
  }

  /** Gives up old saves, one by one, until the entry fits. If it never does, they are all put back. */
  #setMakingRoom(name: string, text: string): void {
    const { backing, key, expendable } = this.#options;
    const givenUp = new Map<string, string>();
    for (let candidates: string[] | undefined; ;) {
      try {
        return backing.set(fullKey(key, name), text);
      } catch (error) {
        const next = (candidates ??= expendable().filter((each) => each !== name)).shift();
        if (next === undefined) {
          for (const [each, old] of givenUp) backing.set(fullKey(key, each), old);
          throw error;
        }
        givenUp.set(next, this.text(next) ?? '');
        backing.remove(fullKey(key, next));
      }
    }
  }

  /** Returns whether the work was done. The host hears of the first failure alone. */
  #attempt(work: () => unknown): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!this.#warned) this.#options.onError('storage', `Nothing can be saved: ${causeOf(error)}`);
      this.#warned = true;
      return false;
    }
  }
}
