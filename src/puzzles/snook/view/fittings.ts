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
  paintPath,
  paintPin,
  type Point,
  SCISSORS,
  shade,
  UP,
} from '../../../kit/index.js';
import { isKind } from '../rules/cloth.js';
import { HEIGHT } from '../rules/levels.js';
import { type Cloth, DIRECTIONS, type Shop } from '../rules/state.js';
import { dyeOf, paintBadge, paintCloth, paintMark, PAPER, PAPER_INK } from './art.js';
import { endsOf, type Layout, pointOf, squareBox } from './layout.js';

const MACHINE = 'M1 23v-3h15v-7H7v3H2V9q0-3 3-3h14q3 0 3 3v11h1v3z';
const BELL = 'M3 19a9 9 0 0 1 8-10V6h2v3a9 9 0 0 1 8 10h2v2H1v-2z';
const PADLOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

/** A bench: a table with a sewing machine. It hides its worker's legs. */
export function paintBench(brush: Brush, area: Box, spool: Cloth['color'] | null): void {
  const { x, y, w, h } = area;
  const { wood, highlight } = brush.theme;
  const cell = w / 2;
  brush.sprite(`bench ${spool}`, box(x - 2, y, w + 6, h + 6), () => {
    const top = box(x, y + h * 0.76, w, h * 0.1);
    brush.rect(box(x + 2, top.y, w - 4, h * 0.26), 2).raise(shade(wood, -0.5), 2);
    for (const side of [0, 1]) paintPin(brush, { x: x + (side + 0.5) * cell, y: y + h * 0.94 }, 1.8);
    brush.rect(top, 2).raise(shade(wood, -0.15), 1.5).stroke(shade(wood, -0.55));
    const size = Math.min(cell * 1.05, h * 0.5);
    inUnits(brush, box(x + w - size - 1, top.y - size * 0.92, size), () => {
      paintPath(brush, MACHINE, '#26262c', '#d6d6dc', 0.7);
      brush.line({ x: 4.5, y: 16 }, { x: 4.5, y: 19 }).stroke('#e8e8ee');
      brush.line({ x: 7, y: 9.5 }, { x: 18, y: 9.5 }).stroke(highlight);
      paintPin(brush, { x: 19, y: 14 }, 2);
      if (spool) paintSpool(brush, spool);
    });
  });
}

/** The arrows on the rug that show a bench's way in and its way out. */
export function paintDoors(brush: Brush, layout: Layout, { benches }: Shop): void {
  for (const { x } of benches) {
    [UP, DOWN].forEach((arrow, side) => {
      const area = around(pointOf(layout, [x + side, HEIGHT - 1]), layout.cell * 0.75);
      brush.sprite(arrow, area, () => brush.icon(arrow, area, PAPER, 3.5));
    });
  }
}

/** The spool on top of a sewing machine, in the machine's units. */
function paintSpool(brush: Brush, color: Cloth['color']): void {
  brush
    .rect(box(8, -6.5, 12), 2)
    .fill(dyeOf(brush, color))
    .stroke(PAPER_INK, 0.7);
  for (const top of [-8, 4.5])
    brush
      .rect(box(6.5, top, 15, 2), 1)
      .fill(PAPER)
      .stroke(PAPER_INK, 0.5);
  paintMark(brush, color, { x: 14, y: -0.7 }, 4);
}

/** A counter with its bell, and the mat on which its customer stands. */
export function paintCounter(brush: Brush, { x, y, w, h }: Box): void {
  const { wood, highlight } = brush.theme;
  paintMat(brush, { x: x + w / 2, y: y + h * 0.86 }, w * 1.35);
  brush.sprite('counter', box(x - 4, y - w, w + 10, h + w), () => {
    const front = box(x, y + h * 0.06, w, h * 0.56);
    brush.rect(front, 2).raise(shade(wood, -0.5), 3);
    brush.rect(inset(front, w * 0.16), 1).stroke(shade(wood, 0.1));
    brush
      .rect(box(x - 2, y - h * 0.04, w + 4, h * 0.14), 2)
      .raise(shade(wood, -0.15), 1.5)
      .stroke(shade(wood, -0.55));
    inUnits(brush, around({ x: x + w / 2, y: y - w * 0.18 }, w * 0.66), () => paintPath(brush, BELL, highlight));
  });
}

/** A round mat, which shows that someone can stand there. */
export function paintMat(brush: Brush, at: Point, width: number): void {
  const { accent, dark } = brush.theme;
  brush.sprite('mat', around(at, width + 2, width * 0.4), () => {
    brush.oval(at, width / 2, width * 0.17).fill(shade(accent, dark ? -0.55 : 0));
    brush.oval(at, width * 0.42, width * 0.12).stroke(fade(PAPER, 0.7), 1, [2.5, 2.5]);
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
  const { wood, blue } = brush.theme;
  const stamp = (key: string, at: Cell, paint: (middle: Point) => void): void => {
    const area = around(pointOf(layout, at), cell * 1.05);
    brush.sprite(key, inset(area, -2), () => inUnits(brush, area, () => paint({ x: 12, y: 12 })));
  };
  paintEdges(brush, layout, obstacles, '#85878d');
  for (const block of blocks) {
    const area = squareBox(layout, block);
    brush.sprite('block', inset(area, -3), () => {
      const { x, y, w, h } = inset(area, cell * 0.14);
      brush.rect(area, 2).raise(shade(wood, -0.1), 2).stroke(shade(wood, -0.7), 1.4);
      brush
        .rect(box(x, y, w, h))
        .fill(shade(wood, 0.15))
        .stroke(shade(wood, -0.5), cell / 16);
      brush
        .line({ x, y }, { x: x + w, y: y + h }, { x: x + w, y }, { x, y: y + h })
        .stroke(shade(wood, -0.5), cell / 16);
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
    brush.layer(unreached.includes(id) ? 0.55 : 1, paint);
    if (unreached.includes(id))
      paintBadge(brush, { x: x + cell * 0.22, y: y + cell * 0.22 }, cell * 0.55, PADLOCK, '#565a63');
  };
  if (cookie) {
    const bake = (middle: Point): void => {
      brush.oval(middle, 10).raise(shade(wood, 0.2), 1).stroke(shade(wood, -0.5));
      // A chip for each point of freshness.
      for (const i of range(cookie.freshness))
        brush.oval({ x: 12 + Math.sin(i * 1.3) * 5.2, y: 12 + Math.cos(i * 1.3) * 5.2 }, 1.7).fill(shade(wood, -0.75));
    };
    item('cookie', [cookie.x, cookie.y], () => stamp(`cookie ${cookie.freshness}`, [cookie.x, cookie.y], bake));
  }
  if (!wildcard) return;
  const { x, y, kind } = wildcard;
  const card = (): void =>
    void brush
      .rect(box(1, 1, 22), 3)
      .raise(shade(blue, 0.75), 1)
      .stroke(shade(blue, -0.4), 1, [2, 2]);
  item('wildcard', [x, y], () => {
    stamp('wildcard', [x, y], (middle) => brush.zoom(middle, 1, card, -0.1));
    const at = pointOf(layout, [x, y]);
    if (isKind(kind)) paintCloth(brush, at, cell * 0.8, kind, { color: 'muslin', pattern: 'solid' });
    else paintCloth(brush, at, cell * 0.62, 'bolt', { color: 'black', pattern: kind });
  });
}
