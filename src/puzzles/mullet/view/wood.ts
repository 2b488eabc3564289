/** Paints squares of wood as one board, on which stains of one shade run together. */
import type { Cell, Cells } from '../../../core/index.js';
import { type Box, box, Brush, fade, inset, noise, type Point, shade } from '../../../kit/index.js';
import { LENGTH } from '../rules/levels.js';
import { GRAIN_ROWS, paintGrain, paintSign, stain } from './art.js';
import type { Layout } from './layout.js';

/** The radius of a stain's corner, in squares. */
const ROUNDING = 0.36;
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]]; // prettier-ignore

export const varnishOf = (letter: string): number => Number(letter) || 0;

export const squareOf = ({ grid }: Layout, [x, y]: Cell): Box =>
  box(grid.origin.x + x * grid.unit, grid.origin.y - (y + 1) * grid.unit, grid.unit);

/** The room that some squares of wood take, with their thickness. */
export const roomFor = ({ grid }: Layout, cells: Cells): Box => inset(grid.bounds(cells), -grid.unit / 5);

/** Lays grain on what a sprite holds so far. It is fixed to the plank, which has `length` rows left, and moves with it. */
function paintGrainOn(brush: Brush, { grid, field }: Layout, length: number): void {
  const h = GRAIN_ROWS * grid.unit;
  const foot = grid.origin.y + ((LENGTH - length) % GRAIN_ROWS) * grid.unit;
  if (!brush.theme.texture) return;
  brush.layer(brush.theme.texture, () => {
    brush.g.globalCompositeOperation = 'source-atop';
    for (const tile of [1, 2]) paintGrain(brush, box(field.x, foot - tile * h, field.w, h));
  });
}

/**
 * The varnish that shows in a square's corner, from its two neighbors there. Between two darker ones that are joined it
 * is theirs, and between two lighter ones it is theirs too. So each stain has one rounded edge.
 */
function cornerVarnish(own: number, beside: number, over: number, across: number): number {
  const darker = Math.min(beside, over, across);
  return darker > own ? darker : Math.min(own, Math.max(beside, over));
}

function paintStains(brush: Brush, layout: Layout, cells: Cells, letters: string): void {
  const { grid, darkest } = layout;
  const varnishes = new Map(cells.map((cell, i) => [String(cell), varnishOf(letters[i])]));
  const colorOf = (varnish: number): string => stain(brush.theme, varnish, darkest);
  cells.forEach((cell, i) => brush.rect(inset(squareOf(layout, cell), -0.4)).fill(colorOf(varnishOf(letters[i]))));
  cells.forEach(([x, y], i) => {
    const own = varnishOf(letters[i]);
    const at = (dx: number, dy: number): number => varnishes.get(String([x + dx, y + dy])) ?? own;
    for (const [dx, dy] of CORNERS) {
      const varnish = cornerVarnish(own, at(dx, 0), at(0, dy), at(dx, dy));
      if (varnish === own) continue;
      const point = (u: number, v: number): Point => grid.point([x + 0.5 + dx * u, y + 0.5 + dy * v]);
      const corner = point(0.515, 0.515);
      const end = point(0.5 - ROUNDING, 0.515);
      brush.line(corner, point(0.515, 0.5 - ROUNDING)).g.quadraticCurveTo(corner.x, corner.y, end.x, end.y);
      brush.fill(colorOf(varnish));
    }
  });
  // Wet stain wicks along the grain, into any lighter wood.
  cells.forEach(([x, y], i) => {
    const own = varnishOf(letters[i]);
    const ends = [-1, 1].filter((dy) => (varnishes.get(String([x, y + dy])) ?? own) < own);
    if (!ends.length || !brush.theme.texture) return;
    brush.line();
    for (const dy of ends) {
      for (let across = 0.24; across < 0.8; across += 0.13) {
        const root = grid.point([x + across, y + 0.5 + dy * 0.49]);
        brush.g.moveTo(root.x - grid.unit * 0.09, root.y);
        brush.g.lineTo(root.x, root.y - dy * grid.unit * (0.06 + noise(across, x + own) * 0.2));
        brush.g.lineTo(root.x + grid.unit * 0.09, root.y);
      }
    }
    brush.fill(fade(colorOf(own), 0.6));
  });
}

/** Paints into a sprite squares of wood as one board, with a thickness and a lit edge. */
export function paintWood(brush: Brush, layout: Layout, cells: Cells, letters: string, length: number): void {
  const { grid, darkest } = layout;
  paintStains(brush, layout, cells, letters);
  paintGrainOn(brush, layout, length);
  brush.layer(1, () => {
    brush.g.globalCompositeOperation = 'destination-over';
    brush.shift(grid.unit * 0.06, grid.unit * 0.13);
    grid.area(brush, cells).fill(shade(brush.theme.wood, -0.5));
  });
  grid.outline(brush, cells).stroke('#ffffff70', 1.2);
  cells.forEach((cell, i) => {
    const varnish = varnishOf(letters[i]);
    paintSign(brush, squareOf(layout, cell), varnish, stain(brush.theme, varnish, darkest));
  });
}
