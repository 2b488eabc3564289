/**
 * Finding rectangles on a board, and choosing among those that overlap.
 *
 * A rectangle is complete if it is at least 2x2, all its squares count as its color, and no plain group of that color
 * sticks out of it. Duals and rainbows count as several colors, so complete rectangles can overlap. They are taken
 * largest first, then lowest, then leftmost. Two that overlap both clear only if their colors differ and each has a
 * plain square of its own color.
 */
import { bitOf, type Grid, indexOf, RAINBOW } from './cloth.js';
import { HEIGHT, WIDTH } from './levels.js';
import { COLORS, type Rectangle } from './state.js';

export function indexesIn({ x, y, width, height }: Rectangle): number[] {
  const indexes: number[] = [];
  for (let row = y; row < y + height; row++) for (let dx = 0; dx < width; dx++) indexes.push(indexOf(x + dx, row));
  return indexes;
}

/** Every rectangle of 2x2 or more whose squares all count as its color, and that `keep` accepts, in order of taking. */
export function rectanglesOn(grid: Grid, keep?: (grid: Grid, rectangle: Rectangle) => boolean): Rectangle[] {
  const found: Rectangle[] = [];
  for (let y = 0; y < HEIGHT - 1; y++) {
    for (let x = 0; x < WIDTH - 1; x++) {
      const i = indexOf(x, y);
      // A square has a bit for each color that it counts as, so these are the colors of a 2x2 with its corner here.
      const bits = grid[i] & grid[i + 1] & grid[i + WIDTH] & grid[i + WIDTH + 1];
      for (let c = 0; bits >> c && c < COLORS.length; c++) {
        // Growing upward, a rectangle can be only as wide as the shortest run of its color in any row so far.
        let widest = WIDTH - x;
        for (let height = 1; bits & (1 << c) && widest > 1 && y + height <= HEIGHT; height++) {
          let run = 0;
          while (run < widest && grid[indexOf(x + run, y + height - 1)] & (1 << c)) run++;
          widest = run;
          for (let width = 2; height > 1 && width <= widest; width++) {
            const rectangle = { x, y, width, height, color: COLORS[c] };
            if (!keep || keep(grid, rectangle)) found.push(rectangle);
          }
        }
      }
    }
  }
  // The sort is stable, and the colors of one rectangle were found in order.
  return found.sort((a, b) => b.width * b.height - a.width * a.height || a.y - b.y || a.x - b.x || b.width - a.width);
}

/** A plain group lies partly outside just when one of its pairs of touching squares straddles the border. */
function cutsGroup(grid: Grid, { x, y, width, height, color }: Rectangle): boolean {
  const bit = bitOf(color);
  for (let column = x; column < x + width; column++) {
    const low = indexOf(column, y);
    const high = indexOf(column, y + height - 1);
    if ((grid[low] === bit && grid[low - WIDTH] === bit) || (grid[high] === bit && grid[high + WIDTH] === bit))
      return true;
  }
  for (let row = y; row < y + height; row++) {
    const left = indexOf(x, row);
    const right = indexOf(x + width - 1, row);
    if (x && grid[left] === bit && grid[left - 1] === bit) return true;
    if (x + width < WIDTH && grid[right] === bit && grid[right + 1] === bit) return true;
  }
  return false;
}

const isComplete = (grid: Grid, rectangle: Rectangle): boolean =>
  !cutsGroup(grid, rectangle) && indexesIn(rectangle).some((i) => grid[i] !== RAINBOW);

const hasPlain = (grid: Grid, rectangle: Rectangle): boolean =>
  indexesIn(rectangle).some((i) => grid[i] === bitOf(rectangle.color));

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The complete rectangles that leave the board together, in the order taken. */
export function takeRectangles(grid: Grid): Rectangle[] {
  const taken: Rectangle[] = [];
  for (const a of rectanglesOn(grid, isComplete)) {
    if (taken.every((b) => !overlap(a, b) || (a.color !== b.color && hasPlain(grid, a) && hasPlain(grid, b))))
      taken.push(a);
  }
  return taken;
}
