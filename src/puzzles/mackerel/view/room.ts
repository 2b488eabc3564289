/** The indigo loom room: its colors, and all that stands still in it. */
import { clamp } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  fade,
  groundOf,
  inset,
  mix,
  paintLamplight,
  paintPin,
  paintSlip,
  type Room,
  shade,
} from '../../../kit/index.js';
import { LOOM_ROWS } from '../rules/levels.js';
import { WARP, WARPS_AN_INCH } from './art.js';
import { type Layout, rowsBox, spoolBox } from './layout.js';
import { paintWindow } from './window.js';

export const ROOM: Room = {
  hud: ['#2b2c6e', '#14153a'],
  board: ['#c9cdf0', '#1d1f4a'],
  surface: ['#f1f1fc', '#252756'],
  card: ['#fffcf2', '#44488f'],
  ink: ['#1e1f4b', '#f0efff'],
  accent: ['#4337bd', '#b9b6ff'],
  wood: ['#c9955c', '#a2744a'],
};

/** Indigo cloth on the wall, with rows of resist-dyed waves. */
function paintWall(brush: Brush, area: Box): void {
  const { board, hostBoard, accent, texture, dark } = brush.theme;
  brush.rect(area).fill(hostBoard ?? (dark ? board : mix(groundOf(brush.theme), accent, 0.3)));
  if (!texture) return;
  brush.line();
  for (let y = 0, row = 0; y < area.h + 20; y += 20, row++) {
    for (let x = row % 2 ? 0 : 24; x < area.w + 24; x += 48) {
      for (const radius of [18, 10]) {
        brush.g.moveTo(x - radius, y);
        brush.g.arc(x, y, radius, Math.PI, 0);
      }
    }
  }
  brush.stroke(fade(WARP, 0.07 * texture), 1);
  paintLamplight(brush, area);
}

function paintWarp(brush: Brush, layout: Layout, width: number): void {
  const { loom, beam } = layout;
  const cloth = rowsBox(layout, width, 0, LOOM_ROWS);
  const pitch = cloth.w / width / WARPS_AN_INCH;
  const top = loom.y + beam * 1.5;
  const h = cloth.y + cloth.h - top;
  // The heddle lifts every second thread into the light, and the foot of the warp lies in shade.
  const threads = [0.95, 0.55].map((alpha) =>
    brush.gradient(box(0, top, 0, h), fade(WARP, alpha), fade(WARP, alpha * 0.7), fade(WARP, alpha * 0.25)),
  );
  for (let i = 0; i < width * WARPS_AN_INCH; i++) {
    brush.rect(box(cloth.x + (i + 0.36) * pitch, top, pitch * 0.28, h)).fill(threads[i % 2]);
  }
}

function paintLoom(brush: Brush, layout: Layout, width: number): void {
  const { loom, beam, bed, roll } = layout;
  const { x, y, w, h } = loom;
  const { wood, radius } = brush.theme;
  const round = Math.min(radius, beam / 2);
  const opening = inset(loom, beam, beam * 1.4);
  brush.rect(opening).fill(shade(groundOf(brush.theme), -0.35));
  if (brush.theme.texture) brush.layer(brush.theme.texture, () => paintWindow(brush, opening));
  paintWarp(brush, layout, width);
  for (const left of [x + beam * 0.3, x + w - beam * 1.4])
    brush.wood(box(left, y, beam * 1.1, h), round, shade(wood, -0.18));

  // The top beam is a roller, with a brass ratchet at each end.
  const axis = centerOf(roll);
  brush.wood(around(axis, w - beam, beam * 1.4), round, shade(wood, 0.1));
  for (const left of [x + beam * 0.85, x + w - beam * 0.85]) {
    const hub = { x: left, y: axis.y };
    brush.oval(hub, beam * 0.95).stroke(shade(brush.theme.highlight, -0.35), beam * 0.3, [0.1, beam * 0.5]);
    paintPin(brush, hub, beam * 0.9);
    paintPin(brush, hub, beam * 0.3, shade(wood, -0.4));
  }

  // The lower beam is a ruler, with a notch at every inch.
  const cloth = rowsBox(layout, width, 0);
  const ruler = box(x, bed.y + bed.h, w, beam * 1.7);
  brush.wood(ruler, round);
  for (let i = 0; i <= width; i++) {
    brush.rect(box(cloth.x + (i * cloth.w) / width - 1, ruler.y, 2, beam)).fill(shade(wood, -0.65));
  }
}

export function paintRoom(brush: Brush, layout: Layout, width: number): void {
  const { board, card, tray, spools } = layout;
  const { wood, radius, red } = brush.theme;
  paintWall(brush, board);
  paintLoom(brush, layout, width);
  paintSlip(brush, card);
  paintPin(brush, { x: centerOf(card).x, y: card.y + 2 }, 5, red);
  for (const place of new Map(spools.map((each) => [each.y, each])).values()) {
    const { y, h } = spoolBox(place);
    const shelf = box(tray.x, y + h * 0.95, tray.w, clamp(h * 0.1, 5, 12));
    brush.wood(shelf, Math.min(radius, 3), shade(wood, -0.1));
  }
}
