/** The plum atelier: its colors, and all that stands still in it. */
import { range } from '../../../core/index.js';
import {
  type Box,
  box,
  type Brush,
  centerOf,
  EDGE,
  fade,
  groundOf,
  inset,
  mix,
  paintBoards,
  paintLamplight,
  paintPin,
  paintSlip,
  type Point,
  type Room,
  shade,
} from '../../../kit/index.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import type { Layout } from './layout.js';

export const ROOM: Room = {
  hud: ['#5b2150', '#2a1027'],
  board: ['#e9cfe2', '#3a1a37'],
  surface: ['#fbf1f8', '#421e3f'],
  card: ['#fffaf3', '#5c2d57'],
  ink: ['#2f162c', '#fdeefa'],
  accent: ['#96247c', '#f5a8e0'],
  wood: ['#c9955c', '#a2744a'],
};

/** The top of the cutting table. */
export function paintWall(brush: Brush, area: Box): void {
  const { wood, board, hostBoard, dark, texture } = brush.theme;
  paintBoards(brush, area, texture && !hostBoard ? mix(wood, board, dark ? 0.62 : 0.1) : board, 44);
  paintLamplight(brush, area);
}

/** A quilter's eight-pointed star is printed on the mat, too faintly to be taken for cloth. */
function paintStar(brush: Brush, { bed }: Layout): void {
  const middle = centerOf(bed);
  const reach = bed.w * 0.47;
  const at = (eighths: number, far: number): Point => ({
    x: middle.x + Math.cos((eighths * Math.PI) / 4) * far,
    y: middle.y + Math.sin((eighths * Math.PI) / 4) * far,
  });
  const thread = fade(shade(brush.theme.highlight, 0.4), 0.22);
  for (const point of range(8)) {
    const diamond = [middle, at(point, reach * 0.54), at(point + 0.5, reach), at(point + 1, reach * 0.54)];
    brush
      .polygon(diamond)
      .fill(point % 2 ? '#ffffff10' : '#00000018')
      .stroke(thread, 1, [5, 4]);
  }
  brush.oval(middle, reach).stroke(thread, 1);
}

/** A cutting mat: a line between every two squares, and a finer one through each. */
function paintMat(brush: Brush, layout: Layout): void {
  const { mat, bed, ruler, cell } = layout;
  const ground = groundOf(brush.theme);
  brush
    .rect(mat, brush.theme.radius)
    .raise(brush.gradient(mat, mix(ground, brush.theme.accent, brush.theme.dark ? 0.16 : 0.45), ground), 4);
  for (const step of range(2 * HEIGHT + 1)) {
    const color = step % 2 ? '#ffffff0d' : '#ffffff30';
    brush.rect(box(bed.x, bed.y + (step * cell) / 2 - 0.5, bed.w, 1)).fill(color);
    if (step <= 2 * WIDTH) brush.rect(box(bed.x + (step * cell) / 2 - 0.5, bed.y, 1, bed.h)).fill(color);
  }
  if (brush.theme.texture) brush.layer(brush.theme.texture, () => paintStar(brush, layout));

  const tape = inset(ruler, 0, cell * 0.08);
  brush.rect(tape, Math.min(3, brush.theme.radius)).raise(shade(brush.theme.highlight, 0.35), 1);
  for (let tick = 1; tick < WIDTH * 4; tick++) {
    const x = tape.x + (tick * cell) / 4;
    if (tick % 4 === 2) brush.text(String((tick + 2) / 4), { x, y: tape.y + tape.h * 0.56 }, cell * 0.34, EDGE);
    else brush.rect(box(x - 0.5, tape.y, 1, tape.h * (tick % 4 ? 0.3 : 1))).fill(fade(EDGE, 0.6));
  }
}

export function paintRoom(brush: Brush, layout: Layout): void {
  paintWall(brush, layout.board);
  paintMat(brush, layout);
  const { next } = layout;
  if (!layout.waiting.length) return;
  paintSlip(brush, next);
  paintPin(brush, { x: centerOf(next).x, y: next.y }, 3.5, brush.theme.red);
}
