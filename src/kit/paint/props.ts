/** What every workshop has: lamplight, boards, paper, pins and metal. Keep them in sprites or on the still layer. */
import { around, type Box, box, type Point } from './box.js';
import { type Brush, noise } from './brush.js';
import { fade, shade } from './color.js';

/** Light from the top left, which falls off toward the far corner. Lay it over a wall, before what hangs there. */
export function paintLamplight(brush: Brush, area: Box, strength: number = 1): void {
  const { texture, dark } = brush.theme;
  if (!texture) return;
  const light = brush.gradient(area, fade('#fff3d6', dark ? 0.1 : 0.4), '#fff3d600', '#0e0c1238');
  brush.layer(texture * strength, () => brush.rect(area).fill(light));
}

/** Level boards of one color, with staggered joints: a floor, a bench or a wainscot. */
export function paintBoards(brush: Brush, area: Box, color: string, breadth: number): void {
  const length = breadth * 9;
  brush.rect(area).fill(color);
  if (!brush.theme.texture) return;
  brush.layer(brush.theme.texture, () => {
    brush.clip(area);
    for (let row = 0; row * breadth < area.h; row++) {
      const y = area.y + row * breadth;
      for (let x = area.x - noise(row) * length; x < area.x + area.w; x += length) {
        brush.rect(box(x, y, length, breadth)).fill(shade(color, (noise(x, row) - 0.5) * 0.12));
        brush.rect(box(x, y, 1, breadth)).fill('#00000030');
        brush.rect(box(x + length * 0.2, y + breadth * noise(row, x), length * 0.6, 1)).fill('#00000012');
      }
      brush.rect(box(area.x, y, area.w, 1)).fill('#00000038');
      brush.rect(box(area.x, y + 1, area.w, 1)).fill('#ffffff18');
    }
  });
}

/** The sheen of polished metal of some color, across an area. */
export function metal(brush: Brush, area: Box, color: string): CanvasGradient {
  const amounts = [0.55, 0.05, 0.35, -0.1, -0.3];
  return brush.gradient(area, ...amounts.map((amount) => shade(color, amount)));
}

/** The round head of a pin, a peg or a rivet. Left out, its color is brass. */
export function paintPin(
  brush: Brush,
  at: Point,
  radius: number,
  color: string = shade(brush.theme.highlight, -0.2),
): void {
  const lit = brush.gradient(around(at, radius * 1.6), shade(color, 0.65), color, shade(color, -0.4));
  brush
    .oval(at, radius)
    .raise(lit, radius / 2)
    .stroke(shade(color, -0.6), 0.7);
}

/** A slip of paper with a pinked lower edge. The theme's ink can be read on it. */
export function paintSlip(brush: Brush, { x, y, w, h }: Box): void {
  const { card, ink } = brush.theme;
  const corners = 2 * Math.ceil(w / 9);
  const teeth = Array.from({ length: corners + 1 }, (_, i) => ({ x: x + (w * i) / corners, y: y + h - (i % 2) * 3 }));
  brush
    .polygon([{ x: x + w, y }, { x, y }, ...teeth])
    .raise(card, 2.5)
    .stroke(fade(ink, 0.25), 0.8);
}
