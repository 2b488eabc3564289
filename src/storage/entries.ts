/** The entries in `localStorage`: their keys, and reading one. `docs/saves.md` lists them. */
import { demand, isObject } from '../core/shape.js';
import { type Fields, migrate } from './migrate.js';

export const VERSION = 2;

/** The part of `localStorage` that is used. Any of these may throw. */
export type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** A `persist` key, and then any under which version 1 kept the same entries. Those are only ever read. */
export type Keys = readonly [own: string, ...former: string[]];

/** The key is quoted, so that no host's key can be the start of another's. */
export const storageKey = (key: string, name: string): string => `shoal-puzzles:${JSON.stringify(key)}:${name}`;

function fieldsIn(text: string | null, wanted: number): Fields | undefined {
  try {
    const entry: unknown = JSON.parse(text ?? '');
    if (!isObject(entry)) return undefined;
    const { version, ...fields } = entry;
    return version === wanted ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** An entry's fields in today's form, not yet checked. It throws if something is there that cannot be read. */
export function readFields(backing: Backing, keys: Keys, name: string): Fields | undefined {
  const text = backing.getItem(storageKey(keys[0], name));
  const present = fieldsIn(text, VERSION);
  if (present) return present;
  demand(text === null || fieldsIn(text, 1), name, 'be of a known version');
  return migrate(name, (each, version) =>
    (version === 1 ? keys : [keys[0]])
      .map((key) => fieldsIn(backing.getItem(storageKey(key, each)), version))
      .find(Boolean),
  );
}
