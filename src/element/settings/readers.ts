/** Reads attributes and properties as people type them. */
import { canonical } from '../../core/json.js';
import { MAX_MOVES, MAX_SEED } from '../../core/limits.js';
import { clamp } from '../../core/lists.js';
import type { Playbook } from '../../core/playbook.js';
import { isObject } from '../../core/shape.js';
import { dateIn, isDate } from '../../engine/calendar.js';
import type { Settings } from '../../engine/settings.js';
import { type Palette, PALETTES } from '../../kit/paint/theme.js';

export type ThemeName = 'auto' | 'light' | 'dark' | 'inherit';

/** All that a host can set: what the engine acts on, and what only the element does. */
export interface Values extends Settings {
  readonly theme: ThemeName;
  readonly palette: Palette;
  readonly animationSpeed: number;
  readonly sound: boolean;
  readonly chrome: 'full' | 'none';
  readonly picker: boolean;
  readonly shareUrl: string | null;
}

/**
 * Returns the value and, if what was given made no sense, what is allowed. Nothing given means the default. Where there is
 * no sensible fallback the value is `undefined`, and the setting stays as it was.
 */
export type Reader = (given: unknown) => [value: unknown, allowed?: string];

const CHALLENGES = 12;

const unset = (given: unknown): boolean => given === null || given === undefined;
export const textOf = (given: unknown): string | undefined =>
  ['string', 'number', 'boolean'].includes(typeof given) ? String(given) : undefined;
const trimmed = (given: unknown): string | undefined => (unset(given) ? '' : textOf(given)?.trim());
const wordOf = (given: unknown): string | undefined => trimmed(given)?.toLowerCase();

const toggle =
  (name: string, fallback: boolean = false): Reader =>
  (given) => {
    const word = unset(given) ? String(fallback) : (wordOf(given) ?? '?');
    if (['', name, 'true', 'on', 'yes', '1'].includes(word)) return [true];
    return ['false', 'off', 'no', '0'].includes(word) ? [false] : [fallback, 'be true or false'];
  };

const choice =
  (choices: readonly string[], fallback: string | null): Reader =>
  (given) => {
    const word = wordOf(given) ?? '?';
    return !word || choices.includes(word) ? [word || fallback] : [fallback, `be one of ${choices.join(', ')}`];
  };

/** A number that falls back to the nearest one allowed. */
const amount =
  (min: number, max: number, fallback: number | null, whole: boolean): Reader =>
  (given) => {
    const word = wordOf(given);
    if (word === '') return [fallback];
    const number = Number(word);
    const value = Number.isNaN(number) ? fallback : clamp(whole ? Math.round(number) : number, min, max);
    return value === number ? [value] : [value, `be a ${whole ? 'whole ' : ''}number from ${min} to ${max}`];
  };

/** Text that `read` makes a value of, or throws for. */
const strict =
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

const count = (max: number): Reader =>
  strict(`be a whole number from 1 to ${max}`, (text) => {
    const number = Number(text);
    return Number.isInteger(number) && number >= 1 && number <= max ? number : undefined;
  });

const seed: Reader = (given) => {
  const text = trimmed(given);
  return text === undefined || text.length > MAX_SEED
    ? [null, `be text of at most ${MAX_SEED} characters`]
    : [text || null];
};

const persist: Reader = (given) => {
  const text = unset(given) ? 'false' : trimmed(given);
  if (text === undefined) return [null, 'be text'];
  return [text === 'false' ? null : given === true ? '' : text];
};

const setup: Reader = (given) => {
  if (wordOf(given) === '') return [null];
  try {
    const copy: unknown = JSON.parse(typeof given === 'string' ? given : JSON.stringify(given));
    // Comparing it later must not overflow the stack.
    if (copy === null || (isObject(copy) && canonical(copy))) return [copy];
  } catch {
    // It is reported below.
  }
  return [null, 'be a JSON object'];
};

const address = strict('be an http or https address', (text) =>
  /^https?:$/.test(new URL(text, 'https://page.invalid').protocol) ? text : undefined,
);

/** A bare `share-url` links to the page itself. */
const shareUrl: Reader = (given) => (!unset(given) && wordOf(given) === '' ? [''] : address(given));

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A reader for each setting of a puzzle, by the name of its property. */
export function readersFor({ rules, guidance }: Playbook): Record<string, Reader> {
  const readers: Record<string, Reader> = {
    difficulty: amount(1, rules.maxDifficulty, 1, true),
    seed,
    setup,
    target: count(Number.MAX_SAFE_INTEGER),
    moveLimit: count(MAX_MOVES),
    timeLimit: count(86_400),
    challenge: count(CHALLENGES),
    date: strict('be a date such as 2027-01-31', (text) => (isDate(text) ? text : undefined)),
    timeZone: strict('be a time zone such as Europe/Paris', (text) => dateIn(text, 0) && text),
    attempts: count(1000),
    persist,
    shareUrl,
    theme: choice(['light', 'dark', 'auto', 'inherit'], 'auto'),
    palette: choice(PALETTES, 'classic'),
    chrome: choice(['full', 'none'], 'full'),
    animationSpeed: amount(0.25, 4, 1, false),
    clockSpeed: amount(0.25, 2, null, false),
    autopause: toggle('autopause', true),
    ...(guidance && { guidance: choice(guidance.levels, null) }),
  };
  for (const name of ['paused', 'untimed', 'practice', 'tutorial', 'sound', 'picker']) readers[name] = toggle(name);
  for (const [name, spec] of Object.entries(rules.options)) {
    readers[name] =
      'choices' in spec ? choice(spec.choices, spec.default) : amount(spec.min, spec.max, spec.default, true);
  }
  return readers;
}
