/** Dates, as `YYYY-MM-DD`. The core reads no clock. */
import { demand } from './shape.js';

const DAY = 86_400_000;

/** The days from 1 January 1970 to a date. Throws a `RangeError` for one that no calendar has, such as 2027-02-30. */
export function dayNumber(date: string): number {
  const time = typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  demand(!isNaN(time) && new Date(time).toISOString().startsWith(date), 'date', 'be a real date, such as 2027-01-31');
  return time / DAY;
}

/** The seed that `seed="daily"` deals on a date, which is given as `YYYY-MM-DD`. */
export function dailySeed(date: string): string {
  dayNumber(date);
  return `daily-${date}`;
}
