import type { Steps } from '../../../core/index.js';
// Written by `npm run ratings -- mackerel --write`. The method is in docs/ratings.md.

export const MARKS: readonly Steps[] = [
  [-101, 218, 378, 544, 730],
  [-96, 359, 586, 814, 1034],
  [-115, 418, 684, 1165, 1543],
  [-62, 631, 977, 1663, 2000],
];
