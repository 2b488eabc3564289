/** Collects what a host sets between two updates, so that however many settings change, the engine is told once. */
import { canonical } from '../../core/json.js';
import type { Playbook } from '../../core/playbook.js';
import type { Rules } from '../../core/rules.js';
import { causeOf, quote } from '../../core/shape.js';
import { dateIn } from '../../engine/calendar.js';
import { withoutTouched } from '../../engine/reconcile.js';
import { type GameChoice, optionsOf, plainChoice } from '../../engine/settings.js';
import { attributeOf, type Reader, readersFor, textOf, type Values } from './readers.js';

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

  constructor(playbook: Playbook) {
    this.#rules = playbook.rules;
    this.#readers = readersFor(playbook);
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

  /** The values that the properties show: the host's, under whatever the engine has adopted and the host not set since. */
  merged(adopted: Partial<GameChoice>): Values {
    return { ...this.#values, ...withoutTouched(this.#rules, adopted, [...this.#touched]) } as Values;
  }

  set(name: string, given: unknown): void {
    const content = contentOf(given);
    const [value, allowed] = this.#readers[name](given);
    if (this.#nonsense.has(name) && this.#nonsense.get(name) === (allowed ? content : contentOf(value))) return;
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
  take(adopted: Partial<GameChoice>, moment: number): SettingsUpdate {
    this.#checkTogether(adopted, moment);
    const [settings, taken, touched] = [this.#values, this.#taken, [...this.#touched]];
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

  /** Some values can be judged only beside the others. */
  #checkTogether(adopted: Partial<GameChoice>, moment: number): void {
    const values = this.merged(adopted);
    const { setup, difficulty, date, timeZone, timeLimit, clockSpeed, seed } = values;
    const set = (...names: string[]): boolean => names.some((name) => this.#touched.has(name));
    try {
      if (setup) this.#rules.start({ difficulty, setup, options: optionsOf(this.#rules, values), seed: '' });
    } catch (error) {
      this.#reject('setup', causeOf(error), null);
    }
    if (date && set('date') && date > dateIn(timeZone, moment)) {
      this.#reject('date', `date must not be in the future, as ${quote(date)} is`, this.#taken?.date ?? null);
    } else if (date && set('date') && seed !== 'daily') this.#faults.set('date', 'date must go with seed="daily"');
    if (timeLimit && (clockSpeed ?? 1) !== 1 && set('timeLimit', 'clockSpeed')) {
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
