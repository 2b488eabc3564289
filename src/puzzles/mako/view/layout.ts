/**
 * Where everything is on Mako's board. In a wide space the blade lies on its side, and otherwise it stands upright. It is
 * large, with only some rows in view, and a small sword beside it shows the whole.
 */
import { cellsIn, clamp, times, triangles } from '../../../core/index.js';
import { type Box, box, centerOf, gridCell, type HandLayout, inset, Projection } from '../../../kit/index.js';
import { COLUMNS, ROWS } from '../rules/levels.js';

export const [BREADTH] = /* @__PURE__ */ triangles.extent(COLUMNS, ROWS);
/** The blade's point, below its lowest row, in cells' sides. */
export const TIP = 0.9;
/** The length of the small sword's hilt, in its cells' sides. */
export const HILT = 4.4;
/** The space between things, and the anvil's margin round the blade, in pixels. */
const GAP = 8;

export interface Layout extends HandLayout {
  /** The rows of the whole blade. */
  readonly length: number;
  readonly anvil: Box;
  /** Where the small sword hangs, if the blade is too long to be seen whole. */
  readonly stripPanel?: Box;
  /** The slate, on which are chalked the count of cells left to cool, and the key to the cycle. */
  readonly slate: Box;
  readonly tally: Box;
  readonly legendRows: readonly { readonly swatch: Box; readonly text: Box }[];
  readonly rack: Box;
}

/** What a game has, which the board makes room for, and the lowest row that the player has asked to see. */
export interface Stock {
  readonly length: number;
  readonly hammers: number;
  readonly firstRow: number;
}

interface Sections extends Record<'anvil' | 'slate' | 'tally' | 'legend' | 'rack', Box> {
  readonly stripPanel?: Box;
  readonly unit: number;
  readonly sideways: boolean;
}

/** The most rows that are worth showing whole. A longer blade has a small sword. */
const SHORT = 12;
/** The rows' worth of room that the guard of such a blade takes. */
const GUARD = 1.6;
const lengthOf = (rows: number): number => (rows + 1) / 2 + TIP;

function upright(width: number, height: number, length: number): Sections {
  const rackHeight = clamp(height * 0.21, 56, 140);
  const h = height - rackHeight - GAP;
  const least = clamp(width * 0.21, 64, 130);
  const unit = Math.min(
    (width - least - 5 * GAP) / BREADTH,
    (h - GAP) / lengthOf(length > SHORT ? 9.2 : length + GUARD),
  );
  const w = BREADTH * unit + 3 * GAP;
  const side = Math.min(width - w - 2 * GAP, 130);
  const x = (width - w - side - GAP) / 2;
  const column = (from: number, to: number): Box => box(x + w + GAP, h * from, side, h * (to - from));
  const top = length > SHORT ? 0.53 : 0.27;
  return {
    unit,
    sideways: false,
    anvil: box(x, 0, w, h),
    stripPanel: length > SHORT ? column(0.01, 0.52) : undefined,
    slate: column(top, top + 0.47),
    tally: column(top + 0.01, top + 0.18),
    legend: column(top + 0.19, top + 0.46),
    rack: box(x, h + GAP, w + side + GAP, rackHeight),
  };
}

function sideways(width: number, height: number, length: number): Sections {
  const below = clamp(height * 0.3, 70, 170);
  const h = height - below - 2 * GAP;
  const unit = Math.min((h - 3 * GAP) / BREADTH, (width - 3 * GAP) / lengthOf(Math.min(length + GUARD, SHORT + 1)));
  const top = h + 2 * GAP;
  const slate = box(GAP, top, Math.min(width * 0.26, below * 1.9), below - GAP);
  const left = slate.x + slate.w + GAP;
  const rack = box(left, top, length > SHORT ? width * 0.42 : width - left - GAP, below);
  const rest = width - left - rack.w - 2 * GAP;
  return {
    unit,
    sideways: true,
    anvil: box(GAP, GAP, width - GAP, h),
    stripPanel: length > SHORT ? box(width - rest - GAP, top, rest, slate.h) : undefined,
    slate,
    tally: box(slate.x + 4, top + slate.h * 0.15, slate.w * 0.42, slate.h * 0.7),
    legend: box(slate.x + slate.w * 0.44, top + 6, slate.w * 0.54, slate.h - 12),
    rack,
  };
}

/** The small sword, with room for its point and its hilt. */
function stripIn(panel: Box, length: number, sideways: boolean): Projection {
  const along = lengthOf(length) + TIP + HILT;
  const unit = Math.min((sideways ? panel.w : panel.h) / along, (sideways ? panel.h : panel.w) / (BREADTH + 2));
  const middle = centerOf(panel);
  const point = (along / 2 - 2 * TIP) * unit;
  const edge = (BREADTH * unit) / 2;
  const origin = sideways ? { x: middle.x - point, y: middle.y - edge } : { x: middle.x - edge, y: middle.y + point };
  return new Projection(triangles, origin, unit, sideways);
}

export function arrange(width: number, height: number, { length, hammers, firstRow }: Stock): Layout {
  const {
    unit,
    sideways: lying,
    legend,
    ...sections
  } = (width > height * 1.3 ? sideways : upright)(width, height, length);
  const { anvil, stripPanel, rack } = sections;
  const room = ((lying ? anvil.w : anvil.h) - GAP) / unit;
  const count = clamp(Math.floor((room - TIP) * 2 - 1), 1, length);
  const first = clamp(firstRow, 0, length - count);
  // A short blade lies in the middle of the anvil.
  const spare = count === length ? Math.max(0, room - lengthOf(length + GUARD)) * 0.3 : 0;
  const start = GAP + (TIP + spare - first / 2) * unit;
  const middle = centerOf(anvil);
  const edge = (BREADTH * unit) / 2;
  const origin = lying ? { x: anvil.x + start, y: middle.y - edge } : { x: middle.x - edge, y: anvil.h - start };
  return {
    ...sections,
    length,
    size: box(0, 0, width, height),
    grid: new Projection(triangles, origin, unit, lying),
    strip: stripPanel && stripIn(stripPanel, length, lying),
    rows: { first, last: first + count - 1 },
    cells: cellsIn(COLUMNS, length),
    field: inset(anvil, GAP),
    slots: times(hammers, (i) => inset(gridCell(rack, hammers, 1, i), 2)),
    legendRows: times(3, (i) => {
      const { x, y, w, h } = gridCell(inset(legend, 5, 0), 1, 3, i);
      return { swatch: box(x, y + h * 0.18, w * 0.3, h * 0.64), text: box(x + w * 0.33, y, w * 0.67, h) };
    }),
  };
}
