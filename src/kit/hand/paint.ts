/** The outlines of the shape in hand, its slot and a hint's shape, on any lattice. */
import type { Cells } from '../../core/lattice.js';
import { type Box, inset } from '../paint/box.js';
import type { Brush } from '../paint/brush.js';
import { EDGE, GILT, LOSS } from '../paint/inks.js';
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

/** Lights the slot that the shape in hand came from. */
export function paintPicked(brush: Brush, slot: Box): void {
  brush.rect(inset(slot, 1), 10).fill('#ffd23f38').stroke(brush.theme.accent, 3);
}
