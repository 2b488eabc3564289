/**
 * Where everything is on Mako's board. In a wide space the whole blade lies on its side. Otherwise it stands upright and
 * large, with only some rows in view, and a strip beside it shows the whole.
 */
import { cellsIn, clamp, times, triangles } from '../../../core/index.js';
import { type Box, box, gridCell, type HandLayout, inset, Projection } from '../../../kit/index.js';
import { COLUMNS, ROWS, SLOTS } from '../rules/levels.js';

export const [BREADTH, LENGTH] = /* @__PURE__ */ triangles.extent(COLUMNS, ROWS);
/** The blade's point, below its lowest row, in cells' sides. */
export const TIP = 0.5;
const CELLS = /* @__PURE__ */ cellsIn(COLUMNS, ROWS);
/** The space between panels, and the anvil's margin round the blade, in pixels. */
const GAP = 8;

export interface Layout extends HandLayout {
  readonly anvil: Box;
  /** The panel that holds the strip, if there is one. */
  readonly stripPanel?: Box;
  /** The card that counts the cells left to cool. */
  readonly tally: Box;
  /** The key to the cycle, and in it the places of hot, scaled and cool. */
  readonly legend: Box;
  readonly legendRows: readonly { readonly swatch: Box; readonly text: Box }[];
}

type Sections = Pick<Layout, 'grid' | 'rows' | 'anvil' | 'strip' | 'stripPanel' | 'tally' | 'legend'> & { rack: Box };

function upright(width: number, height: number, firstRow: number): Sections {
  const rackHeight = clamp(height * 0.17, 56, 130);
  const h = height - rackHeight - 3 * GAP;
  const least = clamp(width * 0.22, 64, 130);
  // At least nine rows are in view, which is five sides' length.
  const unit = Math.min((width - least - 5 * GAP) / BREADTH, (h - GAP) / (5.2 + TIP));
  const w = BREADTH * unit + 2 * GAP;
  const side = Math.min(width - w - 3 * GAP, 130);
  const x = (width - w - side - GAP) / 2;
  const count = Math.min(ROWS, Math.floor(((h - GAP) / unit - TIP) * 2 - 1));
  const first = clamp(firstRow, 0, ROWS - count);
  const column = (from: number, to: number): Box => box(x + w + GAP, GAP + h * from, side, h * (to - from));
  const stripPanel = column(0, 0.48);
  return {
    grid: new Projection(triangles, { x: x + GAP, y: h + (first / 2 - TIP) * unit }, unit),
    rows: { first, last: first + count - 1 },
    anvil: box(x, GAP, w, h),
    stripPanel,
    strip: new Projection(triangles, stripPanel, 1).fitted(CELLS, inset(stripPanel, 7), unit),
    legend: column(0.495, 0.765),
    tally: column(0.78, 1),
    rack: box(x - 3, h + 2 * GAP - 3, w + side + GAP + 6, rackHeight + 6),
  };
}

function sideways(width: number, height: number): Sections {
  const unit = Math.min((width - 4 * GAP) / (LENGTH + TIP), (height - 110) / (BREADTH + 0.7));
  const [w, h] = [(LENGTH + TIP) * unit + 2 * GAP, (BREADTH + 0.7) * unit];
  const below = Math.min(height - h - 3 * GAP, w * 0.2);
  const [x, y] = [(width - w) / 2, (height - h - below - GAP) / 2];
  const top = y + h + GAP;
  return {
    grid: new Projection(triangles, { x: x + GAP + TIP * unit, y: y + unit * 0.35 }, unit, true),
    rows: { first: 0, last: ROWS - 1 },
    anvil: box(x, y, w, h),
    tally: box(x, top, w * 0.17, below),
    rack: box(x + w * 0.18, top - 3, w * 0.64, below + 6),
    legend: box(x + w * 0.83, top, w * 0.17, below),
  };
}

/** `firstRow` is the lowest row to show, as far as the blade's length allows. */
export function arrange(width: number, height: number, firstRow: number): Layout {
  const { rack, ...sections } = width > height * 1.3 ? sideways(width, height) : upright(width, height, firstRow);
  return {
    ...sections,
    size: box(0, 0, width, height),
    cells: CELLS,
    field: inset(sections.anvil, GAP),
    slots: times(SLOTS, (i) => inset(gridCell(rack, SLOTS, 1, i), 3)),
    legendRows: times(3, (i) => {
      const { x, y, w, h } = gridCell(inset(sections.legend, 4, 2), 1, 3, i);
      return { swatch: box(x, y + h * 0.16, w * 0.36, h * 0.68), text: box(x + w * 0.38, y, w * 0.62, h) };
    }),
  };
}
