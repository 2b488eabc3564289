/**
 * The days of one daily series, and the streaks that they make. The device's clock may jump either way, so no count is
 * ever reset: every run of days in a row is kept, and a streak is worked out from the runs when it is asked for.
 */
import { dayNumber } from '../engine/calendar.js';
import type { Result } from '../engine/history.js';
import type { Series } from '../engine/identity.js';

/** A whole game's first result or, in the puzzle of the day, the most stars and the try on which they were won. */
export interface DayResult extends Result {
  readonly stars?: number;
  readonly try?: number;
}

/** The tries at one day's puzzle. */
export interface Tries {
  readonly scores: number[];
  /** The best line has been shown, or no attempt is left, so the day's result is final. */
  readonly closed?: boolean;
}

/** Days in a row, as the numbers of the first and the last. */
export type Run = [first: number, last: number];

export interface Diary {
  readonly days: Record<string, DayResult>;
  readonly runs: Run[];
  readonly tries?: Record<string, Tries>;
  /** The latest date whose game has been begun. */
  readonly begun?: string;
}

/** A player's results. */
export interface PuzzleStats {
  /** The best score, or `null` before the first. */
  best: number | null;
  played: number;
  streak: number;
  longestStreak: number;
  /** The result of each day that was finished, by its date. */
  days: Record<string, DayResult>;
}

export const EMPTY_DIARY: Diary = { days: {}, runs: [] };

export const diaryName = (puzzle: string, series: Series): string =>
  `${puzzle}:${series === 'game' ? 'days' : 'puzzles'}:`;

/** In order, with the runs that touch or overlap made one. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of [...runs].sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

/** A streak is alive until a whole day has been missed. */
export function summarize({ days, runs }: Diary, today: string): PuzzleStats {
  // Tomorrow counts, as a friend's day may begin before the player's. Days beyond it do not count yet.
  const tomorrow = dayNumber(today) + 1;
  const past = runs.filter(([first]) => first <= tomorrow);
  const lengths = past.map(([first, last]) => Math.min(last, tomorrow) - first + 1);
  const isAlive = (past.at(-1)?.[1] ?? -Infinity) >= tomorrow - 2;
  const scores = Object.values(days).map(({ score }) => score);
  return {
    best: scores.length ? Math.max(...scores) : null,
    played: scores.length,
    streak: isAlive ? lengths[lengths.length - 1] : 0,
    longestStreak: Math.max(0, ...lengths),
    days: structuredClone(days),
  };
}

/** A day's puzzle is done once it has earned a star, or its result is final. */
export function stateOfDay({ days, tries, begun }: Diary, date: string): 'new' | 'begun' | 'done' {
  const result = days[date];
  if ((result && result.stars !== 0) || tries?.[date]?.closed) return 'done';
  return result || tries?.[date] || begun === date ? 'begun' : 'new';
}
