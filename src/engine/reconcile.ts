/** Compares the settings before and after a host's update, and says what must follow. It changes nothing itself. */
import { canonical } from '../core/json.js';
import type { Rules } from '../core/rules.js';
import { type GameChoice, plainChoice, type Settings } from './settings.js';

export interface Differences {
  /** Another game is asked for. */
  readonly game: boolean;
  /** Things are to be stored under another key. */
  readonly storage: boolean;
  readonly lesson: 'open' | 'close' | undefined;
}

export function reconcile(rules: Rules, before: Settings, after: Settings): Differences {
  const names = [...Object.keys(plainChoice(rules)), ...(after.seed === 'daily' ? ['timeZone'] : [])];
  return {
    game: names.some((name) => canonical(before[name] ?? null) !== canonical(after[name] ?? null)),
    storage: before.persist !== after.persist,
    lesson: before.tutorial === after.tutorial ? undefined : after.tutorial ? 'open' : 'close',
  };
}

/**
 * A loaded record, a shared link and the picker each lay their own choice over the host's settings. This is what is left
 * of that choice once the host has set these names again, since the later word wins.
 */
export function withoutTouched(
  rules: Rules,
  adopted: Partial<GameChoice>,
  touched: readonly string[],
): Partial<GameChoice> {
  const choosesGame = touched.some((name) => name in plainChoice(rules));
  // An adopted challenge would hide any level or seed that the host has just set.
  const stays = (name: string): boolean => !touched.includes(name) && !(choosesGame && name === 'challenge');
  return Object.fromEntries(Object.entries(adopted).filter(([name]) => stays(name)));
}
