import type { Steps } from '../../../core/index.js';
// Written by `npm run ratings -- snook --write`. The method is in docs/ratings.md.

export const MARKS: readonly Steps[] = [
  [-34, 754, 1148, 1549, 2229],
  [-44, 910, 1387, 2163, 3138],
  [-54, 1104, 1683, 2796, 3887],
  [-64, 1234, 1883, 3260, 4476],
  [-74, 1419, 2166, 3605, 5438],
  [-94, 1468, 2249, 3303, 5804],
  [-114, 1675, 2570, 3563, 5298],
];
