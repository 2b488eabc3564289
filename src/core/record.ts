/** The record of a game, and reading one from untrusted input. The limits are checked first, before any costly work. */
import type { Goal } from './goal.js';
import { byteLength } from './json.js';
import { MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_SEED } from './limits.js';
import { type Move, type Options, type Refusal, refusal } from './rules.js';
import { excessIn } from './scan.js';
import { causeOf, demand, isObject, list, object, oneOf, optional, type Shape, text } from './shape.js';

/** The format that is written. Format 1 has the same fields but for `goal`, and opens too. */
export const FORMAT = 2;
export const ASSISTS = ['undo', 'hint', 'untimed'] as const;
export type Assist = (typeof ASSISTS)[number];

/** A saved game, a replay and the proof of a score. */
export interface GameRecord<M extends Move = Move> {
  /** The version of this layout. */
  format: number;
  puzzle: string;
  /** The version of the puzzle's rules and deals. */
  rules: number;
  difficulty: number;
  seed: string;
  options: Options;
  setup?: object;
  goal?: Goal;
  assists: Assist[];
  moves: M[];
  score: number;
}

export const TOO_LARGE = /* @__PURE__ */ refusal('too-large', 'A record is limited to 4 MB.');
export const TOO_MANY_MOVES = /* @__PURE__ */ refusal('too-many-moves', 'A record is limited to 50,000 moves.');
const TOO_DEEP = /* @__PURE__ */ refusal('too-deep', `A record is limited to ${MAX_DEPTH} levels of nesting.`);
const LONG_SEED = /* @__PURE__ */ refusal('seed-too-long', `A seed is limited to ${MAX_SEED} characters.`);

/** An object's JSON. It gives up as soon as it is past a limit, however large or circular the object is. */
function writeOut(input: unknown): string | Refusal {
  let budget = MAX_BYTES;
  const open: unknown[] = [];
  try {
    if (isObject(input) && Array.isArray(input.moves) && input.moves.length > MAX_MOVES) return TOO_MANY_MOVES;
    const json = JSON.stringify(input, function (this: unknown, key, value: unknown) {
      while (open.length && open.at(-1) !== this) open.pop();
      if (value && typeof value === 'object') open.push(value);
      budget -= 2 + (typeof value === 'string' ? value.length : 0) + (Array.isArray(this) ? 0 : key.length);
      demand(budget > 0 && open.length <= MAX_DEPTH, 'record', 'be smaller');
      return value;
    });
    return json ?? 'null';
  } catch (error) {
    if (budget <= 0) return TOO_LARGE;
    return open.length > MAX_DEPTH ? TOO_DEEP : refusal('bad-record', `The record is not JSON data: ${causeOf(error)}`);
  }
}

const anyObject: Shape<Options> = (value, path) => {
  demand(isObject(value), path, 'be an object');
  return value as Options;
};

const whole: Shape<number> = (value, path) => {
  demand(Number.isSafeInteger(value), path, 'be a whole number');
  return value as number;
};

/** The puzzle's own rules read the options, the setup, the goal and the moves. */
function recordShape(): Shape<GameRecord> {
  return object<GameRecord>({
    format: whole,
    puzzle: text(/^/, 'text'),
    rules: whole,
    difficulty: whole,
    seed: text(/^/, 'text'),
    options: anyObject,
    setup: (value, path) => optional(anyObject)(value ?? undefined, path),
    goal: (value, path) => optional(anyObject)(value ?? undefined, path),
    assists: list(oneOf(ASSISTS), 0, ASSISTS.length),
    moves: list((move) => move as Move, 0, MAX_MOVES),
    score: whole,
  });
}

/** A private copy of a record, from an object or from JSON text. It never throws. */
export function readRecord(input: unknown): { ok: true; record: GameRecord } | Refusal {
  const json = typeof input === 'string' ? input.replace(/^\ufeff/, '') : writeOut(input);
  if (typeof json !== 'string') return json;
  if (json.length > MAX_BYTES || (json.length * 3 > MAX_BYTES && byteLength(json) > MAX_BYTES)) return TOO_LARGE;
  const excess = excessIn(json);
  if (excess === 'depth') return TOO_DEEP;
  if (excess === 'moves') return TOO_MANY_MOVES;
  if (excess) return refusal('bad-record', `The record holds more ${excess} than any game can.`);

  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    // An engine's own message quotes the input, which may be hostile.
    const place = /position \d+/.exec(causeOf(error));
    return refusal(
      'bad-json',
      json.trim() ? `The text is not JSON${place ? ` at ${place}` : ''}.` : 'The text is empty.',
    );
  }
  if (isObject(value)) {
    const { format, seed } = value;
    if (typeof format === 'number' && format !== 1 && format !== FORMAT) {
      return refusal('unknown-format', `This version reads formats 1 and 2, and the record has format ${format}.`);
    }
    if (typeof seed === 'string' && seed.length > MAX_SEED) return LONG_SEED;
  }
  try {
    return { ok: true, record: recordShape()(value, 'record') };
  } catch (error) {
    return refusal('bad-record', causeOf(error));
  }
}
