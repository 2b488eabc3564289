// Written by `npm run ratings -- marlin --write`. The method is in docs/ratings.md.
import type { Marks } from '../rating.js';

export const MARKS: Record<'card' | 'flat', readonly Marks[]> = {
  card: [
    [-2, 69, 92],
    [-353, 59, 82],
    [-382, 42, 69],
    [-488, 38, 70],
  ],
  flat: [
    [-20, 67, 92],
    [-438, 47, 76],
    [-465, 26, 58],
    [-564, 11, 52],
  ],
};
