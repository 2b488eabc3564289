/** Where everything is on Marlin's board. */
import { best, clamp, times } from '../../core/lists.js';
import { sidesOf, sizesIn, stockOf } from '../../core/marlin/card.js';
import { colorsOf, HEIGHT, TOOL_SLOTS, WIDTH } from '../../core/marlin/levels.js';
import { type Color, COLORS, type MarlinState, type Size } from '../../core/marlin/state.js';
import { around, type Box, box, centerOf, gridCell, inset, type Point } from '../../kit/paint/box.js';

/** One size of the order: its rectangle, its name and its count. */
export interface Entry {
  readonly size: Size;
  readonly swatch: Box;
  readonly name: Box;
  readonly count: Box;
}

type Panels = Record<'next' | 'order' | 'supply' | 'toolbox' | 'recycle', Box>;

export interface Layout extends Panels {
  /** The side of a square, in whole pixels so that squares meet without a hairline. */
  readonly cell: number;
  /** The squares of the table, and the table with its frame. */
  readonly bed: Box;
  readonly frame: Box;
  readonly entries: readonly Entry[];
  readonly bolts: readonly (readonly [Color, Box])[];
  readonly slots: readonly Box[];
}

/** The frame's thickness in squares: at the top and sides, and at the bottom, where the tape measure lies. */
const [RIM, SILL] = [0.22, 0.5];
const [ACROSS, DOWN] = [WIDTH + 2 * RIM, HEIGHT + RIM + SILL];
const GAP = 6;
/** The height of what lies under the table in the upright layout. */
const SHELF = 86;

export const titleOf = ({ x, y, w }: Box): Box => box(x + 3, y + 3, w - 6, 17);
export const underTitle = ({ x, y, w, h }: Box): Box => box(x + 4, y + 20, w - 8, h - 24);

function upright(width: number, height: number, cell: number): Panels & { frame: Box } {
  const [w, h] = [cell * ACROSS, cell * DOWN];
  const side = Math.min(width - w - 3 * GAP, 150);
  const shelf = Math.min(height - h - 2 * GAP, SHELF + 30);
  const all = around({ x: width / 2, y: height / 2 }, w + GAP + side, h + shelf);
  const { x, y } = all;
  const next = box(x + w + GAP, y, side, clamp(h * 0.2, 54, 92));
  const supply = box(x, y + h + GAP, all.w, Math.max(shelf * 0.32, shelf - 68));
  const tools = box(x, supply.y + supply.h + GAP, all.w * 0.58, shelf - supply.h - 2 * GAP);
  return {
    frame: box(x, y, w, h),
    next,
    order: box(next.x, y + next.h + GAP, side, h - next.h - GAP),
    supply,
    toolbox: tools,
    recycle: box(x + tools.w + GAP, tools.y, all.w - tools.w - GAP, tools.h),
  };
}

function wide(width: number, height: number, cell: number): Panels & { frame: Box } {
  const frame = around({ x: width / 2, y: height / 2 }, cell * ACROSS, cell * DOWN);
  const { y, h } = frame;
  const gap = clamp(cell * 0.4, GAP, 16);
  const side = Math.min(frame.x - gap - GAP, 220);
  const [left, right] = [frame.x - gap - side, frame.x + frame.w + gap];
  const [stock, next, button] = [Math.max(44, h * 0.22), h * 0.27, clamp(h * 0.13, 40, 60)];
  return {
    frame,
    order: box(left, y, side, h - stock - gap),
    supply: box(left, y + h - stock, side, stock),
    next: box(right, y, side, next),
    toolbox: box(right, y + next + gap, side, h - next - button - 2 * gap),
    recycle: box(right, y + h - button, side, button),
  };
}

/** Draws all the sizes to one scale, in as many columns as makes them largest. */
function entriesIn(area: Box, sizes: readonly Size[]): Entry[] {
  const [shortest, longest] = [0, 1].map((side) => Math.max(3, ...sizes.map((size) => sidesOf(size)[side])));
  const plans = [1, 2, 3, 4].flatMap((columns) => {
    const rows = Math.ceil(sizes.length / columns);
    const [w, h] = [area.w / columns, Math.min(area.h / rows, 110)];
    return [
      { columns, rows, h, stacked: true, unit: Math.min((w - 10) / longest, (h - 26) / shortest, w - 56) },
      { columns, rows, h, stacked: false, unit: Math.min((w * 0.52 - 4) / shortest, (h - 7) / longest, w - 44) },
    ];
  });
  const { columns, rows, h, stacked, unit: most } = best(plans, ({ unit }) => Math.min(unit, 20)) ?? plans[0];
  const unit = clamp(most, 2, 20);
  return sizes.map((size, i) => {
    const [short, long] = sidesOf(size).map((side) => side * unit);
    const place = gridCell({ ...area, h: h * rows }, columns, rows, i);
    const { x, y } = centerOf(place);
    if (stacked) {
      const line = y + short / 2 - 7;
      const swatch = around({ x, y: y - 9 }, long, short);
      return { size, swatch, name: box(x - 32, line, 31, 17), count: box(x + 1, line, 31, 17) };
    }
    const [split, tall] = [place.x + place.w * 0.52, Math.min(h / 2, 22)];
    const name = box(split, y - tall, place.w * 0.48, tall);
    return { size, swatch: around({ x: (place.x + split) / 2, y }, short, long), name, count: { ...name, y } };
  });
}

export function arrange(width: number, height: number, state: MarlinState): Layout {
  // A setup may bring in colors that the level has not.
  const stock = stockOf(state);
  const colors = COLORS.filter((color) => stock[color] || colorsOf(state).includes(color));
  const fit = (w: number, h: number): number => Math.floor(Math.min(w / ACROSS, h / DOWN));
  const narrow = fit(width - Math.max(58, width * 0.2) - 3 * GAP, height - SHELF - 2 * GAP);
  const broad = fit(width - 2 * (Math.min(130, height * 0.42) + 2 * GAP), height - 2 * GAP);
  const cell = Math.max(4, narrow, broad);
  const { frame: rough, ...panels } = (broad >= narrow ? wide : upright)(width, height, cell);
  const bed = box(Math.round(rough.x + cell * RIM), Math.round(rough.y + cell * RIM), cell * WIDTH, cell * HEIGHT);
  const { supply, toolbox, order } = panels;
  const boltRows = clamp(Math.ceil((colors.length * 72) / supply.w), 1, Math.floor(supply.h / 20));
  const [across, down] = toolbox.w > toolbox.h * 1.4 ? [TOOL_SLOTS, 1] : [1, TOOL_SLOTS];
  return {
    ...panels,
    cell,
    bed,
    frame: { ...rough, x: bed.x - cell * RIM, y: bed.y - cell * RIM },
    entries: entriesIn(underTitle(order), sizesIn(state.quota)),
    bolts: colors.map((color, i) => [
      color,
      gridCell(inset(supply, 3, 2), Math.ceil(colors.length / boltRows), boltRows, i),
    ]),
    slots: times(TOOL_SLOTS, (i) => gridCell(toolbox, across, down, i)),
  };
}

/** A square of the table, or a rectangle from that square up and to the right. */
export const cellBox = ({ bed, cell }: Layout, x: number, y: number, width = 1, height = 1): Box =>
  box(bed.x + x * cell, bed.y + bed.h - (y + height) * cell, width * cell, height * cell);

/** In squares from the table's left edge, with the fraction. */
export const columnAt = ({ bed, cell }: Layout, { x }: Point): number => (x - bed.x) / cell;

/** Cuts a place into a square for a picture, and the rest for words if there is room for any. */
export function pictureAndWords(place: Box, least: number): [picture: Box, words?: Box] {
  const side = Math.min(place.h, place.w, 72);
  const { x, y } = centerOf(place);
  if (place.w - side < least) return [around({ x, y }, side)];
  return [
    around({ x: place.x + side / 2 + 2, y }, side),
    box(place.x + side + 2, y - side / 2, place.w - side - 8, side),
  ];
}
