/** What a host can set, once it has been read and checked. */
import type { Options, Rules } from '../core/rules.js';

/** The settings that say which game is played. A puzzle's own options stand beside them, each under its name. */
export interface GameChoice {
  readonly difficulty: number;
  /** `daily` stands for the day's seed, and `null` for a random one. */
  readonly seed: string | null;
  readonly setup: object | null;
  readonly target: number | null;
  readonly moveLimit: number | null;
  readonly timeLimit: number | null;
  /** From 1. A challenge brings its own level, seed, options, setup and goal. */
  readonly challenge: number | null;
  /** With `seed: 'daily'`, the day of the archive that is played. */
  readonly date: string | null;
  /** The version of the rules. Only a shared link sets it. */
  readonly rules?: number | null;
  readonly [option: string]: unknown;
}

export interface Settings extends GameChoice {
  readonly timeZone: string | null;
  readonly attempts: number | null;
  readonly persist: string | null;
  readonly paused: boolean;
  readonly untimed: boolean;
  readonly practice: boolean;
  readonly tutorial: boolean;
  readonly autopause: boolean;
  /** `null` is the puzzle's own default, as it is for `guidance`. */
  readonly clockSpeed: number | null;
  readonly guidance: string | null;
}

/** The choice that an element with no attributes makes. */
export function plainChoice({ options }: Rules): GameChoice {
  const defaults = Object.fromEntries(Object.entries(options).map(([name, spec]) => [name, spec.default]));
  const none = { seed: null, setup: null, target: null, moveLimit: null, timeLimit: null, challenge: null, date: null };
  return { difficulty: 1, ...none, rules: null, ...defaults };
}

export const optionsOf = ({ options }: Rules, choice: GameChoice): Options =>
  Object.fromEntries(Object.keys(options).map((name) => [name, choice[name]])) as Options;
