/** Reads attributes and properties as people type them. */
import { canonical } from '../../core/json.js';
import { MAX_SEED } from '../../core/limits.js';
import { clamp } from '../../core/lists.js';
import { ASSISTS } from '../../core/record.js';
import { isObject } from '../../core/shape.js';

/**
 * Returns the value and, if what was given made no sense, what is allowed. Nothing given means the default. Where there is
 * no sensible fallback the value is `undefined`, and the setting stays as it was.
 */
export type Reader = (given: unknown) => [value: unknown, allowed?: string];

/** A host's own set holds at most this many challenges. */
const MAX_CHALLENGES = 100;

const unset = (given: unknown): boolean => given === null || given === undefined;
export const textOf = (given: unknown): string | undefined =>
  ['string', 'number', 'boolean'].includes(typeof given) ? String(given) : undefined;
const trimmed = (given: unknown): string | undefined => (unset(given) ? '' : textOf(given)?.trim());
const wordOf = (given: unknown): string | undefined => trimmed(given)?.toLowerCase();

export const toggle =
  (name: string, fallback: boolean = false): Reader =>
  (given) => {
    const word = unset(given) ? String(fallback) : (wordOf(given) ?? '?');
    if (['', name, 'true', 'on', 'yes', '1'].includes(word)) return [true];
    return ['false', 'off', 'no', '0'].includes(word) ? [false] : [fallback, 'be true or false'];
  };

export const choice =
  (choices: readonly string[], fallback: string | null): Reader =>
  (given) => {
    const word = wordOf(given) ?? '?';
    const found = choices.find((each) => each.toLowerCase() === word);
    return !word || found ? [found ?? fallback] : [fallback, `be one of ${choices.join(', ')}`];
  };

/** A number that falls back to the nearest one allowed. */
export const amount =
  (min: number, max: number, fallback: number | null, whole: boolean): Reader =>
  (given) => {
    const word = wordOf(given);
    if (word === '') return [fallback];
    const number = Number(word);
    const value = Number.isNaN(number) ? fallback : clamp(whole ? Math.round(number) : number, min, max);
    return value === number ? [value] : [value, `be a ${whole ? 'whole ' : ''}number from ${min} to ${max}`];
  };

/** Text that `read` makes a value of, or throws for. */
export const strict =
  (allowed: string, read: (text: string) => unknown): Reader =>
  (given) => {
    const text = trimmed(given);
    try {
      const value = text === '' ? null : text && read(text);
      if (value !== undefined) return [value];
    } catch {
      // It is reported below.
    }
    return [undefined, allowed];
  };

function countIn(text: string, max: number = Infinity): number | undefined {
  const number = Number(text);
  return Number.isSafeInteger(number) && number >= 1 && number <= max ? number : undefined;
}

export const count = (max?: number): Reader =>
  strict(`be a whole number from 1 ${max ? `to ${max}` : 'up'}`, (text) => countIn(text, max));

export const challenge = strict('be daily, or a whole number from 1 up', (text) =>
  text.toLowerCase() === 'daily' ? 'daily' : countIn(text),
);

/** A list with spaces or commas between. One that makes no sense allows none, which is the safe side. */
export const assists: Reader = (given) => {
  if (unset(given)) return [null];
  const words = (wordOf(Array.isArray(given) ? given.join() : given) ?? '?').split(/[\s,]+/);
  const isKnown = words.every((word) => ['', 'none', ...ASSISTS].includes(word));
  return isKnown
    ? [ASSISTS.filter((assist) => words.includes(assist))]
    : [[], `be none, or any of ${ASSISTS.join(', ')}`];
};

export const seed: Reader = (given) => {
  const text = trimmed(given);
  return text === undefined || text.length > MAX_SEED
    ? [null, `be text of at most ${MAX_SEED} characters`]
    : [text || null];
};

export const persist: Reader = (given) => {
  const text = unset(given) ? 'false' : trimmed(given);
  if (text === undefined) return [null, 'be text'];
  if (given === true) return [''];
  return [text === 'false' ? null : text];
};

/** A private copy of a value, or of its JSON, if it passes a test. */
const json =
  (allowed: string, holds: (value: unknown) => boolean): Reader =>
  (given) => {
    if (wordOf(given) === '') return [null];
    try {
      const copy: unknown = JSON.parse(typeof given === 'string' ? given.trim() : JSON.stringify(given));
      // Comparing it later must not overflow the stack.
      if (copy === null || (holds(copy) && canonical(copy))) return [copy];
    } catch {
      // It is reported below.
    }
    return [null, allowed];
  };

export const setup = json('be a JSON object', isObject);

export const challenges = json(
  `be a JSON list of 1 to ${MAX_CHALLENGES} objects`,
  (list) => Array.isArray(list) && list.length > 0 && list.length <= MAX_CHALLENGES && list.every(isObject),
);

const address = strict('be an http or https address', (text) =>
  /^https?:$/.test(new URL(text, 'https://page.invalid').protocol) ? text : undefined,
);

/** A bare `share-url` links to the page itself. */
export const shareUrl: Reader = (given) => (!unset(given) && wordOf(given) === '' ? [''] : address(given));

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
