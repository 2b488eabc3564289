/** The squares that each group lacks to be a rectangle. They also show why a 2×2 inside a larger group does not clear. */
import { boundsOf, cellsIn } from '../../../core/index.js';
import { colorsIn, groupsOf, indexOf, squareAt, toGrid } from '../rules/cloth.js';
import type { Board, Color } from '../rules/state.js';

export interface Gap {
  readonly x: number;
  readonly y: number;
  readonly color: Color;
  /** Other cloth is in the way there. */
  readonly blocked: boolean;
}

/** A group that is far from any rectangle is left alone, or the mat would be all dashes. Larger groups come first. */
export function gapsOn(board: Board): Gap[] {
  const grid = toGrid(board);
  const gaps = new Map<number, Gap>();
  for (const group of groupsOf(grid).sort((a, b) => b.length - a.length)) {
    const squares = group.map((index) => squareAt(grid, index));
    const { left, bottom, width, height } = boundsOf(squares.map(({ x, y }) => [x, y]));
    const lacking = cellsIn(width, height)
      .map(([dx, dy]) => ({ x: left + dx, y: bottom + dy, blocked: !!grid[indexOf(left + dx, bottom + dy)] }))
      .filter(({ x, y }) => !group.includes(indexOf(x, y)));
    if (lacking.length > group.length * 0.75 || (group.length < 5 && lacking.some(({ blocked }) => blocked))) continue;
    for (const gap of lacking) {
      if (!gaps.has(indexOf(gap.x, gap.y)))
        gaps.set(indexOf(gap.x, gap.y), { ...gap, color: colorsIn(squares[0].color)[0] });
    }
  }
  return [...gaps.values()];
}
