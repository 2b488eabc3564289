/**
 * The bank of a puzzle's days: 13 months of 28, which make 52 whole weeks. Dates before and after go round it again, so
 * every weekday keeps its grade, and each round is mirrored or recolored. A day is one line of text, which holds its
 * marks, its best line, and its position.
 */
import type { DailyChallenge, DailySource, Marks } from '../challenge.js';
import { dayNumber } from '../daily.js';
import { without } from '../lists.js';
import type { Move, Options } from '../rules.js';
import { type LineFormat, lineIn } from './line.js';
import { type Fields, fieldsIn, fieldsToText } from './text.js';

export const MONTH = 28;
export const BANK_DAYS = 13 * MONTH;

/** The bank's first day, a Monday. */
export const FIRST_DATE = '2026-12-28';

/** How one puzzle's days are read. Once a bank is released, its format must read it in the same way for ever. */
export interface DayFormat<Setup extends object = object, M extends Move = Move> extends LineFormat {
  /** Whether a search has ruled out better scores. */
  readonly proven: boolean;
  /** The position, its options apart from `dealing`, and how many counted moves it allows. */
  read(fields: Fields): { difficulty: number; options?: Options; setup: Setup; moves: number };
  /** The same day in another guise, with the same scores. `round` is 0 in the bank's own year, and may be negative. */
  vary(day: { setup: Setup; best: readonly M[] }, round: number): { setup: Setup; best: readonly M[] };
}

/** A puzzle's days, as `DailyChallenge` has them, but with no date. */
export type Day<M extends Move = Move> = Omit<DailyChallenge<M>, 'date'>;

const modulo = (value: number, by: number): number => ((value % by) + by) % by;

/** What deals a position, with no target yet. */
type DaySettings = Pick<Day, 'rules' | 'difficulty' | 'seed' | 'options'> & { setup: object; goal: { moves: number } };

export function settingsOf(format: DayFormat, fields: Fields): DaySettings {
  const { difficulty, options, setup, moves } = format.read(fields);
  const rules = format.rules.version;
  return { rules, difficulty, seed: 'closed', options: { ...options, dealing: 'closed' }, setup, goal: { moves } };
}

/** A day's line in the bank. Each mark is kept as its distance from the one before. */
export const dayToText = ([one, two, three]: Marks, line: readonly number[], position: Fields): string =>
  fieldsToText([[one, two - one, three - two], line, ...position]);

export function readDay(format: DayFormat, text: string, round = 0): Day {
  const [[one, toTwo, toThree], line, ...fields] = fieldsIn(text);
  const marks: Marks = [one, one + toTwo, one + toTwo + toThree];
  const settings = settingsOf(format, fields);
  const base = { setup: settings.setup, best: lineIn(format, format.rules.start(settings), line) };
  return {
    name: 'daily',
    puzzle: format.rules.name,
    ...settings,
    ...format.vary(base, round),
    goal: { score: marks[2], moves: settings.goal.moves },
    marks,
    proven: format.proven,
  };
}

const daysIntoBank = (date: string): number => dayNumber(date) - dayNumber(FIRST_DATE);

/** Which of the bank's months holds a date, from 0. */
export const monthOf = (date: string): number => Math.floor(modulo(daysIntoBank(date), BANK_DAYS) / MONTH);

/** A date's puzzle, from the month that holds it. The seed deals nothing, but it ties a record to its date. */
export function dayIn(format: DayFormat, month: readonly string[], date: string): DailyChallenge {
  const days = daysIntoBank(date);
  const day = readDay(format, month[modulo(days, MONTH)], Math.floor(days / BANK_DAYS));
  return { ...day, seed: `puzzle-${date}`, date };
}

/** Gives the puzzle of any date from a bank of 13 months, and fetches only the month that it needs. */
export const dailySource =
  (format: DayFormat, months: readonly (() => Promise<{ default: readonly string[] }>)[]): DailySource =>
  async (date) =>
    dayIn(format, (await months[monthOf(date)]()).default, date);

/** A copy of JSON data with the words of `names` exchanged. Each round has the next order, and round 0 changes nothing. */
export function recolored<T>(data: T, names: readonly string[], round: number): T {
  const renamed = new Map<string, string>();
  let unused = names;
  let rest = round;
  for (const name of names) {
    const index = modulo(rest, unused.length);
    rest = Math.floor(rest / unused.length);
    renamed.set(name, unused[index]);
    unused = without(unused, index);
  }
  return JSON.parse(JSON.stringify(data).replace(/\w+/g, (word) => renamed.get(word) ?? word)) as T;
}
