import type { Steps } from '../../../core/index.js';
// Written by `npm run ratings -- mullet --write`. The method is in docs/ratings.md.

export const MARKS: Record<'doubling' | 'squared' | 'penalty', readonly Steps[]> = {
  doubling: [
    [34, 93, 255, 699, 5253],
    [50, 108, 231, 495, 2269],
    [71, 133, 250, 469, 1657],
    [77, 136, 239, 421, 1307],
  ],
  squared: [
    [66, 172, 450, 1178, 8078],
    [63, 155, 384, 951, 5833],
    [91, 191, 401, 841, 3697],
    [112, 211, 398, 748, 2646],
  ],
  penalty: [
    [14, 42, 295, 885, 7965],
    [4, 13, 201, 603, 5427],
    [11, 34, 191, 573, 5157],
    [8, 23, 143, 429, 3861],
  ],
};
