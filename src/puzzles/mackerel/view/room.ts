/** The indigo loom room: its colors, and all that stands still in it. */
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  fade,
  groundOf,
  inset,
  type Room,
  shade,
} from '../../../kit/index.js';
import { LOOM_ROWS } from '../rules/levels.js';
import { WARP, WARPS_AN_INCH } from './art.js';
import { type Layout, rowsBox } from './layout.js';

export const ROOM: Room = {
  hud: ['#2b2c6e', '#14153a'],
  board: ['#c9cdf0', '#1d1f4a'],
  surface: ['#f1f1fc', '#252756'],
  card: ['#ffffff', '#383b7c'],
  ink: ['#1e1f4b', '#f0efff'],
  accent: ['#4337bd', '#b9b6ff'],
  wood: ['#c9955c', '#a2744a'],
};

/** Dyed cloth on the wall, with rows of small resist marks. */
function paintWall(brush: Brush, area: Box): void {
  const { board, accent, texture, dark } = brush.theme;
  if (!texture) return;
  brush.rect(area).fill(brush.gradient(area, shade(board, dark ? 0.06 : 0.3), board, shade(board, -0.08)));
  brush.line();
  for (let y = 10, row = 0; y < area.h; y += 22, row++) {
    for (let x = row % 2 ? 0 : 14; x < area.w + 8; x += 28) {
      brush.g.moveTo(area.x + x - 4, area.y + y - 2);
      brush.g.lineTo(area.x + x, area.y + y + 2);
      brush.g.lineTo(area.x + x + 4, area.y + y - 2);
    }
  }
  brush.stroke(fade(accent, 0.14 * texture), 1.5);
}

function paintLoom(brush: Brush, layout: Layout, width: number): void {
  const { loom, beam, bed, roll } = layout;
  const { x, y, w, h } = loom;
  const { wood, radius } = brush.theme;
  const ground = groundOf(brush.theme);
  brush.rect(inset(loom, beam / 2)).raise(brush.gradient(loom, shade(ground, 0.08), shade(ground, -0.2)), 3);

  const cloth = rowsBox(layout, width, 0, LOOM_ROWS);
  const inch = cloth.w / width;
  for (let i = 0; i < width * WARPS_AN_INCH; i++) {
    const at = cloth.x + ((i + 0.5) * inch) / WARPS_AN_INCH;
    // The heddle lifts every second thread into the light.
    brush.line({ x: at, y: y + beam }, { x: at, y: y + h - beam }).stroke(fade(WARP, i % 2 ? 0.3 : 0.55), 1.3);
  }
  const round = Math.min(radius, beam / 2);
  for (const left of [x + beam * 0.2, x + w - beam * 1.2])
    brush.wood(box(left, y + 2, beam, h - 4), round, shade(wood, -0.14));
  brush.wood(box(x, y, w, beam * 1.9), round);
  brush.well(roll, round, fade(ground, 0.8));
  // The lower beam is a ruler, with a notch at every inch.
  const ruler = box(x, bed.y + bed.h, w, beam * 1.9);
  brush.wood(ruler, round);
  for (let i = 0; i <= width; i++) {
    const notch = { x: cloth.x + i * inch, y: ruler.y + 1.5 };
    brush.line(notch, { ...notch, y: notch.y + beam }).stroke(shade(wood, -0.65), 1.5);
  }
  for (const left of [x + beam * 0.7, x + w - beam * 0.7]) {
    for (const top of [y + beam * 0.95, centerOf(ruler).y])
      brush.oval({ x: left, y: top }, beam * 0.25).fill(shade(wood, -0.5));
  }
}

export function paintRoom(brush: Brush, layout: Layout, width: number): void {
  const { board, card, dish, tray, spools, beads } = layout;
  const { wood, radius, ink } = brush.theme;
  paintWall(brush, board);
  paintLoom(brush, layout, width);
  brush.card(card);
  brush.card(dish);
  for (const place of beads)
    brush.oval(centerOf(place), Math.min(place.w, place.h) * 0.3).stroke(fade(ink, 0.3), 1.5, [1, 5]);

  const ground = groundOf(brush.theme);
  brush.rect(tray, radius).raise(brush.gradient(tray, shade(ground, 0.12), ground), 3);
  for (const foot of new Set(spools.map(({ y, h }) => y + h * 0.95))) {
    brush.wood(
      around({ x: centerOf(tray).x, y: foot }, tray.w - 8, spools[0].h * 0.09),
      Math.min(radius, 3),
      shade(wood, -0.1),
    );
  }
}
