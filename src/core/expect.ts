/** What a leaderboard expects of a record. A slip in it must never let more records through. */
import { readOptions } from './define.js';
import { type Goal, readGoal } from './goal.js';
import { canonical } from './json.js';
import { type Assist, ASSISTS, type GameRecord } from './record.js';
import type { GameState, Options, Rules } from './rules.js';
import { demand, isObject, list, oneOf, quote } from './shape.js';

/**
 * The game that a leaderboard asked for. Left out, `options` means the defaults, `setup` and `goal` mean none, and
 * `rules` and `allowAssists` mean any.
 */
export interface Expect {
  readonly puzzle: string;
  readonly difficulty: number;
  readonly seed: string;
  readonly rules?: number;
  readonly options?: Options;
  readonly setup?: object | null;
  readonly goal?: Goal | null;
  /** The assists that a record may have. An empty list refuses them all. */
  readonly allowAssists?: readonly Assist[];
}

const NAMING_KEYS = ['puzzle', 'difficulty', 'seed'] as const;
const OTHER_KEYS = ['rules', 'options', 'setup', 'goal', 'allowAssists'];

/**
 * Throws a `RangeError` for a likely slip. A key that names the game may be left out on purpose, to mean any. It is
 * taken for a slip if it is `undefined`, or if it is missing beside an unknown key, which may be its misspelling.
 */
export function checkExpect(expect: Partial<Expect>): void {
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

/** The first of a record's plain fields that is not as expected. They are cheap to compare, so they come first. */
export const nameMismatch = (record: GameRecord, expect: Partial<Expect>): string | undefined =>
  (['puzzle', 'rules', 'difficulty', 'seed'] as const).find(
    (key) => expect[key] !== undefined && expect[key] !== record[key],
  );

/** The first of the other fields that is not as expected. `dealt` proves that the rules have read them, so they are small. */
export function dealMismatch(
  rules: Rules,
  record: GameRecord,
  dealt: GameState,
  expect: Partial<Expect>,
): string | undefined {
  if (canonical(readOptions(rules.options, expect.options)) !== canonical(dealt.options)) return 'options';
  if (canonical(expect.setup ?? {}) !== canonical(record.setup ?? {})) return 'setup';
  return canonical(readGoal(expect.goal) ?? {}) === canonical(dealt.goal ?? {}) ? undefined : 'goal';
}
