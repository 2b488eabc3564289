/** The outlines that the shape in hand and a hint's shape have, on any lattice. */
import type { Cells } from '../../core/lattice.js';
import type { Brush } from '../board/brush.js';
import { EDGE, GILT, LOSS } from '../board/inks.js';
import type { Projection } from './projection.js';

export function paintHeld(brush: Brush, grid: Projection, cells: Cells, legal: boolean): void {
  if (!legal) grid.area(brush, cells).fill('#d3201066');
  const color = legal ? '#ffffff' : LOSS;
  grid
    .outline(brush, cells)
    .stroke('#1c0e04', 6)
    .stroke(color, 3, legal ? [] : [2, 7]);
}

export function paintHinted(brush: Brush, grid: Projection, cells: Cells): void {
  grid.outline(brush, cells).stroke(EDGE, 7).stroke(GILT, 4, [7, 7]);
}
