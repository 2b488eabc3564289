/** Boards written as text, for the lesson and the challenges. */
import { times } from '../../../core/index.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import { type Board, COLORS } from '../rules/state.js';

/** A picture has its rows from the bottom up, with a color's initial for each square and a dot for a gap. */
export function boardOf(picture: string): Board {
  const rows = picture.split(' ');
  return times(HEIGHT, (y) => times(WIDTH, (x) => COLORS.find((color) => color[0] === rows[y]?.[x]) ?? null));
}
