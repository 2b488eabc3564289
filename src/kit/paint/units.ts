/** Art that is drawn from SVG paths, in a box 24 units wide. */
import type { Box } from './box.js';
import { EDGE } from './inks.js';

/** A color or a gradient. */
export type Paint = string | CanvasGradient;

/** The part of a brush that these need. */
interface Pen {
  readonly g: CanvasRenderingContext2D;
  layer(alpha: number, paint: () => void): void;
}

/** Paints in units, of which an area is 24 wide. */
export function inUnits(brush: Pen, { x, y, w }: Box, paint: () => void): void {
  brush.layer(1, () => {
    brush.g.translate(x, y);
    brush.g.scale(w / 24, w / 24);
    paint();
  });
}

/** Fills and outlines an SVG path. */
export function paintPath(brush: Pen, path: string, fill: Paint, outline: string = EDGE, width: number = 1): void {
  const outlined = new Path2D(path);
  Object.assign(brush.g, {
    fillStyle: fill,
    strokeStyle: outline,
    lineWidth: width,
    lineCap: 'round',
    lineJoin: 'round',
  });
  brush.g.setLineDash([]);
  brush.g.fill(outlined);
  brush.g.stroke(outlined);
}
