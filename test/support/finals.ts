import { inspect } from '../../src/entries/core.js';
import { canonical } from '../../src/core/json.js';
import { hash } from '../../src/core/random.js';

/** What `finals.json` lists for a record's text, or else why the record does not hold. */
export function finalHash(text, fields) {
  const result = inspect(text);
  if (!result.ok || !result.over) return result.reason ?? 'unfinished';
  return hash(canonical(fields.map((field) => result.state[field])), 0);
}
