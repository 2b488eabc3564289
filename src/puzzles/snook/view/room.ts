/** The mint shop. */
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
  type Room,
  shade,
  union,
} from '../../../kit/index.js';
import { HEIGHT, PLACES, WIDTH } from '../rules/levels.js';
import { type Layout, rackBox, squareBox } from './layout.js';

export const ROOM: Room = {
  hud: ['#0d564c', '#062723'],
  board: ['#b4e2d1', '#143a35'],
  surface: ['#eefaf5', '#0f2b28'],
  card: ['#fffdf7', '#2a564f'],
  ink: ['#10332d', '#ecfaf5'],
  accent: ['#0b6e60', '#7fe3c8'],
  wood: ['#d2a26c', '#a97c4f'],
};

export const PAPER = '#fffaf0';
export const PAPER_INK = '#26202b';

const HANGER = 'M10 5a2 2 0 1 1 2 2v2l10 7H2l10-7';

export function paintWallpaper(brush: Brush, area: Box): void {
  const { board, dark, texture } = brush.theme;
  brush.rect(area).fill(brush.gradient(area, shade(board, dark ? 0.05 : 0.2), board, shade(board, -0.08)));
  for (let x = area.x + 4; x < area.x + area.w; x += 22) {
    brush.rect(box(x, area.y, 9, area.h)).fill(fade('#ffffff', (dark ? 0.03 : 0.22) * texture));
  }
}

/** The boards on which the customers stand. */
function paintBoards(brush: Brush, area: Box, radius: number): void {
  const tone = brush.theme.dark ? shade(brush.theme.wood, -0.5) : shade(brush.theme.wood, 0.3);
  brush.layer(1, () => {
    brush.rect(area, [0, 0, radius, radius]).fill(tone).g.clip();
    for (let row = 0; row * 14 < area.h && brush.theme.texture; row++) {
      for (let x = area.x - ((row * 37) % 90); x < area.x + area.w; x += 90) {
        brush
          .rect(box(x, area.y + row * 14, 90, 14))
          .fill(shade(tone, ((row + x) % 3) * -0.015))
          .stroke('#00000014');
      }
    }
    brush.rect({ ...area, h: 10 }).fill(brush.gradient(box(0, area.y, 0, 10), '#00000030', '#00000000'));
  });
}

export function paintRoom(brush: Brush, layout: Layout): void {
  const { board, room, floor, cell, customers } = layout;
  const { theme } = brush;
  const bottom = floor.y + floor.h;
  paintWallpaper(brush, board);
  const upright = customers.y > bottom;
  paintBoards(brush, box(board.x, bottom, board.w, board.h - bottom), upright ? 0 : 2);

  brush.wood(inset(floor, -3), 3, shade(theme.wood, -0.15));
  const [pale, mint] = theme.dark
    ? [shade(theme.board, 0.14), shade(theme.board, 0.07)]
    : [PAPER, mix(PAPER, theme.board, 0.42)];
  for (const [x, y] of cellsIn(WIDTH, HEIGHT)) {
    // No path turns on the rim, so its squares are a border.
    const rim = !x || !y || x === WIDTH - 1 || y === HEIGHT - 1;
    const tone = mix(
      (x + y) % 2 ? pale : mint,
      theme.dark ? '#000000' : theme.accent,
      rim ? (theme.dark ? 0.22 : 0.13) : 0,
    );
    const tile = squareBox(layout, [x, y]);
    brush.rect(inset(tile, -0.25)).fill(shade(tone, -0.08));
    brush.rect(inset(tile, 0.5), 2).fill(tone);
  }

  for (const sort of ['shelf', 'hanger'] as const) {
    const places = range(PLACES).map((index) => rackBox(layout, sort, index));
    brush.wood(inset(places.reduce(union), 0, -cell * 0.2), cell * 0.18);
    for (const place of places) {
      brush.well(
        inset(place, 2, 1),
        cell * 0.14,
        mix(theme.wood, theme.dark ? '#1d130b' : PAPER, theme.dark ? 0.55 : 0.75),
      );
      if (sort === 'hanger') brush.icon(HANGER, around(centerOf(place), place.h * 0.8), fade(theme.ink, 0.25), 1.4);
    }
  }
  // The rail along which the benches slide.
  brush.wood(box(room.x + cell * 0.6, floor.y - 5, room.w - cell * 1.2, 5), 2, shade(theme.wood, -0.15));
}
