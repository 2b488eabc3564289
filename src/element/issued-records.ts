/** Remembers the records that were given to the host, so that one which is handed back late does not rewind the game. */
import { canonical } from '../core/json.js';
import { hash } from '../core/random.js';
import type { GameRecord } from '../core/record.js';

/** By content, not identity: a store, a server or `postMessage` hands back a copy, with its keys in any order. */
function fingerprint(record: unknown): string {
  const text = canonical(record);
  return `${hash(text, 0)} ${hash(text, 1)}`;
}

export class IssuedRecords {
  readonly #given = new Set<string>();

  issue(json: string): GameRecord {
    const record = JSON.parse(json) as GameRecord;
    this.#given.add(fingerprint(record));
    return record;
  }

  has(record: unknown): boolean {
    try {
      return this.#given.has(fingerprint(typeof record === 'string' ? JSON.parse(record) : record));
    } catch {
      return false;
    }
  }
}
