/**
 * Settling is what the board does after a piece lands or a tool is used. It goes in rounds of three parts: groups that
 * nothing holds up fall, rainbows that touch nothing vanish, and complete rectangles clear. A clear can set more groups
 * loose, so rounds follow until one clears nothing.
 *
 * A group is touching squares of one color, and falls as one rigid piece: if any of its squares is held, it all hangs
 * there. A rainbow is in no group and never falls. Nothing here knows of points, which `tally.ts` counts from the rounds.
 */
import { AREA, type Grid, groupsOf, joins, NEIGHBORS, RAINBOW, squareAt } from './cloth.js';
import { WIDTH } from './levels.js';
import { indexesIn, takeRectangles } from './rectangles.js';
import type { Fall, Rectangle, Square } from './state.js';

export interface Taken extends Rectangle {
  /** Its rainbows, and the squares that it shares with another rectangle. */
  readonly borrowed: number;
}

/** One fall, and the clear that follows it. */
export interface Round {
  readonly falls: readonly Fall[];
  readonly vanished: readonly Square[];
  readonly taken: readonly Taken[];
}

/** Working space for `mayFall`, kept between calls because the bot settles thousands of boards for one move. */
const held = /* @__PURE__ */ new Uint8Array(AREA);

/** A quick pass from the floor up, which shows most boards to be at rest. It may miss what hangs from a higher row. */
function mayFall(grid: Grid): boolean {
  for (let i = 0; i < AREA; i++) {
    held[i] = +(grid[i] > 0 && (i < WIDTH || grid[i] === RAINBOW || held[i - WIDTH] > 0));
    if (i % WIDTH && held[i - 1] && joins(grid[i], grid[i - 1])) held[i] = 1;
    for (let j = i; held[j] && j % WIDTH && !held[j - 1] && joins(grid[j], grid[j - 1]); j--) held[j - 1] = 1;
  }
  for (let i = WIDTH; i < AREA; i++) if (grid[i] && !held[i]) return true;
  return false;
}

/**
 * Lifts every group off the grid, and lowers them all a row at a time. A group is put back once it meets the floor, a
 * rainbow or a group that is back already. So groups that hold only each other fall on together, and none joins
 * another on its way down.
 */
function fall(grid: Grid): Fall[] {
  const falls: Fall[] = [];
  if (!mayFall(grid)) return falls;
  const before = grid.slice();
  let loose = groupsOf(grid);
  for (const group of loose) for (const i of group) grid[i] = 0;
  for (let rows = 0; loose.length;) {
    const drop = rows * WIDTH;
    const count = loose.length;
    loose = loose.filter((group) => {
      if (group.every((i) => i - drop >= WIDTH && !grid[i - drop - WIDTH])) return true;
      for (const i of group) {
        grid[i - drop] = before[i];
        if (rows) falls.push({ ...squareAt(before, i), rows });
      }
      return false;
    });
    // A group that has just landed may hold up another, so the rest move down only when a pass lands none.
    if (loose.length === count) rows++;
  }
  return falls;
}

function vanish(grid: Grid): Square[] {
  const vanished: Square[] = [];
  for (let i = grid.indexOf(RAINBOW); i >= 0; i = grid.indexOf(RAINBOW, i + 1)) {
    if (NEIGHBORS[i].some((j) => grid[j])) continue;
    vanished.push(squareAt(grid, i));
    grid[i] = 0;
  }
  return vanished;
}

function clear(grid: Grid): Taken[] {
  const rectangles = takeRectangles(grid);
  if (!rectangles.length) return [];
  const all = rectangles.flatMap(indexesIn);
  const isBorrowed = (i: number): boolean => grid[i] === RAINBOW || all.indexOf(i) !== all.lastIndexOf(i);
  const taken = rectangles.map((each) => ({ ...each, borrowed: indexesIn(each).filter(isBorrowed).length }));
  for (const i of all) grid[i] = 0;
  return taken;
}

/** Settles the grid in place. The last round clears nothing. */
export function settle(grid: Grid): Round[] {
  const rounds: Round[] = [];
  for (;;) {
    const round = { falls: fall(grid), vanished: vanish(grid), taken: clear(grid) };
    rounds.push(round);
    if (!round.taken.length) return rounds;
  }
}
