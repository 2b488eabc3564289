/** Where everything is on Marlin's board. */
import { clamp, isClosed, times } from '../../../core/index.js';
import { around, type Box, box, gridCell, inset, type Point, union } from '../../../kit/index.js';
import { sizesIn, stockOf } from '../rules/card.js';
import { colorsOf, HEIGHT, TOOL_SLOTS, WIDTH } from '../rules/levels.js';
import { type Color, COLORS, type MarlinState, type Size } from '../rules/state.js';

/** The ticket of one size in the order. */
export interface OrderCard {
  readonly size: Size;
  readonly area: Box;
}

export interface Layout {
  readonly board: Box;
  /** The side of a square, in whole pixels so that squares meet without a hairline. */
  readonly cell: number;
  /** The squares that are played on, the ruler under them, and the whole cutting mat. */
  readonly bed: Box;
  readonly ruler: Box;
  readonly mat: Box;
  readonly order: Box;
  readonly cards: readonly OrderCard[];
  /** Where the rectangles are sewn together as they are made. */
  readonly quilt: Box;
  /** The pieces to come: one, or in a closed game all of them, each with its place. */
  readonly next: Box;
  readonly waiting: readonly Box[];
  /** A closed game has no supply, and as a rule no basket to recycle into. */
  readonly supply?: Box;
  readonly bolts: readonly (readonly [Color, Box])[];
  readonly slots: readonly Box[];
  readonly recycle?: Box;
}

/** In pixels, the least size of something that a finger can press without slipping. */
export const LEAST_TARGET = 24;
/** In squares: the mat's margin, and the height of the ruler. */
const RIM = 0.12;
const RULER = 0.62;
const ACROSS = WIDTH + 2 * RIM;
const DOWN = HEIGHT + RIM + RULER;
const GAP = 5;
const NARROWEST_SIDE = 48;

type Sections = Record<'mat' | 'order' | 'quilt' | 'side', Box>;

const orderHeight = (height: number): number => clamp(height * 0.14, 44, 80);

/** The order is the headline, above the mat, and all else stands in a column beside it. */
function upright(width: number, height: number, cell: number): Sections {
  const w = cell * ACROSS;
  const h = cell * DOWN;
  const side = Math.min(width - w - 3 * GAP, 130);
  const top = Math.min(height - h - 3 * GAP, 84);
  const { x, y } = around({ x: width / 2, y: height / 2 }, w + GAP + side, top + GAP + h);
  return {
    order: box(x, y, w, top),
    quilt: box(x + w + GAP, y, side, top),
    mat: box(x, y + top + GAP, w, h),
    side: box(x + w + GAP, y + top + GAP, side, h),
  };
}

function wide(width: number, height: number, cell: number): Sections {
  const mat = around({ x: width / 2, y: height / 2 }, cell * ACROSS, cell * DOWN);
  const gap = clamp(cell * 0.4, GAP, 16);
  const side = Math.min(mat.x - gap - GAP, 220);
  return {
    mat,
    order: box(mat.x - gap - side, mat.y, side, mat.h * 0.62),
    quilt: box(mat.x - gap - side, mat.y + mat.h * 0.64, side, mat.h * 0.36),
    side: box(mat.x + mat.w + gap, mat.y, side, mat.h),
  };
}

function cardsIn(order: Box, sizes: readonly Size[]): OrderCard[] {
  const inRow = order.w > order.h * 1.5;
  const lines = sizes.length > (inRow ? 5 : 4) ? 2 : 1;
  const along = Math.ceil(sizes.length / lines);
  const columns = inRow ? along : lines;
  const rows = inRow ? lines : along;
  const room = inRow
    ? inset(order, Math.max(0, (order.w - columns * 130) / 2), 0)
    : { ...order, h: Math.min(order.h, rows * 96) };
  return sizes.map((size, index) => ({ size, area: inset(gridCell(room, columns, rows, index), 2.5, inRow ? 2 : 5) }));
}

type Side = Pick<Layout, 'next' | 'waiting' | 'supply' | 'bolts' | 'slots' | 'recycle'>;

const basketIn = ({ x, y, w, h }: Box): Box => {
  const height = clamp(h * 0.15, 44, w * 0.9);
  return box(x, y + h - height, w, height);
};

function toolPlaces({ x, y, w, h }: Box): Box[] {
  const beside = w >= 132 && h < 150;
  const tools = box(x, y, w, Math.min(h, beside ? 60 : TOOL_SLOTS * 64));
  return times(TOOL_SLOTS, (slot) => gridCell(tools, beside ? TOOL_SLOTS : 1, beside ? 1 : TOOL_SLOTS, slot));
}

/** From the top: the next piece, the bolts, the tools and the basket. A wide column holds things side by side. */
function openSide(side: Box, colors: readonly Color[]): Side {
  const { x, y, w, h } = side;
  const columns = w > 100 ? 2 : 1;
  const rows = Math.ceil(colors.length / columns);
  const next = box(x, y, w, clamp(h * (w > 100 ? 0.24 : 0.15), 44, 130));
  const supply = box(x, y + next.h + GAP, w, rows * Math.min(h * 0.052 * columns, 42) + 8);
  const recycle = basketIn(side);
  const top = supply.y + supply.h + GAP;
  return {
    next,
    waiting: [box(x + 4, y + 19, w - 8, next.h - 25)],
    supply,
    bolts: colors.map((color, index) => [color, gridCell(inset(supply, 3, 4), columns, rows, index)]),
    slots: toolPlaces(box(x, top, w, recycle.y - GAP - top)),
    recycle,
  };
}

/** Every piece that is to come, over the tools. With no order, the pieces have the order's place, which is `spare`. */
function closedSide(side: Box, { next: piece, queue = [], tools, recycles }: MarlinState, spare?: Box): Side {
  const { x, y, w, h } = side;
  const count = queue.length + (piece ? 1 : 0);
  const recycle = recycles === 0 ? undefined : basketIn(side);
  const toolRows = Math.max(1, tools.findLastIndex(Boolean) + 1);
  const room = spare ?? box(x, y, w, h - (recycle?.h ?? 0) - toolRows * 56 - GAP);
  const inRow = room.w > room.h * 1.5;
  const next = inRow
    ? { ...room, w: Math.min(room.w, count * 110) }
    : { ...room, h: Math.min(room.h, count * clamp(room.w, 60, 110)) };
  const top = spare ? y : y + next.h + GAP;
  return {
    next: count ? next : { ...next, h: 0 },
    waiting: times(count, (index) => inset(gridCell(next, inRow ? count : 1, inRow ? 1 : count, index), 6, 9)),
    bolts: [],
    slots: times(TOOL_SLOTS, (slot) => box(x, top + slot * 56, w, 56)),
    recycle,
  };
}

export function arrange(width: number, height: number, state: MarlinState): Layout {
  // A setup may bring in colors that the level has not.
  const stock = stockOf(state);
  const colors = COLORS.filter((color) => stock[color] || colorsOf(state).includes(color));
  const fit = (w: number, h: number): number => Math.floor(Math.min(w / ACROSS, h / DOWN));
  const narrow = fit(width - NARROWEST_SIDE - 3 * GAP, height - orderHeight(height) - 3 * GAP);
  const broad = fit(width - 2 * (Math.min(130, height * 0.42) + 2 * GAP), height - 2 * GAP);
  const cell = Math.max(4, narrow, broad);
  const { mat, order, quilt, side } = (broad >= narrow ? wide : upright)(width, height, cell);
  const bed = box(Math.round(mat.x + cell * RIM), Math.round(mat.y + cell * RIM), cell * WIDTH, cell * HEIGHT);
  const sizes = sizesIn(state.quota);
  const spare = sizes.length ? undefined : union(order, quilt);
  return {
    ...(isClosed(state) ? closedSide(side, state, spare) : openSide(side, colors)),
    board: box(0, 0, width, height),
    cell,
    bed,
    order: sizes.length ? order : { ...order, h: 0 },
    quilt,
    mat: { ...mat, x: bed.x - cell * RIM, y: bed.y - cell * RIM },
    ruler: box(bed.x, bed.y + bed.h, bed.w, cell * RULER),
    cards: cardsIn(order, sizes),
  };
}

/** A square of the mat, or a rectangle from that square up and to the right. */
export const cellBox = ({ bed, cell }: Layout, x: number, y: number, width = 1, height = 1): Box =>
  box(bed.x + x * cell, bed.y + bed.h - (y + height) * cell, width * cell, height * cell);

/** In squares from the mat's left edge, with the fraction. */
export const columnAt = ({ bed, cell }: Layout, { x }: Point): number => (x - bed.x) / cell;
