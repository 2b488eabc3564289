/**
 * The daily games that were finished, and the streaks that they make. The device's clock may jump either way, so no
 * count is ever reset: every run of days in a row is kept, and a streak is worked out from the runs when it is asked for.
 */
import { list, object, tuple } from '../../core/shape.js';
import { dateOf, dayNumber } from '../calendar.js';
import { date, result, type Result, table, whole } from './shapes.js';
import type { Store } from './store.js';

/** Days in a row, as the numbers of the first and the last. */
type Run = [first: number, last: number];

interface Diary {
  /** Each date's first result. */
  readonly days: Record<string, Result>;
  readonly runs: Run[];
}

/** The older entry, which holds one run: its last date and its length. It is kept up for the scripts that read it. */
interface Streak {
  readonly day: string;
  readonly days: number;
}

const readDiary = (fields: unknown): Diary =>
  object({ days: table(result), runs: list(tuple<Run>(whole, whole), 0, 100_000) })(fields, 'days');
const readStreak = (fields: unknown): Streak => object({ day: date, days: whole })(fields, 'streak');

/** In order, with the runs that touch or overlap made one. */
function merged(runs: readonly Run[]): Run[] {
  const all: Run[] = [];
  for (const [first, last] of [...runs].sort((a, b) => a[0] - b[0])) {
    const previous = all.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else all.push([first, last]);
  }
  return all;
}

const lengthOf = ([first, last]: Run): number => last - first + 1;

export class Days {
  readonly #store: Store;
  readonly #diary: string;
  readonly #streak: string;

  constructor(store: Store, puzzle: string) {
    this.#store = store;
    this.#diary = `${puzzle}:days:`;
    this.#streak = `${puzzle}:streak:`;
  }

  results(): Record<string, Result> {
    return this.#store.read(this.#diary, readDiary)?.days ?? {};
  }

  /** The days in a row up to this one, if it was finished, and otherwise 0. */
  streakOn(day: string): number {
    const number = dayNumber(day);
    const run = this.#runs().find(([first, last]) => first <= number && number <= last);
    return run ? number - run[0] + 1 : 0;
  }

  /** A streak is alive until a whole day has been missed. */
  streaks(today: string): { streak: number; longestStreak: number } {
    const runs = this.#runsUpTo(today);
    const latest = runs.at(-1);
    return {
      streak: latest && latest[1] >= dayNumber(today) - 1 ? lengthOf(latest) : 0,
      longestStreak: Math.max(0, ...runs.map(lengthOf)),
    };
  }

  /** A game from the archive is entered in the calendar, but adds to no streak. */
  finish(day: string, first: Result, today: string, archive: boolean | undefined): void {
    const number = dayNumber(day);
    if (number > dayNumber(today) + 1) return;
    const runs: Run[] = archive ? this.#runs() : [...this.#runs(), [number, number]];
    this.#store.update(this.#diary, readDiary, (old) => ({
      days: { [day]: first, ...old?.days },
      runs: merged([...(old?.runs ?? []), ...runs]),
    }));
    const latest = this.#runsUpTo(today).at(-1);
    if (archive || !latest) return;
    this.#store.update(this.#streak, readStreak, () => ({ day: dateOf(latest[1]), days: lengthOf(latest) }));
  }

  #runs(): Run[] {
    const runs = this.#store.read(this.#diary, readDiary)?.runs ?? [];
    const streak = this.#store.read(this.#streak, readStreak);
    const last = streak ? dayNumber(streak.day) : NaN;
    return merged(streak && last ? [...runs, [last - streak.days + 1, last]] : runs);
  }

  /** Tomorrow counts, as a host's day may begin before the player's. Days beyond it do not count yet. */
  #runsUpTo(today: string): Run[] {
    const limit = dayNumber(today) + 1;
    return this.#runs().flatMap(([first, last]): Run[] => (first <= limit ? [[first, Math.min(last, limit)]] : []));
  }
}
