import type { Marks } from '../rating.js';
export const MARKS: Record<'card' | 'flat', readonly Marks[]> = {
  card: [
    [0, 0, 99],
    [0, 0, 99],
    [0, 0, 99],
    [0, 0, 99],
  ],
  flat: [
    [0, 0, 99],
    [0, 0, 99],
    [0, 0, 99],
    [0, 0, 99],
  ],
};
