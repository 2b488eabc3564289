/** The green workshop: its colors, and all that stands still in it. */
import {
  type Box,
  box,
  Brush,
  centerOf,
  fade,
  gridCell,
  inset,
  metal,
  mix,
  noise,
  paintBoards,
  paintLamplight,
  type Room,
  shade,
} from '../../../kit/index.js';
import { paintSign, stain } from './art.js';
import type { Jar, Layout } from './layout.js';
import { paintTable } from './table.js';

export const ROOM: Room = {
  hud: ['#1f4a38', '#10261d'],
  board: ['#b7d0bb', '#172b22'],
  surface: ['#edf4ec', '#13211b'],
  card: ['#fdf9ec', '#2c4639'],
  ink: ['#17291f', '#edf5ee'],
  accent: ['#1d6f48', '#7ddba4'],
  wood: ['#b9824a', '#a87444'],
};

/** Painted boards, with sawdust along the foot. */
export function paintWall(brush: Brush, area: Box): void {
  const { accent, board, hostBoard, dark, texture, wood } = brush.theme;
  paintBoards(brush, area, hostBoard ?? (dark ? mix(board, accent, 0.14) : mix(accent, board, 0.14)), 54);
  paintLamplight(brush, area);
  for (let i = 0; i < 90 * texture; i++) {
    const speck = { x: area.x + noise(i, 1) * area.w, y: area.y + noise(i, 2) ** 0.4 * area.h };
    brush.oval(speck, 2, 0.7, noise(i, 3) * 3).fill(fade(shade(wood, 0.5), 0.4));
  }
}

function paintPegboard(brush: Brush, area: Box): void {
  const { wood, texture, radius } = brush.theme;
  const panel = inset(area, 4);
  brush.rect(area, radius / 2).raise(brush.gradient(area, shade(wood, 0.15), shade(wood, -0.25)), 3);
  brush.well(panel, radius / 4, shade(wood, -0.62));
  const columns = Math.round(panel.w / 17);
  const rows = Math.round(panel.h / 17);
  brush.line();
  for (let i = 0; texture && i < columns * rows; i++) {
    const { x, y } = centerOf(gridCell(panel, columns, rows, i));
    brush.g.roundRect(x - 1.5, y - 1.5, 3, 3, 1.5);
  }
  brush.fill('#00000070');
}

/** A glass jar on a ledge. */
function paintJar(brush: Brush, { varnish, swatch, sign, worth }: Jar, darkest: number): void {
  const { x, y, w, h } = swatch;
  const { wood, card, highlight } = brush.theme;
  const color = stain(brush.theme, varnish, darkest);
  const lid = box(x + w * 0.16, y - 5, w * 0.68, 6);
  brush.wood(box(x - 3, y + h, w + 6, 4), 1, shade(wood, -0.1));
  brush
    .rect(swatch, [w * 0.28, w * 0.28, 4, 4])
    .raise(color, 2)
    .stroke('#ffffff90', 1.2);
  brush.rect(box(x + w * 0.12, y + h * 0.12, w * 0.08, h * 0.3), w).fill('#ffffff70');
  brush
    .rect(lid, 2)
    .fill(metal(brush, lid, shade(highlight, -0.2)))
    .stroke('#00000050');
  brush.rect(worth, 2).fill(card);
  paintSign(brush, sign, varnish, color, 0.62);
}

export function paintWorkshop(brush: Brush, layout: Layout): void {
  paintWall(brush, layout.size);
  // A long plank slides down a channel. A short one only lies on the bench.
  if (layout.ruler) brush.well(inset(layout.field, -3), 4, '#00000038');
  paintPegboard(brush, layout.pegboard);
  paintTable(brush, layout);
  for (const jar of layout.jars) paintJar(brush, jar, layout.darkest);
}
