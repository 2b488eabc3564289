/** Ratings, from the scores that `npm run ratings` measures. */

export const RATINGS = ['booched', 'poor', 'fine', 'good', 'excellent', 'incredible'] as const;
export type Rating = (typeof RATINGS)[number];

/** Random play's median, the bot's median, and the lowest score of the bot's best tenth. */
export type Marks = readonly [random: number, median: number, top: number];

/** `poor`, `fine` and `good` each take a third of the gap between random play and the bot. */
export function rateScore(score: number, [random, median, top]: Marks): Rating {
  if (score <= random) return 'booched';
  if (score >= median) return score >= top ? 'incredible' : 'excellent';
  return RATINGS[1 + Math.floor(((score - random) * 3) / (median - random))];
}
