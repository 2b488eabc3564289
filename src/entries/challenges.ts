/** `shoal-puzzles/challenges`: twelve challenges for each puzzle, and the puzzle of any day. It uses no DOM. */
import type { DailyChallenge } from '../core/challenge.js';
import { dayIn, monthOf } from '../core/days/bank.js';
import { oneOf } from '../core/shape.js';
import { BANKS } from '../puzzles/all/banks.js';

export { type Challenge, type DailyChallenge, starsFor } from '../core/challenge.js';
export { CHALLENGES as challenges } from '../puzzles/all/challenges.js';

/**
 * A puzzle's closed position for a date, given as `YYYY-MM-DD`. `start` takes it as it is, and so does `verify`, as
 * what to expect. Throws a `RangeError` for an unknown puzzle or a date that no calendar has.
 */
export function dailyChallenge(puzzle: string, date: string): DailyChallenge {
  const names = Object.keys(BANKS) as (keyof typeof BANKS)[];
  const { format, months } = BANKS[oneOf(names)(puzzle, 'puzzle')];
  return dayIn(format, months[monthOf(date)], date);
}
