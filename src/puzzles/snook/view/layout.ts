/**
 * Where everything is. Upright, the workers wait above the benches and the customers below the counters; wide, both wait
 * beside the floor. People are of one height wherever they stand, and the rest of the shop is measured from that.
 */
import { best, type Cell, clamp, type Edge } from '../../../core/index.js';
import { type Box, box, centerOf, gridCell, inset, type Point } from '../../../kit/index.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import type { Shop } from '../rules/state.js';
import { FIGURE } from './people.js';
import { partsOf, seatOf, type Spot, spot } from './spots.js';

export interface Layout {
  readonly board: Box;
  /** The width of a square, by which lines and small things are sized. */
  readonly cell: number;
  /** The height of a person. */
  readonly stature: number;
  /** Where the back wall meets the floorboards. */
  readonly skirting: number;
  /** The floor with its racks, benches and counters. */
  readonly room: Box;
  readonly floor: Box;
  /** The wall pieces stand here while one is in hand. */
  readonly workers: Box;
  readonly customers: Box;
}

/** The depth of a rack, in columns. */
const SIDE = 1.9;
const ACROSS = WIDTH + 2 * SIDE;
/** The depths of the benches, of the counters and of the two lines, as shares of a person's height. */
const BENCHES = 0.76;
const COUNTERS = 0.94;
const WORKERS = 1.08;
const CUSTOMERS = 1.24;
const GAP = 3;

function shopIn(room: Box, stature: number): Pick<Layout, 'cell' | 'stature' | 'room' | 'floor'> {
  const cell = room.w / ACROSS;
  const depth = room.h - (BENCHES + COUNTERS) * stature;
  return { cell, stature, room, floor: box(room.x + SIDE * cell, room.y + BENCHES * stature, WIDTH * cell, depth) };
}

function upright(width: number, height: number): Omit<Layout, 'board'> {
  const stature = Math.min(height * 0.14, width * 0.24);
  const workers = box(GAP, 0, width - 2 * GAP, WORKERS * stature);
  const deepest = (width / ACROSS) * 1.5 * HEIGHT + (BENCHES + COUNTERS) * stature;
  const h = Math.min(height - workers.h - CUSTOMERS * stature, deepest);
  const w = Math.min(width, h * 1.15);
  const room = box((width - w) / 2, workers.h, w, h);
  const customers = box(GAP, room.y + h, workers.w, height - room.y - h - GAP);
  return { ...shopIn(room, stature), workers, customers, skirting: workers.h * 0.84 };
}

function wide(width: number, height: number): Omit<Layout, 'board'> {
  const w = Math.min(width * 0.6, height * 1.15);
  const h = Math.min(height - 2 * GAP, w * 1.1);
  const side = Math.min(width - w - 5 * GAP, h * 0.9);
  const stature = Math.min(h * 0.215, side * 0.36);
  const room = box((width - w - side - 2 * GAP) / 2, (height - h) / 2, w, h);
  const workers = box(room.x + w + 2 * GAP, room.y, side, stature * 1.25);
  const customers = box(workers.x, room.y + workers.h, side, h - workers.h);
  return { ...shopIn(room, stature), workers, customers, skirting: room.y + BENCHES * stature * 0.86 };
}

export const arrange = (width: number, height: number): Layout => ({
  ...(width > height * 1.1 ? wide : upright)(Math.max(width, 60), Math.max(height, 60)),
  board: box(0, 0, width, height),
});

/** The place of one of `count` people who share an area, in as many rows as make a figure on them largest. */
export function placeIn(area: Box, count: number, index: number): Box {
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
  if (sort === 'worker') return placeIn(layout.workers, Math.max(1, shop.workers.length), index);
  if (sort === 'customer') return placeIn(layout.customers, Math.max(1, shop.customers.length), index);
  if (sort === 'bench') return box(floor.x + shop.benches[index].x * cell, room.y, 2 * cell, floor.y - room.y);
  if (sort === 'counter') return box(floor.x + shop.counters[index].x * cell, bottom, cell, room.y + room.h - bottom);
  return rackBox(layout, sort, index);
}

/** Where a spot can be pressed. A counter is one square wide, so it takes half a square more on each free side. */
export function reachBox(layout: Layout, shop: Shop, id: Spot): Box {
  const area = spotBox(layout, shop, id);
  const [sort, index] = partsOf(id);
  if (sort !== 'counter') return area;
  const spare = (side: number): number =>
    shop.counters[1 - index].x === shop.counters[index].x + side ? 0 : layout.cell / 2;
  return { ...area, x: area.x - spare(-1), w: area.w + spare(-1) + spare(1) };
}

/** A person who stands with their feet at a point. */
const figureAt = ({ stature }: Layout, x: number, feet: number): Box =>
  box(x - stature / FIGURE / 2, feet - stature, stature / FIGURE, stature);

/** The parts of a customer's place in line. Without a `bubble`, they stand in the middle of it. */
export function customerPlaces(
  layout: Layout,
  area: Box,
  bubble: boolean,
): Record<'figure' | 'bubble' | 'patience', Box> {
  const { stature } = layout;
  const { x, y } = centerOf(area);
  const width = stature / FIGURE;
  const h = Math.min(area.h - 12, stature * 1.15);
  const w = bubble ? clamp(area.w - width - 3, 0, h) : 0;
  const left = x - (width + w) / 2;
  const bottom = y + h / 2 - 5;
  return {
    figure: figureAt(layout, left + width / 2 - 1, bottom + 1),
    bubble: box(left + width + 1, bottom - h, w, h),
    patience: box(left, bottom + 3, width + w, 8),
  };
}

/** Where someone stands in line, or where whoever is called to a bench or a counter stands. */
export function figureBox(layout: Layout, shop: Shop, id: Spot, bubbles: boolean): Box {
  const [sort] = partsOf(id);
  const area = reachBox(layout, shop, id);
  if (sort === 'customer') return customerPlaces(layout, area, bubbles).figure;
  // A worker stands behind the bench, beside its machine.
  if (sort === 'bench') return figureAt(layout, area.x + area.w * 0.3, area.y + layout.stature * 0.97);
  return figureAt(layout, centerOf(area).x, area.y + area.h);
}

/** The spot at which a person now stands: their bench or counter, or else their own place in line. */
export function whereIs(shop: Shop, person: Spot): Spot {
  const [sort, index] = partsOf(person);
  const seat = seatOf(shop, sort, index);
  return seat < 0 ? person : spot(sort === 'worker' ? 'bench' : 'counter', seat);
}
