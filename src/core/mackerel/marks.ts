// Written by `npm run ratings -- mackerel --write`. The method is in docs/ratings.md.
import type { Marks } from '../rating.js';

export const MARKS: readonly Marks[] = [
  [-109, 626, 950],
  [-113, 922, 1156],
  [-130, 1365, 1663],
  [-85, 1827, 2222],
];
