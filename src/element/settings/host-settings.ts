/** Collects what a host sets between two updates, so that however many settings change, the engine is told once. */
import { canonical } from '../../core/json.js';
import { valueOf } from '../../core/lazy.js';
import type { Rules } from '../../core/rules.js';
import { causeOf, quote } from '../../core/shape.js';
import { dateIn } from '../../engine/calendar.js';
import { dealOf } from '../../engine/identity.js';
import { type GameChoice, plainChoice, withoutTouched } from '../../engine/settings.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { attributeOf, type Reader, textOf } from './readers.js';
import { readersFor, type Values } from './table.js';

export interface SettingsUpdate {
  readonly settings: Values;
  readonly touched: string[];
  /** The choice of game has changed only because a value made no sense. */
  readonly faulty: boolean;
  readonly errors: { code: string; reason: string }[];
  /** The record that `saved` is waiting to load. */
  readonly saved: unknown;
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
  readonly #puzzle: Puzzle;
  readonly #rules: Rules;
  readonly #readers: Record<string, Reader>;
  #values: Values;
  /** The values at the last update. */
  #taken?: Values;
  readonly #touched = new Set<string>();
  /** What was last given for each setting that made no sense, so that a host which renders again is told once. */
  readonly #nonsense = new Map<string, unknown>();
  /** Why they made no sense. One that is put right before the next update is never reported. */
  readonly #faults = new Map<string, string>();
  #saved: { given: unknown; content: unknown; waiting: boolean } = { given: null, content: null, waiting: false };

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#rules = puzzle.rules;
    this.#readers = readersFor(puzzle);
    this.#values = Object.fromEntries(
      Object.entries(this.#readers).map(([name, read]) => [name, read(null)[0]]),
    ) as Values;
  }

  get values(): Values {
    return this.#values;
  }

  get saved(): unknown {
    return this.#saved.given;
  }

  /** Whether there is anything to take. */
  get changed(): boolean {
    return !this.#taken || this.#touched.size + this.#faults.size > 0 || this.#saved.waiting;
  }

  /** The values that the properties show: the host's, under whatever has been chosen in their place and the host not set since. */
  merged(chosen: Partial<GameChoice>): Values {
    return { ...this.#values, ...withoutTouched(this.#rules, chosen, [...this.#touched]) } as Values;
  }

  set(name: string, given: unknown): void {
    const content = contentOf(given);
    const [value, allowed] = this.#readers[name](given);
    if (this.#nonsense.has(name) && this.#nonsense.get(name) === (allowed ? content : contentOf(value))) return;
    // A framework hands over an equal object at every render, and that must not undo the player's choice of game.
    if (value && typeof given === 'object' && canonical(value) === canonical(this.#values[name])) return;
    if (value !== undefined) this.#write(name, value);
    if (allowed) {
      this.#nonsense.set(name, content);
      this.#faults.set(name, `${attributeOf(name)} must ${allowed}, not ${quote(textOf(given) ?? typeof given)}`);
    } else {
      this.#nonsense.delete(name);
      this.#faults.delete(name);
    }
  }

  setSaved(given: unknown): void {
    const content = contentOf(given);
    const waiting = content === this.#saved.content ? this.#saved.waiting : content !== null;
    this.#saved = { given: given ?? null, content, waiting };
  }

  /** Hands over what has been set since the last time. `moment` is the device's time. */
  take(chosen: Partial<GameChoice>, moment: number): SettingsUpdate {
    this.#checkDeal(chosen);
    this.#checkChallenge();
    this.#checkTimes(chosen, moment);
    const settings = this.#values;
    const taken = this.#taken;
    const touched = [...this.#touched];
    const choices = touched.filter((name) => name in plainChoice(this.#rules));
    const meant = choices.some(
      (name) => !this.#faults.has(name) && canonical(settings[name]) !== canonical(taken?.[name]),
    );
    const faulty = this.#faults.has('setup') || (!meant && choices.some((name) => this.#faults.has(name)));
    const errors = [...this.#faults].map(([name, reason]) => ({
      code: name === 'setup' ? 'bad-setup' : 'bad-attribute',
      reason,
    }));
    const saved = this.#saved.waiting ? this.#saved.content : undefined;
    this.#taken = settings;
    this.#saved = { ...this.#saved, waiting: false };
    this.#touched.clear();
    this.#faults.clear();
    return { settings, touched, faulty, errors, saved };
  }

  #wasSet(...names: string[]): boolean {
    return names.some((name) => this.#touched.has(name));
  }

  /** A level, the options and a setup can be judged only together, by dealing them. What is at fault is dropped. */
  #checkDeal(chosen: Partial<GameChoice>): void {
    const { rules, setup, dealing } = this.merged(chosen);
    if (!rules && !setup && dealing !== 'closed') return;
    try {
      this.#rules.start({ ...dealOf(this.#rules, this.merged(chosen)), goal: null, seed: '' });
    } catch (error) {
      const reason = causeOf(error);
      const option = /^options\.(\w+)/.exec(reason)?.[1];
      if (reason.startsWith('difficulty')) this.#reject('difficulty', reason, 1);
      else if (option) this.#reject(option, reason, null);
      else if (setup) this.#reject('setup', reason, null);
      else if (dealing === 'closed') this.#reject('dealing', `dealing="closed" needs a setup: ${reason}`, null);
      else throw error;
      if (dealing === 'closed' && !this.#values.setup) this.#write('dealing', null);
      this.#checkDeal(chosen);
    }
  }

  /** A list of challenges that has not arrived yet is checked when it does. */
  #checkChallenge(): void {
    const { challenge, challenges } = this.#values;
    const { daily, challenges: own = { list: [] } } = this.#puzzle;
    const count = (challenges ?? valueOf(own)?.list)?.length ?? Infinity;
    if (!challenge || !this.#wasSet('challenge', 'challenges') || (challenge === 'daily' ? daily : challenge <= count))
      return;
    const allowed = [daily && 'daily', count && `a whole number from 1 to ${count}`].filter(Boolean).join(', or ');
    const before = this.#wasSet('challenges') ? null : this.#taken?.challenge;
    this.#reject('challenge', `challenge must be ${allowed || 'left out'}, not "${challenge}"`, before ?? null);
  }

  #checkTimes(chosen: Partial<GameChoice>, moment: number): void {
    const { date, timeZone, timeLimit, clockSpeed, seed, challenge } = this.merged(chosen);
    if (date && this.#wasSet('date')) {
      const reason = `date must not be in the future, as ${quote(date)} is`;
      if (date > dateIn(timeZone, moment)) this.#reject('date', reason, this.#taken?.date ?? null);
      else if (seed !== 'daily' && challenge !== 'daily')
        this.#faults.set('date', 'date must go with challenge="daily" or seed="daily"');
    }
    if (timeLimit && (clockSpeed ?? 1) !== 1 && this.#wasSet('timeLimit', 'clockSpeed')) {
      this.#faults.set('clockSpeed', `clock-speed must be 1 with a time-limit, not ${clockSpeed}`);
    }
  }

  #reject(name: string, reason: string, fallback: unknown): void {
    this.#nonsense.set(name, contentOf(this.#values[name]));
    this.#faults.set(name, reason);
    this.#write(name, fallback);
  }

  #write(name: string, value: unknown): void {
    this.#values = { ...this.#values, [name]: value };
    this.#touched.add(name);
  }
}
