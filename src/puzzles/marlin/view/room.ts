/** The plum atelier: its colors, and all that stands still in it. */
import { range } from '../../../core/index.js';
import { type Box, box, type Brush, fade, groundOf, inset, type Room, shade } from '../../../kit/index.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import type { Layout } from './layout.js';

export const ROOM: Room = {
  hud: ['#5b2150', '#2a1027'],
  board: ['#e9cfe2', '#3a1a37'],
  surface: ['#fbf1f8', '#421e3f'],
  card: ['#ffffff', '#5c2d57'],
  ink: ['#2f162c', '#fdeefa'],
  accent: ['#96247c', '#f5a8e0'],
  wood: ['#c9955c', '#a2744a'],
};

/** A wall of pinstriped paper. */
export function paintWall(brush: Brush, area: Box): void {
  const { board, accent, texture, dark } = brush.theme;
  if (!texture) return;
  brush.rect(area).fill(brush.gradient(area, shade(board, dark ? 0.06 : 0.3), board, shade(board, -0.07)));
  for (let x = area.x + 6; x < area.x + area.w; x += 26) {
    brush.rect(box(x, area.y, 9, area.h)).fill(fade(accent, 0.05 * texture));
    brush.rect(box(x + 13, area.y, 1, area.h)).fill(fade(accent, 0.12 * texture));
  }
}

/** A cutting mat: a line between every two squares, a finer one through each, and a bias line for cutting on the slant. */
function paintMat(brush: Brush, { mat, bed, ruler, cell }: Layout): void {
  const ground = groundOf(brush.theme);
  brush.rect(mat, brush.theme.radius).raise(brush.gradient(mat, shade(ground, 0.09), ground), 3);
  for (const step of range(2 * HEIGHT + 1)) {
    const color = step % 2 ? '#ffffff0d' : '#ffffff30';
    brush.rect(box(bed.x, bed.y + (step * cell) / 2 - 0.5, bed.w, 1)).fill(color);
    if (step <= 2 * WIDTH) brush.rect(box(bed.x + (step * cell) / 2 - 0.5, bed.y, 1, bed.h)).fill(color);
  }
  if (brush.theme.texture)
    brush.line({ x: bed.x, y: bed.y + bed.w }, { x: bed.x + bed.w, y: bed.y }).stroke('#ffffff1c', 1, [5, 5]);

  const tape = inset(ruler, 0, cell * 0.08);
  brush.rect(tape, Math.min(3, brush.theme.radius)).raise(brush.theme.card, 1);
  for (let tick = 1; tick < WIDTH * 4; tick++) {
    const x = tape.x + (tick * cell) / 4;
    if (tick % 4 === 2)
      brush.text(String((tick + 2) / 4), { x, y: tape.y + tape.h * 0.56 }, cell * 0.34, brush.theme.ink);
    else brush.rect(box(x - 0.5, tape.y, 1, tape.h * (tick % 4 ? 0.3 : 1))).fill(fade(brush.theme.ink, 0.55));
  }
}

export function paintRoom(brush: Brush, layout: Layout): void {
  paintWall(brush, layout.board);
  paintMat(brush, layout);
  for (const area of [layout.next, layout.supply, layout.recycle, ...layout.cards.map((card) => card.area)])
    brush.card(area);
}
