/** What a host can set, once it has been read and checked. */
import type { Challenge } from '../core/challenge.js';
import type { Assist } from '../core/record.js';
import type { Rules } from '../core/rules.js';

/** The settings that say which game is played. A puzzle's own options stand beside them, each `null` for its default. */
export interface GameChoice {
  readonly difficulty: number;
  /** `daily` stands for the day's seed, and `null` for a random one. */
  readonly seed: string | null;
  readonly setup: object | null;
  readonly target: number | null;
  readonly moveLimit: number | null;
  readonly timeLimit: number | null;
  /** A number from 1, or the puzzle of the day. A challenge brings its own level, seed, options, setup and goal. */
  readonly challenge: number | 'daily' | null;
  /** The day of a daily game. With `null` it is today. */
  readonly date: string | null;
  /** The version of the rules. With `null` it is the newest. */
  readonly rules: number | null;
  readonly [option: string]: unknown;
}

/** A challenge of a host's own set has its words with it. One of the puzzle's has them among its messages. */
export type TitledChallenge = Challenge & {
  readonly title?: string;
  readonly note?: string;
  /** The version of the rules that it was made for. Left out, it is 1. */
  readonly rules?: number;
};

export interface Settings extends GameChoice {
  /** The host's own set, as it was given. It is checked when it is first used. */
  readonly challenges: readonly object[] | null;
  readonly timeZone: string | null;
  readonly attempts: number | null;
  readonly persist: string | null;
  readonly shareUrl: string | null;
  readonly picker: boolean;
  readonly sound: boolean;
  readonly paused: boolean;
  readonly untimed: boolean;
  readonly practice: boolean;
  readonly tutorial: boolean;
  readonly autopause: boolean;
  /** The assists that the player may turn on. With `null` there is no limit. */
  readonly assists: readonly Assist[] | null;
  /** `null` is the puzzle's own default. */
  readonly clockSpeed: number | null;
}

/** The options of every version of a puzzle's rules. Where two versions share a name, the newer one's is given. */
export function allOptions(rules: Rules): Rules['options'] {
  const options = {};
  for (let version = 1; version <= rules.version; version++) Object.assign(options, rules.at(version).options);
  return options;
}

/** The choice that an element with no attributes makes. */
export function plainChoice(rules: Rules): GameChoice {
  const names = ['seed', 'setup', 'target', 'moveLimit', 'timeLimit', 'challenge', 'date', 'rules'];
  const unset = [...names, ...Object.keys(allOptions(rules))].map((name) => [name, null]);
  return { ...Object.fromEntries(unset), difficulty: 1 } as GameChoice;
}

/**
 * A loaded record, a shared link and the picker each lay their own choice over the host's settings. This is what is left
 * of that choice once the host has set these names again, since the later word wins.
 */
export function withoutTouched(rules: Rules, chosen: Partial<GameChoice>, touched: string[]): Partial<GameChoice> {
  const plain = plainChoice(rules);
  // A chosen challenge would hide any level or seed that the host has just set.
  if (chosen.challenge && touched.some((name) => name in plain)) return {};
  return Object.fromEntries(Object.entries(chosen).filter(([name]) => !touched.includes(name)));
}

/** Those of some settings that say which game is played. */
export const choiceIn = (rules: Rules, settings: GameChoice): GameChoice =>
  Object.fromEntries(Object.keys(plainChoice(rules)).map((name) => [name, settings[name]])) as GameChoice;
