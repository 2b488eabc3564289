/** Which test files `npm test` runs today. All of them would take longer than its five minutes. */

/** Counts the days, so that the sample moves on. Set `SHOAL_TURN` to repeat another day's. */
export const TURN = Number(process.env.SHOAL_TURN ?? Math.floor(Date.now() / 86_400_000));

/** The files that play at length, start other programs or install the package. */
const SLOW = [
  /^test\/(bots|cli|pages|puzzles|stories|views)\//,
  /^test\/core\/.*-properties/,
  /^test\/element\/(accidents|canvas|locales|monkey|practice|series)/,
  /^test\/package\/(examples|installed|leaderboard|lint)/,
];

/** Each slow file runs on one day in this many. It shares no factor with the number of puzzles, which take turns too. */
const DAYS = 7;

/**
 * @param {string[]} files
 * @returns {string[]} The files that are left to the full run.
 */
export const leftOut = (files) =>
  files.filter((file) => SLOW.some((pattern) => pattern.test(file))).filter((_, index) => (index + TURN) % DAYS !== 0);
