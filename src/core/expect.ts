/** What a leaderboard expects of a record. A slip in it must never let more records through. */
import { type Goal, readGoal } from './goal.js';
import { canonical } from './json.js';
import { readOptions } from './options.js';
import { type Assist, ASSISTS } from './record.js';
import type { Dealt } from './replay.js';
import type { Options } from './rules.js';
import { demand, isObject, list, oneOf, quote } from './shape.js';

/**
 * The game that a leaderboard asked for. Left out, `options` means the defaults, `setup`, `goal` and `allowAssists` mean
 * none, and the others mean any.
 */
export interface Expect {
  readonly puzzle?: string;
  readonly difficulty?: number;
  readonly seed?: string;
  readonly rules?: number;
  readonly options?: Options;
  readonly setup?: object | null;
  readonly goal?: Goal | null;
  /** The assists that a record may have. */
  readonly allowAssists?: readonly Assist[];
}

const NAMING_KEYS = ['puzzle', 'difficulty', 'seed'] as const;
const OTHER_KEYS = ['rules', 'options', 'setup', 'goal', 'allowAssists'];

/**
 * Throws a `RangeError` for a likely slip. A key that names the game may be left out on purpose, to mean any. It is
 * taken for a slip if it is `undefined`, or if it is missing beside an unknown key, which may be its misspelling.
 */
export function checkExpect(expect: Expect): void {
  demand(isObject(expect), 'expect', 'be an object');
  const unknown = Object.keys(expect).find((key) => ![...NAMING_KEYS, ...OTHER_KEYS].includes(key));
  for (const key of NAMING_KEYS) {
    if (expect[key] !== undefined) continue;
    demand(!(key in expect), `expect.${key}`, 'not be undefined');
    demand(unknown === undefined, `expect.${key}`, `be given, since ${quote(unknown ?? '')} is not a known key`);
    // A promise or a map has no keys of its own, and so would seem to expect any game.
    demand(Object.prototype.toString.call(expect) === '[object Object]', 'expect', 'be a plain object');
  }
  readGoal(expect.goal);
  if (expect.allowAssists !== undefined) list(oneOf(ASSISTS), 0, 99)(expect.allowAssists, 'expect.allowAssists');
}

/** The first field of a record that is not as expected. The rules have read the record's, so they are small. */
export function mismatch({ rules, record, state }: Dealt, expect: Expect): string | undefined {
  for (const key of ['puzzle', 'rules', 'difficulty', 'seed'] as const) {
    if (expect[key] !== undefined && expect[key] !== record[key]) return key;
  }
  if (canonical(readOptions(rules.options, expect.options)) !== canonical(state.options)) return 'options';
  if (canonical(expect.setup ?? {}) !== canonical(record.setup ?? {})) return 'setup';
  return canonical(readGoal(expect.goal) ?? {}) === canonical(state.goal ?? {}) ? undefined : 'goal';
}
