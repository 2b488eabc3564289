/** Where everything is on Mullet's board. */
import { cellsIn, clamp, squares, times } from '../../../core/index.js';
import { around, type Box, box, gridCell, type HandLayout, inset, Projection } from '../../../kit/index.js';
import { GOLD, WIDTH } from '../rules/levels.js';

/** How much of the row above the window shows, so that the plank is seen to go on. */
const PEEK = 0.4;
/** The space between things, and the ruler's width, in pixels. */
const GAP = 6;
const RULER = 12;

/** What a game has, which the board makes room for. */
export interface Stock {
  /** The darkest varnish. */
  readonly darkest: number;
  /** The rows that can be cut from. */
  readonly window: number;
  /** The rows of the whole plank. */
  readonly length: number;
  readonly templates: number;
}

/** A jar of varnish, with its numeral, and a label that says what a piece of it would score. */
export interface Jar {
  readonly varnish: number;
  readonly swatch: Box;
  readonly sign: Box;
  readonly worth: Box;
}

export interface Layout extends HandLayout, Stock {
  /** Where the plank lies. Beside one that is longer than the window, a ruler shows how much is left. */
  readonly bench: Box;
  readonly ruler?: Box;
  /** The varnishes in order of value. */
  readonly jars: readonly Jar[];
  readonly pegboard: Box;
  /** The table that the pieces are laid into. */
  readonly table: Box;
}

interface Sections extends Record<'bench' | 'shelves' | 'pegboard' | 'table', Box> {
  readonly unit: number;
  readonly pegRows: number;
}

/** `rows` is the bench's height in squares, and `margin` its width beside the plank in pixels. */
function wide(width: number, height: number, rows: number, margin: number): Sections {
  const unit = Math.min((height - 3 * GAP) / rows, (width - margin - 4 * GAP) / 12.4);
  const w = unit * WIDTH + margin;
  const h = Math.min(height - 2 * GAP, unit * 8.6);
  const rest = Math.min(width - w - 6 * GAP, unit * 8.4);
  const x = (width - w - rest - 3 * GAP) / 2;
  const y = (height - h) / 2;
  const left = x + w + rest * 0.19 + 3 * GAP;
  return {
    unit,
    pegRows: 2,
    bench: box(x, rows % 1 ? y - GAP : (height - unit * rows - GAP) / 2, w, unit * rows + GAP),
    shelves: box(x + w + GAP, y, rest * 0.19, h),
    pegboard: box(left, y, rest * 0.81, h * 0.62),
    table: box(left, y + h * 0.66, rest * 0.81, h * 0.34),
  };
}

function tall(width: number, height: number, rows: number, margin: number): Sections {
  const unit = Math.min((width - margin - 2 * GAP) / (WIDTH + 1.1), (height - 4 * GAP) / (rows + 3.3));
  const w = unit * WIDTH + margin;
  const h = unit * rows + GAP;
  const side = clamp(width - w - 2 * GAP, 0, unit * 1.6);
  const below = Math.min(height - h - 3 * GAP, unit * 7);
  const pegRows = below > unit * 5.5 ? 2 : 1;
  const pegs = Math.min(below * 0.6, unit * 2.4 * pegRows);
  const x = (width - w - side) / 2;
  const y = rows % 1 ? 0 : GAP;
  return {
    unit,
    pegRows,
    bench: box(x, y, w, h),
    shelves: box(x + w, y + 2, side, h - 2),
    pegboard: box(x, y + h + GAP, w + side, pegs),
    table: box(x, y + h + 2 * GAP + pegs, w + side, below - pegs),
  };
}

function jarIn(place: Box, varnish: number): Jar {
  const w = Math.min(place.w - 6, place.h);
  const h = Math.min(place.h - 13, w * 1.25);
  const swatch = box(place.x + (place.w - w) / 2, place.y + place.h - h - 6, w, h);
  const sign = around({ x: swatch.x + w / 2, y: swatch.y + h * 0.27 }, h * 0.5);
  return { varnish, swatch, sign, worth: box(swatch.x + 2, swatch.y + h * 0.5, w - 4, h * 0.4) };
}

export function arrange(width: number, height: number, stock: Stock): Layout {
  const { darkest, window, length, templates } = stock;
  const peek = length > window ? PEEK : 0;
  const margin = 2 * GAP + (peek ? RULER + GAP / 2 : 0);
  const share = width > height * 1.15 ? wide : tall;
  const { unit, bench, shelves, pegboard, pegRows, table } = share(width, height, window + peek, margin);
  const field = box(bench.x + margin - GAP, bench.y + unit * peek, unit * WIDTH, unit * window);
  const varnishes = [...(darkest === 6 ? [GOLD] : []), ...times(darkest, (i) => darkest - i)];
  const pegLines = templates > 3 ? pegRows : 1;
  const columns = Math.ceil(templates / pegLines);
  return {
    ...stock,
    size: box(0, 0, width, height),
    grid: new Projection(squares, { x: field.x, y: field.y + field.h }, unit),
    cells: cellsIn(WIDTH, window),
    rows: { first: 0, last: window - 1 },
    field,
    slots: times(templates, (i) => gridCell(inset(pegboard, 4), columns, pegLines, i)),
    bench,
    ruler: peek ? box(bench.x + 2, field.y, RULER, field.h) : undefined,
    jars: varnishes.map((varnish, i) => jarIn(gridCell(shelves, 1, varnishes.length, i), varnish)),
    pegboard,
    table,
  };
}
