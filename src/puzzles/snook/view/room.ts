/** The mint shop: its back wall, its floorboards, the rug that paths cross, and the two racks. */
import { cellsIn, range } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  fade,
  inset,
  mix,
  paintBoards,
  paintLamplight,
  type Room,
  shade,
  union,
} from '../../../kit/index.js';
import { HEIGHT, PLACES, WIDTH } from '../rules/levels.js';
import { type Layout, rackBox, squareBox } from './layout.js';
import { isInner } from './reach.js';

export const ROOM: Room = {
  hud: ['#0d564c', '#062723'],
  board: ['#b4e2d1', '#143a35'],
  surface: ['#eefaf5', '#0f2b28'],
  card: ['#fffdf7', '#2a564f'],
  ink: ['#10332d', '#ecfaf5'],
  accent: ['#0b6e60', '#7fe3c8'],
  wood: ['#d2a26c', '#a97c4f'],
};

const HANGER = 'M10 5a2 2 0 1 1 2 2v2l10 7H2l10-7';
const ROSETTE = 'M12 12Q7 6 12 0q5 6 0 12q6-5 12 0q-6 5-12 0q5 6 0 12q-5-6 0-12q-6 5-12 0q6-5 12 0';
const STITCH = 'M4 4l16 16M20 4L4 20';
const LOZENGE = 'M12 1l11 11-11 11L1 12zM12 9l3 3-3 3-3-3z';

export function paintWallpaper(brush: Brush, area: Box): void {
  const { board, dark, texture } = brush.theme;
  brush.rect(area).fill(brush.gradient(area, shade(board, dark ? 0.05 : 0.2), board, shade(board, -0.08)));
  for (let x = area.x + 4; x < area.x + area.w; x += 22) {
    brush.rect(box(x, area.y, 9, area.h)).fill(fade('#ffffff', (dark ? 0.03 : 0.22) * texture));
  }
}

/** An arched window, with daylight in it or, in a dark theme, the night. */
function paintWindow(brush: Brush, area: Box): void {
  const { dark, blue, highlight, wood } = brush.theme;
  const { x, y } = centerOf(area);
  const sky = dark ? [shade(blue, -0.75), shade(blue, -0.45)] : [shade(blue, 0.6), shade(highlight, 0.8)];
  brush
    .rect(area, [area.w / 2, area.w / 2, 0, 0])
    .fill(brush.gradient({ ...area, w: 0 }, ...sky))
    .stroke(wood, 3);
  brush.line({ x, y: area.y }, { x, y: area.y + area.h }).stroke(wood, 1.5);
  brush.line({ x: area.x, y }, { x: area.x + area.w, y }).stroke(wood, 1.5);
  brush.rect(box(area.x - 3, area.y + area.h, area.w + 6, 3), 1).raise(shade(wood, 0.2), 1.5);
}

function paintBackWall(brush: Brush, { board, skirting, stature, workers, room }: Layout): void {
  const { accent, dark, texture, wood } = brush.theme;
  const dado = Math.min(stature * 0.22, skirting * 0.3);
  const paint = dark ? shade(accent, -0.68) : shade(accent, 0.15);
  paintWallpaper(brush, { ...board, h: skirting });
  brush.rect(box(0, skirting - dado, board.w, dado)).fill(paint);
  for (let x = 3; texture && x < board.w; x += dado * 1.8) {
    brush.rect(box(x, skirting - dado * 0.78, dado * 1.5, dado * 0.5), 1).stroke(shade(paint, 0.25));
  }
  brush.rect(box(0, skirting - dado - 2, board.w, 3)).fill(shade(wood, 0.25));
  brush.rect(box(0, skirting, board.w, 8)).fill(brush.gradient(box(0, skirting, 0, 8), '#00000050', '#00000000'));
  if (!texture) return;
  // The windows are between the workers, or at the two ends of the benches' wall.
  const upright = workers.y < room.y;
  const h = (skirting - dado) * 0.66;
  for (const share of upright ? [0.25, 0.5, 0.75] : [0.09, 0.91]) {
    const x = upright ? board.w * share : room.x + room.w * share;
    paintWindow(brush, around({ x, y: (skirting - dado) * 0.48 }, Math.min(h * 0.75, stature * 0.4), h));
  }
}

/** No path turns on the floor's rim, so those squares are the rug's border. */
function paintRug(brush: Brush, layout: Layout): void {
  const { floor, cell } = layout;
  const { accent, dark, board, highlight, texture } = brush.theme;
  const pile = dark ? mix(board, accent, 0.1) : shade(accent, -0.12);
  const field = inset(floor, cell, floor.h / HEIGHT);
  const thread = shade(highlight, 0.35);
  brush.rect(floor, 4).raise(shade(pile, -0.38), 3);
  for (const [x, y] of cellsIn(WIDTH, HEIGHT)) {
    const tile = squareBox(layout, [x, y]);
    const inner = isInner([x, y]);
    if (inner) brush.rect(inset(tile, -0.25)).fill(shade(pile, (x + y) % 2 ? 0.08 : 0));
    if (!texture) continue;
    const motif = around(centerOf(tile), cell * (inner ? 0.26 : 0.5));
    brush.icon(inner ? STITCH : LOZENGE, motif, fade(thread, inner ? 0.22 : 0.3), inner ? 3 : 2);
  }
  const medallion = around(centerOf(field), field.h * 0.8);
  brush.layer(0.16 * texture, () => {
    for (const turn of [0, Math.PI / 4])
      brush.zoom(centerOf(field), 1, () => brush.icon(ROSETTE, medallion, thread, 0.3), turn);
  });
  brush.rect(inset(field, -1)).stroke(fade(thread, 0.75), 1.5);
  brush.rect(inset(floor, 2.5), 2).stroke(fade(thread, 0.75), 1.2, [4, 3]);
}

function paintRack(brush: Brush, layout: Layout, sort: 'shelf' | 'hanger'): void {
  const { wood } = brush.theme;
  const places = range(PLACES).map((index) => rackBox(layout, sort, index));
  const whole = inset(places.reduce(union), 0, -3);
  brush.wood(whole, 2, shade(wood, -0.12));
  for (const place of places) {
    const hollow = inset(place, 3, sort === 'shelf' ? 1.5 : 0.5);
    brush.rect(hollow, 2).fill(brush.gradient({ ...hollow, w: 0 }, shade(wood, -0.72), shade(wood, -0.5)));
    if (sort === 'hanger')
      brush.icon(HANGER, around(centerOf(place), place.h * 0.85), fade(shade(wood, 0.4), 0.55), 1.4);
  }
  // The cornice and the plinth.
  for (const y of [whole.y - 6, whole.y + whole.h - 1])
    brush.wood(box(whole.x - 2, y, whole.w + 4, 7), 2, shade(wood, 0.1));
}

export function paintRoom(brush: Brush, layout: Layout): void {
  const { board, skirting, stature } = layout;
  const { dark, wood } = brush.theme;
  paintBoards(brush, box(0, skirting, board.w, board.h - skirting), shade(wood, dark ? -0.55 : 0.12), stature / 5);
  paintBackWall(brush, layout);
  paintRug(brush, layout);
  paintLamplight(brush, board, 0.5);
  paintRack(brush, layout, 'shelf');
  paintRack(brush, layout, 'hanger');
}
