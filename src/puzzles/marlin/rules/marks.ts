import type { Steps } from '../../../core/index.js';
// Written by `npm run ratings -- marlin --write`. The method is in docs/ratings.md.

export const MARKS: Record<'card' | 'flat' | 'piecework', readonly Steps[]> = {
  card: [
    [-1, 34, 52, 77, 89],
    [-381, -121, 9, 51, 84],
    [-369, -122, 1, 38, 62],
    [-479, -159, 1, 49, 61],
  ],
  flat: [
    [-19, 27, 50, 71, 84],
    [-453, -150, 1, 46, 70],
    [-439, -146, 1, 45, 56],
    [-545, -181, 1, 56, 69],
  ],
  piecework: [
    [66, 110, 132, 172, 182],
    [-279, -26, 100, 136, 169],
    [-270, -42, 72, 114, 140],
    [-334, -41, 106, 166, 190],
  ],
};
