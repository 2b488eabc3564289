/** The game that is ranked, and the calendar that it runs on. All days are UTC. */
import { dailySeed } from 'shoal-puzzles/core';

/** `rules` is pinned, so that an update of the package never puts scores of two sets of rules in one table. */
export const GAME = { puzzle: 'mackerel', difficulty: 1, rules: 1 };

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;

/** @type {(time: number) => string} */
export const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * When a day's table closes. A game that was begun before midnight may be handed in for an hour after it.
 * @type {(day: string) => number}
 */
export const closingOf = (day) => Date.parse(day) + DAY + HOUR;

/**
 * The day that has this seed, if its table is open.
 * @type {(seed: string | null, now: number) => string | undefined}
 */
export const openDay = (seed, now) => [dayAt(now), dayAt(now - HOUR)].find((day) => dailySeed(day) === seed);

/**
 * The Monday and the Sunday of a day's week.
 * @type {(day: string) => [string, string]}
 */
export function weekOf(day) {
  const monday = Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * DAY;
  return [dayAt(monday), dayAt(monday + 6 * DAY)];
}
