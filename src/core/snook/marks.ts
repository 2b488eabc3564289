// Written by `npm run ratings -- snook --write`. The method is in docs/ratings.md.
import type { Marks } from '../rating.js';

export const MARKS: readonly Marks[] = [
  [-35, 1744, 2463],
  [-45, 2330, 3114],
  [-55, 3159, 3742],
  [-65, 3477, 4530],
  [-75, 4332, 5390],
  [-95, 3757, 5387],
  [-115, 4010, 5511],
];
