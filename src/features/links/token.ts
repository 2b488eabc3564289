/**
 * A link's token, which names a game and a friend's result in it. It is the version, the puzzle's name, `_`, JSON in
 * base64url, and a checksum of all that. Links of every version that was released must go on opening.
 */
import type { Goal } from '../../core/goal.js';
import { hash } from '../../core/random.js';
import type { Options } from '../../core/rules.js';
import { demand } from '../../core/shape.js';

const VERSION = '2';
const CHECK_LENGTH = 7;

/** Nothing here has been checked yet. A day's puzzle is named by its date, a challenge by its number, and any other by its deal. */
export interface Link {
  readonly date?: string;
  readonly challenge?: number;
  /** The game's identity, where it is named by a number that may come to mean another. */
  readonly id?: string;
  readonly rules?: number;
  readonly level?: number;
  readonly seed?: string;
  readonly options?: Options;
  readonly setup?: object;
  readonly goal?: Goal;
  readonly beat: number;
  readonly stars?: number;
  readonly try?: number;
}

/** The order of the fields in a token, which is a list so as to be short. */
const FIELDS = [
  'beat',
  'stars',
  'try',
  'date',
  'challenge',
  'id',
  'rules',
  'level',
  'seed',
  'options',
  'goal',
  'setup',
] as const;

const checksumOf = (text: string): string => hash(text, 0).toString(36).padStart(CHECK_LENGTH, '0');

export function writeToken(puzzle: string, link: Link): string {
  const values = FIELDS.map((name) => link[name] ?? '');
  while (values.at(-1) === '') values.pop();
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(values)), (byte) => String.fromCharCode(byte));
  const payload = btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const checked = `${VERSION}${puzzle}_${payload}`;
  return checked + checksumOf(checked);
}

/** Chat programs take punctuation after a link for part of it. */
const tokenIn = (text: string): string => /^[\w-]*/.exec(text)?.[0].replace(/[_-]+$/, '') ?? '';

/** The puzzle that a link seems to be for, even if it is damaged. `text` is all that follows `shoal=`. */
export const puzzleIn = (text: string): string | null | undefined =>
  text.startsWith('1&') ? new URLSearchParams(text).get('puzzle') : /^\d+([a-z][a-z\d-]*)_/.exec(text)?.[1];

export function isIntact(text: string): boolean {
  const token = tokenIn(text);
  if (token === '1') return /&beat=./.test(text);
  return token.slice(-CHECK_LENGTH) === checksumOf(token.slice(0, -CHECK_LENGTH));
}

/** The first version was a list of fields, with the score to beat last. */
function readFields(text: string): Link {
  const fields = new URLSearchParams(text);
  const number = (name: string): number | undefined => (fields.has(name) ? Number(fields.get(name)) : undefined);
  const json = (name: string): Options | undefined => {
    try {
      return JSON.parse(fields.get(name) ?? 'null') ?? undefined;
    } catch {
      throw new RangeError(`${name} must be a JSON object`);
    }
  };
  const deal = {
    level: number('level'),
    seed: fields.get('seed') ?? undefined,
    options: json('options'),
    setup: json('setup'),
    goal: json('goal'),
  };
  demand(fields.has('rules') && (fields.has('challenge') || fields.has('level')), 'it', 'name its rules and its level');
  return { ...deal, rules: number('rules'), challenge: number('challenge'), beat: parseInt(fields.get('beat') ?? '') };
}

/** It throws a `RangeError` that names what is wrong. */
export function readToken(text: string): Link {
  const token = tokenIn(text);
  demand(isIntact(text), 'it', 'be whole, and it has been cut short or changed');
  if (token === '1') return readFields(text);
  demand(/^\d+/.exec(token)?.[0] === VERSION, 'its version', `be ${VERSION}; a newer script may open it`);
  const payload = token
    .slice(token.indexOf('_') + 1, -CHECK_LENGTH)
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  const values: unknown = JSON.parse(
    new TextDecoder().decode(Uint8Array.from(atob(payload), (char) => char.charCodeAt(0))),
  );
  demand(Array.isArray(values), 'it', 'hold a list');
  return Object.fromEntries(
    FIELDS.map((name, index) => [name, values[index] === '' ? undefined : values[index]]),
  ) as unknown as Link;
}
