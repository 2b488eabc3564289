// Written by `npm run ratings -- snook --write`. The method is in docs/ratings.md.
import type { Marks } from '../rating.js';

export const MARKS: readonly Marks[] = [
  [-35, 1810, 2467],
  [-45, 2463, 3126],
  [-55, 3247, 3701],
  [-65, 3508, 4479],
  [-75, 4289, 5375],
  [-95, 3869, 5433],
  [-115, 4265, 5844],
];
