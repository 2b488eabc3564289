/**
 * Where everything is. Upright, the workers are above the shop and the customers below; wide, both stand beside it. The
 * floor's squares are taller than they are wide, which leaves room for large bolts and garments at their sides.
 */
import { best, type Cell, clamp, type Edge } from '../../../core/index.js';
import { type Box, box, gridCell, inset, type Point } from '../../../kit/index.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import type { Shop } from '../rules/state.js';
import { partsOf, type Spot } from './spots.js';

export interface Layout {
  readonly board: Box;
  /** The width of a square, by which lines and small things are sized. */
  readonly cell: number;
  /** The floor with its racks, benches and counters. */
  readonly room: Box;
  readonly floor: Box;
  /** The wall pieces stand here while one is in hand. */
  readonly workers: Box;
  readonly customers: Box;
}

/** The depth of a rack in columns, and of the benches and the counters in rows. */
const SIDE = 1.9;
const TOP = 1.6;
const BOTTOM = 1.7;
const ACROSS = WIDTH + 2 * SIDE;
const DOWN = HEIGHT + TOP + BOTTOM;
const GAP = 3;

function shopIn(room: Box): Pick<Layout, 'cell' | 'room' | 'floor'> {
  const cell = room.w / ACROSS;
  const row = room.h / DOWN;
  return { cell, room, floor: box(room.x + SIDE * cell, room.y + TOP * row, WIDTH * cell, HEIGHT * row) };
}

function upright(width: number, height: number): Omit<Layout, 'board'> {
  const h = Math.min(height * 0.605, (width / ACROSS) * 1.45 * DOWN);
  const w = Math.min(width, (h / DOWN) * 1.15 * ACROSS);
  const workers = box(GAP, GAP, width - 2 * GAP, (height - h) * 0.42 - GAP);
  const room = box((width - w) / 2, workers.y + workers.h, w, h);
  const customers = box(GAP, room.y + h, workers.w, height - room.y - h - GAP);
  return { ...shopIn(room), workers, customers };
}

function wide(width: number, height: number): Omit<Layout, 'board'> {
  const w = Math.min(width * 0.58, (height / DOWN) * ACROSS);
  const h = Math.min(height - 2 * GAP, (w / ACROSS) * 1.35 * DOWN);
  const side = Math.min(width - w - 5 * GAP, h * 0.9);
  const room = box((width - w - side - 2 * GAP) / 2, (height - h) / 2, w, h);
  const workers = box(room.x + w + 2 * GAP, room.y, side, h * 0.32);
  return { ...shopIn(room), workers, customers: box(workers.x, room.y + workers.h, side, h - workers.h) };
}

export const arrange = (width: number, height: number): Layout => ({
  ...(width > height * 1.1 ? wide : upright)(Math.max(width, 60), Math.max(height, 60)),
  board: box(0, 0, width, height),
});

/** One of `count` cards that share an area, in as many rows as make a figure on them largest. */
export function cardBox(area: Box, count: number, index: number): Box {
  const rowsFor = (columns: number): number => Math.ceil(count / columns);
  const columns =
    best([count, Math.ceil(count / 2)], (n) => Math.min((area.w / n) * 1.15, area.h / rowsFor(n))) ?? count;
  const card = gridCell(area, columns, rowsFor(columns), index);
  // A last row that is short stands in the middle.
  const missing = index >= columns ? 2 * columns - count : 0;
  return inset({ ...card, x: card.x + (missing * card.w) / 2 }, 2, 2.5);
}

/** A square, which may lie just off the floor. */
export const squareBox = ({ floor, cell }: Layout, [x, y]: Cell): Box =>
  box(floor.x + x * cell, floor.y + ((HEIGHT - 1 - y) * floor.h) / HEIGHT, cell, floor.h / HEIGHT);

/** The middle of a square. */
export const pointOf = ({ floor, cell }: Layout, [x, y]: Cell): Point => ({
  x: floor.x + (x + 0.5) * cell,
  y: floor.y + ((HEIGHT - 0.5 - y) * floor.h) / HEIGHT,
});

/** A point in squares, whose middles are the whole numbers. */
export const inSquares = ({ floor, cell }: Layout, { x, y }: Point): Cell => [
  (x - floor.x) / cell - 0.5,
  HEIGHT - 0.5 - ((y - floor.y) * HEIGHT) / floor.h,
];

/** The square nearest to a point. */
export function squareAt(layout: Layout, point: Point): Cell {
  const [x, y] = inSquares(layout, point);
  return [clamp(Math.round(x), 0, WIDTH - 1), clamp(Math.round(y), 0, HEIGHT - 1)];
}

/** The two ends of an edge, in squares. */
export const endsOf = ([x, y, side]: Edge): Cell[] => [
  [x + 0.5, y + 0.5],
  side === 'up' ? [x - 0.5, y + 0.5] : [x + 0.5, y - 0.5],
];

/** A place on the shelf, or a hanger. */
export function rackBox(layout: Layout, sort: 'shelf' | 'hanger', index: number): Box {
  const { room, floor, cell } = layout;
  const { y, h } = squareBox(layout, [0, index + 1]);
  return box(sort === 'shelf' ? room.x : floor.x + floor.w, y, SIDE * cell, h);
}

export function spotBox(layout: Layout, shop: Shop, id: Spot): Box {
  const { room, floor, cell } = layout;
  const [sort, index] = partsOf(id);
  const bottom = floor.y + floor.h;
  if (sort === 'worker') return cardBox(layout.workers, Math.max(3, shop.workers.length), index);
  if (sort === 'customer') return cardBox(layout.customers, Math.max(1, shop.customers.length), index);
  if (sort === 'bench') return box(floor.x + shop.benches[index].x * cell, room.y, 2 * cell, floor.y - room.y);
  if (sort === 'counter') return box(floor.x + shop.counters[index].x * cell, bottom, cell, room.y + room.h - bottom);
  return rackBox(layout, sort, index);
}

/** Where a spot can be pressed. A counter is one square wide, so it takes half a square more on each free side. */
export function reachBox(layout: Layout, shop: Shop, id: Spot): Box {
  const area = spotBox(layout, shop, id);
  const [sort, index] = partsOf(id);
  if (sort !== 'counter') return area;
  const [left, right] = [-1, 1].map((side) =>
    shop.counters[1 - index].x === shop.counters[index].x + side ? 0 : layout.cell / 2,
  );
  return { ...area, x: area.x - left, w: area.w + left + right };
}
