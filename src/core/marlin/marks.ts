// Written by `npm run ratings -- marlin --write`. The method is in docs/ratings.md.
import type { Marks } from '../rating.js';

export const MARKS: Record<'card' | 'flat' | 'piecework', readonly Marks[]> = {
  card: [
    [-2, 69, 92],
    [-353, 53, 89],
    [-382, 40, 66],
    [-488, 32, 69],
  ],
  piecework: [
    [0, 120, 140],
    [-200, 120, 160],
    [-200, 100, 140],
    [-300, 120, 160],
  ],
  flat: [
    [-20, 65, 89],
    [-438, 44, 83],
    [-465, 24, 55],
    [-564, 5, 50],
  ],
};
