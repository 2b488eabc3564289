/** Art that is drawn from SVG paths, in a box 24 units wide. */
import type { Box } from './box.js';
import type { Brush, Paint } from './brush.js';
import { PAPER_INK } from './inks.js';

/** Paints in units, of which an area is 24 wide. */
export function inUnits(brush: Brush, { x, y, w }: Box, paint: () => void): void {
  brush.layer(1, () => {
    brush.g.translate(x, y);
    brush.g.scale(w / 24, w / 24);
    paint();
  });
}

/** Fills and outlines an SVG path. */
export function shape(brush: Brush, path: string, fill: Paint, outline: string = PAPER_INK, width: number = 1): void {
  const outlined = new Path2D(path);
  brush.line().fill(fill).stroke(outline, width);
  brush.g.fill(outlined);
  brush.g.stroke(outlined);
}
