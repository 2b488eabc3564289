/**
 * The entries under one `persist` key. Storage may be missing, full, or hold anything, and the game must play regardless.
 * An entry that cannot be read may be a later release's, so it is copied aside before anything takes its place.
 */
import { times } from '../../core/lists.js';
import { hash } from '../../core/random.js';
import { causeOf } from '../../core/shape.js';
import { type Backing, type Keys, readFields, storageKey, VERSION } from '../../storage/entries.js';
import { formerName, presentName } from '../../storage/migrate.js';
import { checkEntry } from '../../storage/shapes.js';

export interface ShelfNeeds {
  /** Merely asking for `localStorage` may throw. */
  backing(): Backing;
  readonly keys: Keys;
  /** The names of the entries that may be given up to make room, the first to go first. */
  expendable(): string[];
  givenUp(name: string): void;
  failed(code: 'storage' | 'unreadable-save', reason: string): void;
}

/** Gives the inside of an entry's JSON object, from what the entry holds now. */
type Write = () => string;
type Edit = (old: object | undefined) => object;

export class Shelf {
  readonly #needs: ShelfNeeds;
  /** Each entry as it was last read, so that it is parsed again only if its text has changed. */
  readonly #known = new Map<string, { readonly text: string | null; readonly value?: object }>();
  /** What could not be written yet. */
  readonly #unwritten = new Map<string, { readonly write: Write; readonly edits: Edit[] }>();
  #warned = false;

  constructor(needs: ShelfNeeds) {
    this.#needs = needs;
  }

  get failing(): boolean {
    return this.#unwritten.size > 0;
  }

  isUnwritten(name: string): boolean {
    return this.#unwritten.has(name);
  }

  /** An entry as it stands, unread. It differs from what it was whenever anyone has written there. */
  text(name: string): string | null {
    return this.#quietly(() => this.#needs.backing().getItem(this.#keyOf(name))) ?? null;
  }

  names(): string[] {
    const backing = this.#quietly(this.#needs.backing);
    const stored = times(backing?.length ?? 0, (index) => backing?.key(index) ?? '');
    const names = this.#needs.keys.flatMap((key) => {
      const start = storageKey(key, '');
      return stored.filter((each) => each.startsWith(start)).map((each) => presentName(each.slice(start.length)));
    });
    return [...new Set([...names, ...this.#unwritten.keys()])];
  }

  /** An entry's value, with any edits that are waiting to be written. Reading changes nothing in storage. */
  read(name: string): object | undefined {
    let value = this.#quietly(() => this.#stored(name));
    for (const edit of this.#unwritten.get(name)?.edits ?? []) value = edit(value);
    return value;
  }

  /** Makes something of an entry. If `use` throws or the entry cannot be read, it is set aside and the host is told. */
  open<T>(name: string, use: (value: object) => T): T | undefined {
    try {
      const value = this.#stored(name);
      return value && use(value);
    } catch {
      this.#attempt(() => this.#setAside(name));
      return undefined;
    }
  }

  /** Changes an entry as it stands in storage when it is written, so that the changes of two tabs merge. */
  update(name: string, edit: Edit): void {
    const edits = [...(this.#unwritten.get(name)?.edits ?? []), edit];
    this.#unwritten.set(name, { edits, write: () => JSON.stringify(this.read(name)).slice(1, -1) });
    this.#flush(name, true);
  }

  /** Replaces an entry. */
  write(name: string, write: Write): void {
    this.#unwritten.set(name, { edits: [], write });
    this.#flush(name, true);
  }

  /** Writes what is waiting, if there is room for it now. */
  retry(): void {
    for (const name of [...this.#unwritten.keys()]) this.#flush(name, false);
  }

  /** Forgets a write that is waiting. */
  cancel(name: string): void {
    this.#unwritten.delete(name);
  }

  /** Returns the keys and texts that were removed. */
  remove(name: string): [key: string, text: string][] {
    const backing = this.#needs.backing();
    this.#known.delete(name);
    return [name, formerName(name) ?? name].flatMap((each): [string, string][] => {
      const key = this.#keyOf(each);
      const text = backing.getItem(key);
      backing.removeItem(key);
      return text === null ? [] : [[key, text]];
    });
  }

  #keyOf(name: string): string {
    return storageKey(this.#needs.keys[0], name);
  }

  /** It throws if the entry cannot be read. */
  #stored(name: string): object | undefined {
    const text = this.text(name);
    const known = this.#known.get(name);
    if (known && known.text === text) return known.value;
    const fields = readFields(this.#needs.backing(), this.#needs.keys, name);
    const value = fields && checkEntry(name, fields);
    this.#known.set(name, { text, value });
    return value;
  }

  #flush(name: string, makeRoom: boolean): void {
    this.#attempt(() => {
      try {
        this.#stored(name);
      } catch {
        this.#setAside(name);
      }
      const fields = this.#unwritten.get(name)?.write();
      this.#set(name, `{"version":${VERSION}${fields ? ',' : ''}${fields}}`, makeRoom);
      this.#unwritten.delete(name);
    });
  }

  /** If there is no room for the copy this throws, and the entry stays where it is. */
  #setAside(name: string): void {
    const backing = this.#needs.backing();
    const key = this.#keyOf(this.text(name) === null ? (formerName(name) ?? name) : name);
    const text = backing.getItem(key);
    if (text === null) return;
    const aside = `shoal-puzzles-unreadable:${hash(text, 0).toString(36)}:${key}`;
    backing.setItem(aside, text);
    backing.removeItem(key);
    this.#known.delete(name);
    this.#needs.failed('unreadable-save', `Stored data could not be read, and is kept as ${aside}`);
  }

  /** Gives up old saves, one by one, until the entry fits. If it never does, they are all put back. */
  #set(name: string, text: string, makeRoom: boolean): void {
    const backing = this.#needs.backing();
    const givenUp = new Map<string, [key: string, text: string][]>();
    let candidates = makeRoom ? undefined : ([] as string[]);
    for (;;) {
      try {
        backing.setItem(this.#keyOf(name), text);
        return [...givenUp.keys()].forEach(this.#needs.givenUp);
      } catch (error) {
        candidates ??= this.#needs.expendable().filter((each) => each !== name);
        const next = candidates.shift();
        if (next === undefined) {
          for (const [key, old] of [...givenUp.values()].flat()) backing.setItem(key, old);
          throw error;
        }
        givenUp.set(next, this.remove(next));
      }
    }
  }

  #quietly<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }

  /** The host hears of the first failure alone. */
  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.#warned) this.#needs.failed('storage', `Nothing can be saved: ${causeOf(error)}`);
      this.#warned = true;
    }
  }
}
