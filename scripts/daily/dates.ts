/** The dates of the bank, for the scripts, the tests and the benchmarks. */
import { BANK_DAYS, FIRST_DATE } from '../../src/core/days/bank.js';
import { times } from '../../src/core/lists.js';

const DAY = 86_400_000;

export const dateAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** The 364 dates of one round of the bank, from a Monday. Round 0 is the bank as it was made. */
export const datesOfRound = (round: number): string[] =>
  times(BANK_DAYS, (day) => dateAfter(FIRST_DATE, round * BANK_DAYS + day));
