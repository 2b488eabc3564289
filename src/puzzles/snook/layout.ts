/** Where everything is. Upright, the workers are above the shop and the customers below; wide, both stand beside it. */
import type { Cell, Edge } from '../../core/grid.js';
import { best, clamp } from '../../core/lists.js';
import { HEIGHT, WIDTH } from '../../core/snook/levels.js';
import type { Shop } from '../../core/snook/state.js';
import { type Box, box, gridCell, inset, type Point } from '../../kit/paint/box.js';
import { partsOf, type Spot } from './spots.js';

export interface Layout {
  /** The side of a square. */
  readonly cell: number;
  /** The floor with all that stands round it. */
  readonly room: Box;
  readonly floor: Box;
  readonly workers: Box;
  readonly customers: Box;
  /** Left out where there is no room for it. */
  readonly log?: Box;
  /** The wall pieces, while one is in hand. They cover the log, or else the workers. */
  readonly pieces: Box;
}

/** The depths of the shelf and hangers, the benches, and the counters, in squares. */
const [SIDE, TOP, BOTTOM] = [1.45, 1.75, 1.5];
const [ACROSS, DOWN] = [WIDTH + 2 * SIDE, HEIGHT + TOP + BOTTOM];
const GAP = 3;

function roomAt(x: number, y: number, cell: number): Pick<Layout, 'cell' | 'room' | 'floor'> {
  const floor = box(x + SIDE * cell, y + TOP * cell, WIDTH * cell, HEIGHT * cell);
  return { cell, room: box(x, y, ACROSS * cell, DOWN * cell), floor };
}

function upright(width: number, height: number): Layout {
  const cell = Math.max(1, Math.min((width - 2 * GAP) / ACROSS, (height * 0.69) / DOWN));
  const spare = height - DOWN * cell - 2 * GAP;
  const logged = spare > 150;
  const lines = Math.min(spare - (logged ? 34 : 0), width * 0.68);
  const workers = box(GAP, GAP, width - 2 * GAP, lines * 0.45);
  const shop = roomAt((width - ACROSS * cell) / 2, GAP + workers.h, cell);
  const customers = box(GAP, shop.room.y + shop.room.h, workers.w, lines * 0.55);
  const log = box(GAP + 2, customers.y + customers.h, workers.w - 4, spare - lines);
  return { ...shop, workers, customers, log: logged ? log : undefined, pieces: workers };
}

function wide(width: number, height: number): Layout {
  const cell = Math.max(1, Math.min((width * 0.66) / ACROSS, (height - 4 * GAP) / DOWN));
  const w = Math.min(width - ACROSS * cell - 6 * GAP, 460);
  const shop = roomAt((width - ACROSS * cell - w - 2 * GAP) / 2, (height - DOWN * cell) / 2, cell);
  const x = shop.room.x + shop.room.w + 2 * GAP;
  const h = Math.min(height - 2 * GAP, Math.max(shop.room.h + 4, w * 2));
  const logHeight = h > 240 ? Math.max(48, h * 0.24) : 0;
  const workers = box(x, (height - h) / 2, w, (h - logHeight) * 0.46);
  const log = box(x + 2, workers.y + workers.h + 2, w - 4, logHeight - 4);
  const customers = box(x, workers.y + workers.h + logHeight, w, (h - logHeight) * 0.54);
  return { ...shop, workers, customers, log: logHeight ? log : undefined, pieces: logHeight ? log : workers };
}

export function arrange(width: number, height: number): Layout {
  const [tall, broad] = [upright(width, height), wide(width, height)];
  return broad.cell > tall.cell ? broad : tall;
}

/** One of `count` cards that share an area, in as many rows as make them largest. */
export function cardBox(area: Box, count: number, index: number): Box {
  const rowsFor = (columns: number): number => Math.ceil(count / columns);
  const columns = best([count, Math.ceil(count / 2)], (n) => Math.min(area.w / n, area.h / rowsFor(n))) ?? count;
  return inset(gridCell(area, columns, rowsFor(columns), index), 2, 2.5);
}

/** A square, which may lie just off the floor. */
export const squareBox = ({ floor, cell }: Layout, [x, y]: Cell): Box =>
  box(floor.x + x * cell, floor.y + (HEIGHT - 1 - y) * cell, cell);

/** The middle of a square. */
export const pointOf = ({ floor, cell }: Layout, [x, y]: Cell): Point => ({
  x: floor.x + (x + 0.5) * cell,
  y: floor.y + (HEIGHT - 0.5 - y) * cell,
});

/** The square nearest to a point. */
export const squareAt = ({ floor, cell }: Layout, { x, y }: Point): Cell => [
  clamp(Math.floor((x - floor.x) / cell), 0, WIDTH - 1),
  clamp(HEIGHT - 1 - Math.floor((y - floor.y) / cell), 0, HEIGHT - 1),
];

/** The two ends of an edge, in squares. */
export const endsOf = ([x, y, side]: Edge): Cell[] => [
  [x + 0.5, y + 0.5],
  side === 'up' ? [x - 0.5, y + 0.5] : [x + 0.5, y - 0.5],
];

export function spotBox(layout: Layout, shop: Shop, id: Spot): Box {
  const { room, floor, cell } = layout;
  const [sort, index] = partsOf(id);
  if (sort === 'worker') return cardBox(layout.workers, Math.max(3, shop.workers.length), index);
  if (sort === 'customer') return cardBox(layout.customers, Math.max(2, shop.customers.length), index);
  if (sort === 'bench') return box(floor.x + shop.benches[index].x * cell, room.y, 2 * cell, TOP * cell);
  if (sort === 'counter') return box(floor.x + shop.counters[index].x * cell, floor.y + floor.h, cell, BOTTOM * cell);
  return box(sort === 'shelf' ? room.x : floor.x + floor.w, squareBox(layout, [0, index + 1]).y, SIDE * cell, cell);
}

/** The button at the log's right, which makes it brief or full. */
export const detailBox = ({ x, y, w, h }: Box): Box => box(x + w - 44, y, 44, Math.min(h, 44));
