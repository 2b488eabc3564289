// Written by `npm run ratings -- mullet --write`. The method is in docs/ratings.md.
import type { Marks } from '../rating.js';

export const MARKS: Readonly<Record<'doubling' | 'squared' | 'penalty', readonly Marks[]>> = {
  doubling: [
    [28, 1572, 9247],
    [26, 670, 3639],
    [29, 565, 1494],
    [34, 566, 2250],
  ],
  squared: [
    [36, 2245, 7073],
    [31, 1265, 3809],
    [33, 1040, 2432],
    [42, 1010, 3790],
  ],
  penalty: [
    [-336, 2071, 12768],
    [-353, 723, 3595],
    [-325, 604, 1993],
    [-296, 574, 2239],
  ],
};
