/** Ratings, from the scores that `npm run ratings` measures. */

export const RATINGS = ['booched', 'poor', 'fine', 'good', 'excellent', 'incredible'] as const;
export type Rating = (typeof RATINGS)[number];

/** The least values that rate `poor`, `fine`, `good`, `excellent` and `incredible`. */
export type Steps = readonly number[];

/** How a game stands on the way from one rating to the next. */
export interface Standing {
  readonly value: number;
  /** `points`, or a unit of the puzzle's own, for which it has the message `UNIT-to-star`. */
  readonly unit: string;
  /**
   * The five least values for `poor` to `incredible` in this very game. Two are equal if a rating is passed over.
   * In a game with a target, which can rate no better than `good`, the last two lie just past the score.
   */
  readonly steps: Steps;
}

export const ratingOf = ({ value, steps }: Standing): Rating => RATINGS[steps.filter((step) => value >= step).length];

const GOOD = 2;

/**
 * The standing of a score. `share` scales a whole game's steps to a shorter one. However short it is, each rating
 * takes more than the one before, and `good` takes at least a point.
 */
export function byPoints(score: number, whole: Steps, share: number = 1): Standing {
  let least = -Infinity;
  const steps = whole.map((step, index) => {
    least = Math.max(Math.round(step * share), least + 1, index === GOOD ? 1 : -Infinity);
    return least || 0;
  });
  return { value: score, unit: 'points', steps };
}

/** The standing in a game with a target: `good` once it is reached, and `poor` until then. */
export function byTarget(score: number, target: number): Standing {
  const outOfReach = Math.max(score, target) + 1;
  return { value: score, unit: 'points', steps: [Math.min(0, score), target, target, outOfReach, outOfReach] };
}
