/** Marlin's one verdict. It goes by the order until that is filled, which is `good`, and from there by the score. */
import { byPoints, type Standing } from '../../../core/index.js';
import { progressOf } from './card.js';
import { MARKS } from './marks.js';
import type { MarlinState } from './state.js';

export function standing(state: MarlinState, share: number): Standing {
  const { score, options, difficulty } = state;
  const { ordered, filled } = progressOf(state);
  const [excellent, incredible] = MARKS[options.scoring][difficulty - 1].slice(3);
  const points = byPoints(score, [0, excellent / 4, excellent / 2, excellent, incredible], share);
  if (filled >= ordered) {
    const reached = Math.min(0, score);
    return { ...points, steps: [reached, reached, reached, ...points.steps.slice(3)] };
  }
  // A goal's limits may leave no time to fill the order, so such a game goes by its score from the start.
  if (share < 1) return points;
  // No number of squares earns more than `good`, so the last two steps lie past the whole order.
  const steps = [Math.ceil(ordered / 4), Math.ceil(ordered / 2), ordered, ordered + 1, ordered + 1];
  return { value: filled, unit: 'squares', steps };
}
