/** The games that are ranked. A board is one series of one puzzle, and has its own tables for each day. */
import { dailyChallenge } from 'shoal-puzzles/challenges';
import { dailySeed } from 'shoal-puzzles/core';

export const PUZZLES = ['mackerel', 'mullet', 'marlin', 'mako', 'snook'];

/** Pinned, so that an update of the package never puts scores of two sets of rules in one table. */
const RULES = 1;

/** The contest's game. It has a new seed each day, which is drawn at random. */
export const CONTEST = { puzzle: 'mackerel', rules: RULES, difficulty: 2, goal: { moves: 20 } };

/**
 * A board's name, such as `mako/puzzle/1`. The series is `puzzle` for the puzzle of the day, `game` for the daily whole
 * game, or `contest`.
 * @type {(puzzle: string, series: string) => string}
 */
export const boardOf = (puzzle, series) => `${puzzle}/${series}/${RULES}`;

/** @type {(board: string) => { puzzle: string, series: string, rules: number }} */
export function partsOf(board) {
  const [puzzle, series, rules] = board.split('/');
  return { puzzle, series, rules: Number(rules) };
}

/**
 * Which game a seed is of. The puzzle of the day has a seed like `puzzle-2027-01-31`, and a whole game `daily-2027-01-31`.
 * @type {(seed: string) => { series: string, day: string } | undefined}
 */
export function readSeed(seed) {
  const [, kind, day] = /^(puzzle|daily)-(.*)$/.exec(seed) ?? [];
  return kind ? { series: kind === 'daily' ? 'game' : 'puzzle', day } : undefined;
}

/**
 * What `verify` is to expect of a record for one day of a board.
 * @type {(board: string, day: string) => import('shoal-puzzles/core').Expect}
 */
export function expectOf(board, day) {
  const { puzzle, series, rules } = partsOf(board);
  const game =
    series === 'puzzle' ? dailyChallenge(puzzle, day) : { puzzle, rules, difficulty: 1, seed: dailySeed(day) };
  return { ...game, allowAssists: ['undo', 'hint'] };
}
