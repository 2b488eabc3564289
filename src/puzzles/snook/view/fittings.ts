/** The shop's fittings that change from turn to turn: benches, counters, walls, and what lies on the floor. */
import { type Cell, type Edge, range } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  DOWN,
  fade,
  inset,
  inUnits,
  mix,
  paintPath,
  type Point,
  SCISSORS,
  shade,
  UP,
} from '../../../kit/index.js';
import { isKind } from '../rules/cloth.js';
import { type Cloth, DIRECTIONS, type Shop } from '../rules/state.js';
import { dyeOf, paintBadge, paintCloth, paintMark } from './art.js';
import { endsOf, type Layout, pointOf, squareBox } from './layout.js';
import { PAPER, PAPER_INK } from './room.js';

const PADLOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

/** A bench: a mat on which its worker stands, a table with the sewing machine, and arrows for its way in and out. */
export function paintBench(brush: Brush, area: Box, spool: Cloth['color'] | null): void {
  const { x, y, w, h } = area;
  const { accent, wood, highlight, card } = brush.theme;
  const cell = w / 2;
  brush.sprite(`bench ${spool}`, box(x - 2, y, w + 4, h + cell), () => {
    brush
      .rect(box(x + 1, y + 2, w - 2, h - 2), [cell / 2, cell / 2, 0, 0])
      .fill(fade(card, 0.6))
      .stroke(fade(accent, 0.5));
    const table = box(x + cell * 0.96, y + h * 0.72, cell * 1.02, h * 0.28);
    brush.wood(table, 2, shade(wood, 0.15));
    const size = Math.min(cell * 0.96, h * 0.5);
    inUnits(brush, box(table.x + (table.w - size) / 2, table.y - size * 0.96, size), () => {
      paintPath(brush, 'M1 23v-3h15v-7H7v3H2V9q0-3 3-3h14q3 0 3 3v11h1v3z', '#2f3440', '#c9cdd6', 0.7);
      brush.line({ x: 4.5, y: 16 }, { x: 4.5, y: 19 }).stroke('#e8e8ee');
      brush.line({ x: 7, y: 9.5 }, { x: 18, y: 9.5 }).stroke(highlight);
      if (!spool) return;
      brush
        .rect(box(6, -6.5, 12), 2)
        .fill(dyeOf(brush, spool))
        .stroke(PAPER_INK, 0.7);
      for (const top of [-8, 4.5])
        brush
          .rect(box(4.5, top, 15, 2), 1)
          .fill(PAPER)
          .stroke(PAPER_INK, 0.5);
      paintMark(brush, spool, { x: 12, y: -0.7 }, 4);
    });
    [UP, DOWN].forEach((arrow, i) =>
      brush.icon(
        arrow,
        around({ x: x + (i + 0.5) * cell, y: y + h + cell * 0.4 }, cell * 0.65),
        fade(accent, 0.8),
        3.5,
      ),
    );
  });
}

/** A counter with its bell, and the mat on which its customer stands. */
export function paintCounter(brush: Brush, { x, y, w, h }: Box): void {
  const { accent, wood, highlight, card } = brush.theme;
  brush.sprite('counter', box(x - 2, y - w, w + 4, h + w), () => {
    const mat = box(x + 0.5, y, w - 1, h - 3);
    brush.rect(mat, 2).fill(mix(card, accent, 0.4));
    brush.rect(inset(mat, 2.5), 1).stroke(fade(card, 0.8), 1, [2.5, 2.5]);
    brush.wood(box(x - 1, y - h * 0.1, w + 2, h * 0.24), 3, shade(wood, 0.15));
    inUnits(brush, around({ x: x + w / 2, y: y - h * 0.04 - w * 0.16 }, w * 0.66), () =>
      paintPath(brush, 'M3 19a9 9 0 0 1 8-10V6h2v3a9 9 0 0 1 8 10h2v2H1v-2z', highlight),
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

/** Obstacles, blocks, scissors, the wildcard and the cookie. An item that is out of reach is faint, and locked. */
export function paintClutter(
  brush: Brush,
  layout: Layout,
  { obstacles, blocks, scissors, wildcard, cookie }: Shop,
  unreached: readonly string[] = [],
): void {
  const { cell } = layout;
  const stamp = (key: string, at: Cell, paint: (middle: Point) => void): void => {
    const area = around(pointOf(layout, at), cell * 1.05);
    brush.sprite(key, inset(area, -2), () => inUnits(brush, area, () => paint({ x: 12, y: 12 })));
  };
  paintEdges(brush, layout, obstacles, '#8a8d96');
  for (const block of blocks) {
    const area = squareBox(layout, block);
    brush.sprite('block', inset(area, -3), () => {
      const { x, y, w, h } = inset(area, cell * 0.14);
      brush.rect(area, 2).raise('#8b5e34', 1).stroke('#3d2410', 1.4);
      brush
        .rect(box(x, y, w, h))
        .fill('#a87844')
        .stroke('#5a3719', cell / 16);
      brush.line({ x, y }, { x: x + w, y: y + h }, { x: x + w, y }, { x, y: y + h }).stroke('#5a3719', cell / 16);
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
  const item = (id: string, at: Cell, paint: () => void): void => {
    const { x, y } = pointOf(layout, at);
    brush.layer(unreached.includes(id) ? 0.4 : 1, paint);
    if (unreached.includes(id))
      paintBadge(brush, { x: x + cell * 0.22, y: y + cell * 0.22 }, cell * 0.55, PADLOCK, '#565a63');
  };
  if (cookie) {
    const bake = (middle: Point): void => {
      brush.oval(middle, 10).raise('#dfa45c', 1).stroke('#7d4a1c');
      // A chip for each point of freshness.
      for (const i of range(cookie.freshness))
        brush.oval({ x: 12 + Math.sin(i * 1.3) * 5.2, y: 12 + Math.cos(i * 1.3) * 5.2 }, 1.7).fill('#45230d');
    };
    item('cookie', [cookie.x, cookie.y], () => stamp(`cookie ${cookie.freshness}`, [cookie.x, cookie.y], bake));
  }
  if (!wildcard) return;
  const { x, y, kind } = wildcard;
  const card = (): void =>
    void brush
      .rect(box(1, 1, 22), 3)
      .raise('#cfe6f7', 1)
      .stroke('#27577d', 1, [2, 2]);
  item('wildcard', [x, y], () => {
    stamp('wildcard', [x, y], (middle) => brush.zoom(middle, 1, card, -0.1));
    const at = pointOf(layout, [x, y]);
    if (isKind(kind)) paintCloth(brush, at, cell * 0.8, kind, { color: 'muslin', pattern: 'solid' });
    else paintCloth(brush, at, cell * 0.62, 'bolt', { color: 'black', pattern: kind });
  });
}
