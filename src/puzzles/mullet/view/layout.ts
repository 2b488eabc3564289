/** Where everything is on Mullet's board. */
import { cellsIn, clamp, squares, times } from '../../../core/index.js';
import { around, type Box, box, gridCell, type HandLayout, inset, Projection } from '../../../kit/index.js';
import { GOLD, TRAY_SIZE, WIDTH, WINDOW } from '../rules/levels.js';

/** How much of the row above the window shows, so that the plank is seen to go on. */
export const PEEK = 0.4;
/** The bench's margin round the plank, and the space between panels, in pixels. */
const GAP = 6;
const RULER = 12;

export interface Layout extends HandLayout {
  /** The darkest varnish of this game. */
  readonly darkest: number;
  /** The bench that the plank lies on, and along its side the ruler that shows how much is left. */
  readonly bench: Box;
  readonly ruler: Box;
  /** The varnishes in order of value, with what a piece of each would score. */
  readonly ladder: Box;
  readonly ladderTitle: Box;
  readonly rungs: readonly {
    readonly varnish: number;
    readonly swatch: Box;
    readonly sign: Box;
    readonly worth: Box;
  }[];
  /** The finished pieces. */
  readonly shelf: Box;
}

type Sections = Record<'bench' | 'ladder' | 'shelf' | 'tray', Box> & { unit: number; trayRows: number };

const benchSize = (unit: number): [w: number, h: number] => [
  unit * WIDTH + RULER + 3 * GAP,
  unit * (WINDOW + PEEK) + GAP,
];

function wide(width: number, height: number): Sections {
  const unit = Math.min((height - 3 * GAP) / (WINDOW + PEEK), (width - RULER - 7 * GAP) / 12.4);
  const [w, h] = benchSize(unit);
  const rest = Math.min(width - w - 4 * GAP, unit * 7.4);
  const [x, y] = [(width - w - rest - 2 * GAP) / 2, (height - h) / 2];
  const [left, side] = [x + w + rest * 0.22 + 2 * GAP, rest * 0.78];
  return {
    unit,
    trayRows: 2,
    bench: box(x, y, w, h),
    ladder: box(x + w + GAP, y, rest * 0.22, h),
    tray: box(left - 3, y - 3, side + 6, h * 0.66 + 3),
    shelf: box(left, y + h * 0.66 + 3, side, h * 0.34 - 3),
  };
}

function tall(width: number, height: number): Sections {
  const unit = Math.min((width - RULER - 6 * GAP) / (WIDTH + 1.1), (height - 5 * GAP) / (WINDOW + PEEK + 2.6));
  const [w, h] = benchSize(unit);
  const side = clamp(width - w - 3 * GAP, 0, unit * 2);
  const spare = height - h - 4 * GAP;
  const trayRows = spare > unit * 5.5 ? 2 : 1;
  const below = Math.min(spare, unit * 3.6 * trayRows);
  const trayHeight = below * (trayRows > 1 ? 0.76 : 0.68);
  const whole = w + GAP + side;
  const [x, y] = [(width - whole) / 2, (height - h - below - 2 * GAP) / 2];
  return {
    unit,
    trayRows,
    bench: box(x, y, w, h),
    ladder: box(x + w + GAP, y, side, h),
    tray: box(x - 3, y + h + GAP - 3, whole + 6, trayHeight + 6),
    shelf: box(x, y + h + 2 * GAP + trayHeight, whole, below - trayHeight),
  };
}

export function arrange(width: number, height: number, darkest: number): Layout {
  const { unit, bench, ladder, shelf, tray, trayRows } = (width > height * 1.15 ? wide : tall)(width, height);
  const field = box(bench.x + RULER + 2 * GAP, bench.y + unit * PEEK, unit * WIDTH, unit * WINDOW);
  const varnishes = [...(darkest === 6 ? [GOLD] : []), ...times(darkest, (i) => darkest - i)];
  const steps = box(ladder.x, ladder.y + 24, ladder.w, ladder.h - 26);
  return {
    size: box(0, 0, width, height),
    grid: new Projection(squares, { x: field.x, y: field.y + field.h }, unit),
    cells: cellsIn(WIDTH, WINDOW),
    rows: { first: 0, last: WINDOW - 1 },
    field,
    slots: times(TRAY_SIZE, (i) => inset(gridCell(tray, TRAY_SIZE / trayRows, trayRows, i), 3)),
    darkest,
    bench,
    ruler: box(bench.x + GAP, bench.y + GAP, RULER, bench.h - 2 * GAP),
    ladder,
    ladderTitle: box(ladder.x + 2, ladder.y + 4, ladder.w - 4, 18),
    rungs: varnishes.map((varnish, i) => {
      const swatch = inset(gridCell(steps, 1, varnishes.length, i), 4, 2);
      const { x, y, w, h } = swatch;
      const line = Math.min(h * 0.46, w * 0.55);
      const sign = around({ x: x + w / 2, y: y + (h - line) / 2 }, line);
      return { varnish, swatch, sign, worth: box(x + 2, y + h / 2 - 1, w - 4, line) };
    }),
    shelf,
  };
}

/**
 * The place on the shelf of one of `count` pieces. They get smaller as the shelf fills, six at a time: each new
 * size has them all painted afresh.
 */
export function shelfPlace({ shelf }: Layout, count: number, index: number): Box {
  const room = inset(shelf, 6, 3);
  let rows = 1;
  const columns = (): number => Math.ceil((9 + 6 * Math.max(0, Math.ceil((count - 9) / 6))) / rows);
  while (room.h / (rows + 1) > room.w / columns()) rows++;
  return gridCell(room, columns(), rows, index);
}
