/** The path of a finger over the cells, and how well a shape covers it. */
import type { Cell } from '../../core/grid.js';
import { type Cells, centerOf, type Lattice, type Point as Spot } from '../../core/lattice.js';
import { clamp, sum } from '../../core/lists.js';

/** Where a stroke leaves room for doubt, a shape prefers cells near its middle, by this much for each side's length. */
const PULL = 0.02;

function distanceToSegment([x, y]: Spot, [fromX, fromY]: Spot, [toX, toY]: Spot): number {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const along = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - fromX - along * dx, y - fromY - along * dy);
}

/**
 * Rates placements by a stroke. A cell counts 1 if the path went through its middle, and falls to 0 if the path came no
 * nearer than its neighbor's middle. So a corner that the finger clipped counts for little, and lingering adds nothing.
 */
export function coverageOf(lattice: Lattice, path: readonly Spot[]): (cells: Cells) => number {
  const origin = centerOf(lattice, [[0, 0]]);
  const neighbor = centerOf(lattice, [[0, 1]]);
  const reach = Math.hypot(origin[0] - neighbor[0], origin[1] - neighbor[1]);
  const [middleX, middleY] = [0, 1].map((axis) => sum(path.map((spot) => spot[axis])) / path.length);
  const known = new Map<string, number>();
  const valueOf = (cell: Cell): number => {
    let value = known.get(String(cell));
    if (value === undefined) {
      const center = centerOf(lattice, [cell]);
      const miss = Math.min(...path.map((spot, i) => distanceToSegment(center, path[i - 1] ?? spot, spot)));
      value = Math.max(0, 1 - miss / reach) - PULL * Math.hypot(center[0] - middleX, center[1] - middleY);
      known.set(String(cell), value);
    }
    return value;
  };
  return (cells) => sum(cells.map(valueOf));
}
