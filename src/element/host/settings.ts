/** Reads attributes and properties as people type them, and keeps what they mean. */
import { canonical } from '../../core/json.js';
import { MAX_SEED } from '../../core/limits.js';
import { clamp } from '../../core/lists.js';
import type { Options, Rules, Settings } from '../../core/rules.js';
import { isObject, quote } from '../../core/shape.js';
import { type Palette, PALETTES } from '../board/theme.js';

export type ThemeName = 'auto' | 'light' | 'dark';

export interface Values {
  difficulty: number;
  seed: string | null;
  setup: object | null;
  paused: boolean;
  untimed: boolean;
  practice: boolean;
  tutorial: boolean;
  persist: string | null;
  theme: ThemeName;
  palette: Palette;
  animationSpeed: number;
  sound: boolean;
  [option: string]: unknown;
}

/** Returns the value and, if what was given made no sense, what is allowed. Nothing given means the default. */
type Reader = (given: unknown) => [value: unknown, allowed?: string];

const unset = (given: unknown): boolean => given === null || given === undefined;
const textOf = (given: unknown): string | undefined =>
  ['string', 'number', 'boolean'].includes(typeof given) ? String(given) : undefined;
const wordOf = (given: unknown): string | undefined => (unset(given) ? '' : textOf(given)?.trim().toLowerCase());

const toggle =
  (name: string): Reader =>
  (given) => {
    const word = unset(given) ? 'false' : (wordOf(given) ?? '?');
    if (['', name, 'true', 'on', 'yes', '1'].includes(word)) return [true];
    return ['false', 'off', 'no', '0'].includes(word) ? [false] : [false, 'be true or false'];
  };

const choice =
  (choices: readonly string[], fallback: string): Reader =>
  (given) => {
    const word = wordOf(given) ?? '?';
    return !word || choices.includes(word) ? [word || fallback] : [fallback, `be one of ${choices.join(', ')}`];
  };

const amount =
  (min: number, max: number, fallback: number, whole: boolean): Reader =>
  (given) => {
    const word = wordOf(given);
    const number = word === '' ? fallback : Number(word);
    const value = Number.isNaN(number) ? fallback : clamp(whole ? Math.round(number) : number, min, max);
    return value === number ? [value] : [value, `be a ${whole ? 'whole ' : ''}number from ${min} to ${max}`];
  };

const seed: Reader = (given) => {
  const text = unset(given) ? '' : textOf(given)?.trim();
  return text === undefined || text.length > MAX_SEED
    ? [null, `be text of at most ${MAX_SEED} characters`]
    : [text || null];
};

const persist: Reader = (given) => {
  const text = unset(given) ? 'false' : textOf(given)?.trim();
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

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function readersFor({ maxDifficulty, options }: Rules): Record<string, Reader> {
  const readers: Record<string, Reader> = {
    difficulty: amount(1, maxDifficulty, 1, true),
    seed,
    setup,
    persist,
    theme: choice(['light', 'dark', 'auto'], 'auto'),
    palette: choice(PALETTES, 'classic'),
    animationSpeed: amount(0.25, 4, 1, false),
  };
  for (const name of ['paused', 'untimed', 'practice', 'tutorial', 'sound']) readers[name] = toggle(name);
  for (const [name, spec] of Object.entries(options)) {
    readers[name] =
      'choices' in spec ? choice(spec.choices, spec.default) : amount(spec.min, spec.max, spec.default, true);
  }
  return readers;
}

/** A value's content as text, for telling whether it is the same as the last. */
function contentOf(given: unknown): unknown {
  try {
    return typeof given === 'object' && given ? canonical(given) : (textOf(given) ?? null);
  } catch {
    return given;
  }
}

export class HostSettings {
  readonly values = {} as Values;
  /** The last value of `saved`. */
  saved: unknown = null;
  /** Whether anything has been set since the session last looked. */
  changed = true;
  readonly #readers: Record<string, Reader>;
  readonly #options: string[];
  readonly #complain: (code: string, reason: string) => void;
  /** What was last given for each setting that made no sense, so that a host which renders again is told once. */
  readonly #given = new Map<string, unknown>();
  readonly #faulty = new Set<string>();
  /** Why they made no sense, until the host is told. One that is put right before the next update is never reported. */
  readonly #untold = new Map<string, string>();
  #pendingSaved: unknown;
  #meant = false;

  constructor(rules: Rules, complain: (code: string, reason: string) => void) {
    this.#readers = readersFor(rules);
    this.#options = Object.keys(rules.options);
    this.#complain = complain;
    for (const [name, read] of Object.entries(this.#readers)) [this.values[name]] = read(null);
  }

  /** The settings that deal a game. The seed is as the host asked for it. */
  get deal(): Partial<Settings> {
    const { values } = this;
    const options = Object.fromEntries(this.#options.map((name) => [name, values[name]])) as Options;
    return { difficulty: values.difficulty, seed: values.seed ?? undefined, options, setup: values.setup ?? undefined };
  }

  /** Returns whether the value changed. */
  set(name: string, given: unknown): boolean {
    const content = contentOf(given);
    if (this.#faulty.has(name) && this.#given.get(name) === content) return false;
    this.#given.set(name, content);
    this.#faulty.delete(name);
    this.#untold.delete(name);
    const [before, deal] = [canonical(this.values[name]), canonical(this.deal)];
    const [value, allowed] = this.#readers[name](given);
    this.values[name] = value;
    this.changed = true;
    if (allowed) this.#fault(name, `${attributeOf(name)} must ${allowed}, not ${quote(textOf(given) ?? typeof given)}`);
    else this.#meant ||= deal !== canonical(this.deal);
    return before !== canonical(value);
  }

  /** Drops a value that turned out to make no sense. */
  reject(name: string, reason: string): void {
    [this.values[name]] = this.#readers[name](null);
    this.#fault(name, reason);
    this.report();
  }

  /** Takes values from a record, without asking for a new game. */
  adopt(values: Partial<Values>): void {
    Object.assign(this.values, values);
    for (const name in values) this.#faulty.delete(name);
    this.#pendingSaved = undefined;
    this.#meant = false;
  }

  setSaved(given: unknown): void {
    const content = contentOf(given);
    this.saved = given ?? null;
    if (this.#given.get('saved') === content) return;
    this.#given.set('saved', content);
    this.#pendingSaved = content;
    this.changed = true;
  }

  /** The record that `saved` is waiting to load. */
  takeSaved(): unknown {
    const saved = this.#pendingSaved;
    this.#pendingSaved = undefined;
    return saved;
  }

  /** Whether a sound value has changed the deal since the last call. */
  takeMeant(): boolean {
    const meant = this.#meant;
    this.#meant = false;
    return meant;
  }

  report(): void {
    for (const [name, reason] of this.#untold) {
      this.#untold.delete(name);
      this.#complain(name === 'setup' ? 'bad-setup' : 'bad-attribute', reason);
    }
  }

  #fault(name: string, reason: string): void {
    this.#faulty.add(name);
    this.#untold.set(name, reason);
  }
}
