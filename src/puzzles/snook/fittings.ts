/** The shop's fittings: its floor and racks, benches and counters, walls, and what lies on the floor. */
import { type Cell, cellsIn, type Edge } from '../../core/grid.js';
import { range } from '../../core/lists.js';
import { isKind } from '../../core/snook/cloth.js';
import { HEIGHT, PLACES, WIDTH } from '../../core/snook/levels.js';
import { type Cloth, DIRECTIONS, type Shop } from '../../core/snook/state.js';
import { around, type Box, box, inset, type Point } from '../../kit/paint/box.js';
import { type Brush, noise } from '../../kit/paint/brush.js';
import { fade, mix, shade } from '../../kit/paint/color.js';
import { GILT, PAPER, PAPER_INK } from './room.js';
import { inUnits, paintPath as shape } from '../../kit/paint/units.js';
import { DOWN, SCISSORS, UP } from '../../kit/icons.js';
import { dyeOf, paintCloth, paintTag } from './art.js';
import { endsOf, type Layout, pointOf, squareBox } from './layout.js';

export function paintRoom(brush: Brush, layout: Layout): void {
  const { room, floor, cell } = layout;
  const { dark, wood } = brush.theme;
  brush.sprite('room', inset(room, -3), () => {
    const paper = dark ? '#2c4440' : '#7fa89a';
    const side = floor.x - room.x;
    brush.rect(inset(room, 0, 1), cell * 0.35).raise(paper, 1.5);
    brush.layer(1, () => {
      brush.g.clip();
      for (let x = room.x; x < room.x + room.w; x += cell / 2)
        brush.rect(box(x, room.y, cell / 5, room.h)).fill('#ffffff14');
      // Customers stand on a carpet.
      const carpet = box(room.x, floor.y + floor.h, room.w, room.h);
      brush.rect(carpet).fill(dark ? '#4a2a2e' : '#a5575a');
      brush
        .rect(box(room.x + cell / 5, carpet.y + cell / 5, room.w - cell * 0.4, cell * 1.08), cell / 5)
        .stroke('#ffe9b855', 1.2, [cell / 7]);
    });
    brush.wood(inset(floor, -cell * 0.07), 3, shade(wood, -0.3));
    for (const [x, y] of cellsIn(WIDTH, HEIGHT)) {
      const tile = squareBox(layout, [x, y]);
      const tone = shade(dark ? '#6b5640' : '#efd9ae', ((x + y) % 2) * -0.06 - noise(x, y) * 0.025);
      brush.rect(tile).fill(shade(tone, -0.14));
      brush.rect(inset(tile, 0.5), 2).fill(tone);
      for (const at of [1 / 3, 2 / 3]) {
        const [across, along] = [
          box(tile.x + 2, tile.y + at * cell, cell - 4, 0.7),
          box(tile.x + at * cell, tile.y + 2, 0.7, cell - 4),
        ];
        brush.rect((x + y) % 2 ? across : along).fill('#5a32101a');
      }
    }
    for (const x of [room.x, floor.x + floor.w]) {
      brush.wood(box(x + 1, floor.y + cell * 0.88, side - 2, (PLACES + 0.24) * cell), cell * 0.15);
      for (const index of range(PLACES)) {
        const place = box(x, floor.y + (index + 1) * cell, side, cell);
        brush.well(inset(place, cell * 0.12, cell * 0.04), cell * 0.12, mix(wood, dark ? '#1d130b' : PAPER, 0.62));
        const hook = around({ x: x + side / 2, y: place.y + cell * 0.42 }, cell * 0.85);
        if (x > room.x) brush.icon('M10 5a2 2 0 1 1 2 2v2l10 7H2l10-7', hook, fade(dark ? PAPER : PAPER_INK, 0.3), 1.4);
      }
    }
    // A potted plant in each upper corner.
    for (const x of [room.x + side / 2, room.x + room.w - side / 2]) {
      inUnits(brush, around({ x, y: floor.y + cell * 0.26 }, cell * 1.25), () => {
        for (const turn of [-0.9, 0.9, -0.4, 0.4, 0]) {
          const leaf = { x: 12 + Math.sin(turn) * 8, y: 14 - Math.cos(turn) * 9 };
          brush
            .oval(leaf, 2.4, 6.5, turn)
            .fill(shade('#3f8f4f', -Math.abs(turn) / 4))
            .stroke('#1d4527', 0.6);
        }
        shape(brush, 'M6 14h12l-2 10H8z', '#c46a3f', '#5d2c14', 0.7);
      });
    }
  });
}

/** A bench's table, with its sewing machine, and arrows for where bolts go in and garments come out. */
export function paintBench(brush: Brush, { x, y, w, h }: Box, spool: Cloth['color'] | null): void {
  const cell = w / 2;
  brush.sprite(`bench ${spool}`, box(x - 2, y, w + 4, h + 4), () => {
    const table = box(x + 1, y + h - cell * 0.68, w - 2, cell * 0.68);
    brush.wood(table, cell * 0.14, shade(brush.theme.wood, 0.25));
    [UP, DOWN].forEach((arrow, i) =>
      brush.icon(
        arrow,
        around({ x: x + (i + 0.5) * cell, y: table.y + table.h / 2 }, cell * 0.5),
        fade(PAPER_INK, 0.55),
        3.5,
      ),
    );
    inUnits(brush, box(x + cell * 1.14, table.y - cell * 0.74, cell * 0.82), () => {
      shape(brush, 'M1 23v-3h15v-7H7v3H2V9q0-3 3-3h14q3 0 3 3v11h1v3z', '#2f3440', '#c9cdd6', 0.7);
      brush.line({ x: 4.5, y: 16 }, { x: 4.5, y: 19 }).stroke('#e8e8ee');
      brush.line({ x: 7, y: 9.5 }, { x: 18, y: 9.5 }).stroke(GILT);
    });
    if (!spool) return;
    const reel = around({ x: x + cell * 1.6, y: table.y - cell * 0.76 }, cell * 0.42, cell * 0.46);
    brush.rect(reel, 2).fill(dyeOf(brush, spool)).stroke(PAPER_INK, 0.8);
    for (const end of [0, reel.h])
      brush
        .line({ x: reel.x - 1, y: reel.y + end }, { x: reel.x + reel.w + 1, y: reel.y + end })
        .stroke(PAPER, cell * 0.07);
    paintTag(brush, spool, { x: reel.x + reel.w / 2, y: reel.y + reel.h / 2 }, cell * 0.12);
  });
}

export function paintCounter(brush: Brush, { x, y, w }: Box): void {
  brush.sprite('counter', box(x - 2, y - 2, w + 4, w), () => {
    brush.wood(box(x + 0.5, y, w - 1, w * 0.56), w * 0.14, shade(brush.theme.wood, 0.25));
    inUnits(brush, box(x + w * 0.25, y, w / 2), () =>
      shape(brush, 'M3 19a9 9 0 0 1 8-10V6h2v3a9 9 0 0 1 8 10h2v2H1v-2z', GILT),
    );
  });
}

export function paintEdges(brush: Brush, layout: Layout, edges: readonly Edge[], color: string): void {
  const { g } = brush;
  const width = Math.max(3, layout.cell * 0.15);
  const bars = (shift: number): Brush => {
    g.beginPath();
    for (const edge of edges) {
      const [from, to] = endsOf(edge).map((end) => pointOf(layout, end));
      g.moveTo(from.x + shift, from.y + shift);
      g.lineTo(to.x + shift, to.y + shift);
    }
    return brush;
  };
  bars(width * 0.3).stroke('#00000038', width + 1);
  bars(0)
    .stroke(shade(color, -0.6), width + 1.5)
    .stroke(color, width);
  bars(-width * 0.18).stroke(shade(color, 0.45), width * 0.25);
}

/** Obstacles, blocks, scissors, the wildcard and the cookie. */
export function paintClutter(
  brush: Brush,
  layout: Layout,
  { obstacles, blocks, scissors, wildcard, cookie }: Shop,
): void {
  const { cell } = layout;
  const stamp = (key: string, at: Cell, paint: (middle: Point) => void): void => {
    const area = squareBox(layout, at);
    brush.sprite(key, inset(area, -2), () => inUnits(brush, area, () => paint({ x: 12, y: 12 })));
  };
  paintEdges(brush, layout, obstacles, '#8a8d96');
  for (const block of blocks) {
    stamp('block', block, () => {
      shape(brush, 'M0 0h24v24H0z', '#8b5e34', '#3d2410', 1.4);
      shape(brush, 'M3.5 3.5h17v17h-17zl17 17m0-17l-17 17', '#a87844', '#5a3719', 1.6);
    });
  }
  for (const { x, y, points } of scissors) {
    stamp(`scissors ${points}`, [x, y], (middle) => {
      const blades = (): void => {
        brush.icon(SCISSORS, box(1, 1, 22), PAPER_INK, 3.8);
        brush.icon(SCISSORS, box(1, 1, 22), '#e6ebf2', 1.9);
      };
      brush.zoom(middle, 1, blades, (-DIRECTIONS.indexOf(points) * Math.PI) / 2);
    });
  }
  if (cookie) {
    stamp(`cookie ${cookie.freshness}`, [cookie.x, cookie.y], (middle) => {
      brush.oval(middle, 9).raise('#dfa45c', 1).stroke('#7d4a1c');
      // A chip for each point of freshness.
      for (const i of range(cookie.freshness))
        brush.oval({ x: 12 + Math.sin(i * 1.3) * 4.8, y: 12 + Math.cos(i * 1.3) * 4.8 }, 1.6).fill('#45230d');
    });
  }
  if (!wildcard) return;
  const { x, y, kind } = wildcard;
  stamp('wildcard', [x, y], (middle) => {
    const card = (): void =>
      void brush
        .rect(box(2, 2, 20), 3)
        .raise('#cfe6f7', 1)
        .stroke('#27577d', 1, [2, 2]);
    brush.zoom(middle, 1, card, -0.12);
  });
  const at = pointOf(layout, [x, y]);
  if (isKind(kind)) paintCloth(brush, at, cell * 0.66, kind, { color: 'muslin', pattern: 'solid' });
  else paintCloth(brush, at, cell * 0.66, 'bolt', { color: 'black', pattern: kind });
}
