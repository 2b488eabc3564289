/** Where everything is on Mako's board. The blade stands upright, or lies on its side where that makes it larger. */
import { cellsIn } from '../../core/grid.js';
import { triangles } from '../../core/lattice.js';
import { times } from '../../core/lists.js';
import { COLUMNS, ROWS, SLOTS } from '../../core/mako/levels.js';
import { type Box, box, gridCell, inset } from '../../kit/paint/box.js';
import type { HandLayout } from '../../kit/hand/hand-view.js';
import { Projection } from '../../kit/hand/projection.js';

export const [BREADTH, LENGTH] = /* @__PURE__ */ triangles.extent(COLUMNS, ROWS);
/** The blade's point, below its lowest row, in cells' sides. */
export const TIP = 0.55;

export interface Layout extends HandLayout {
  readonly size: Box;
  readonly anvil: Box;
  /** The plate beside the scored rows, with its three lines: a title, the shift's worth, and the time. */
  readonly plate: Box;
  readonly plateLines: readonly Box[];
  /** The key to the cycle, and in it the places of hot, scaled and cool. */
  readonly legend: Box;
  readonly legendRows: readonly { readonly swatch: Box; readonly text: Box }[];
}

type Sections = Record<'anvil' | 'plate' | 'legend' | 'rack', Box> & { grid: Projection };

function upright(width: number, height: number, unit: number): Sections {
  const [w, h] = [BREADTH * unit + 18, (LENGTH + TIP) * unit + 8];
  const sides = Math.min(width - w - 22, unit * 7);
  const [x, y] = [(width - w - sides - 12) / 2, (height - h) / 2];
  const [left, foot] = [sides * 0.46, Math.max(70, unit * 3.6)];
  return {
    grid: new Projection(triangles, { x: x + left + 15, y: y + 4 + LENGTH * unit }, unit),
    anvil: box(x + left + 6, y, w, h),
    plate: box(x, y + h - foot, left, foot),
    legend: box(x, y, left, Math.min(h - foot - 8, left * 3)),
    rack: box(x + left + w + 9, y - 3, sides - left + 6, h + 6),
  };
}

function sideways(width: number, height: number, unit: number): Sections {
  const [w, h] = [(LENGTH + TIP) * unit + 12, BREADTH * unit + unit * 0.7];
  const below = Math.min(height - h - 26, w * 0.22);
  const [x, y] = [(width - w) / 2, (height - h - below - 12) / 2];
  return {
    grid: new Projection(triangles, { x: x + 6 + TIP * unit, y: y + unit * 0.35 }, unit, true),
    anvil: box(x, y, w, h),
    plate: box(x, y + h + 12, w * 0.19, below),
    rack: box(x + w * 0.2, y + h + 9, w * 0.6, below + 6),
    legend: box(x + w * 0.81, y + h + 12, w * 0.19, below),
  };
}

export function arrange(width: number, height: number): Layout {
  const standing = Math.min((height - 16) / (LENGTH + TIP), (width - 170) / BREADTH);
  const lying = Math.min((width - 28) / (LENGTH + TIP), (height - 96) / (BREADTH + 0.7));
  const turned = lying > standing;
  const { grid, anvil, plate, legend, rack } = turned
    ? sideways(width, height, lying)
    : upright(width, height, standing);
  const cells = cellsIn(COLUMNS, ROWS);
  const line = (from: number, share: number): Box =>
    box(plate.x + 3, plate.y + plate.h * from, plate.w - 6, plate.h * share);
  return {
    size: box(0, 0, width, height),
    grid,
    cells,
    field: grid.bounds(cells),
    pitch: grid.unit / 2,
    slots: times(SLOTS, (i) => inset(gridCell(rack, turned ? SLOTS : 1, turned ? 1 : SLOTS, i), 3)),
    anvil,
    plate,
    plateLines: [line(0.04, 0.26), line(0.3, 0.34), line(0.64, 0.2)],
    legend,
    legendRows: times(3, (i) => {
      const { x, y, w, h } = gridCell(inset(legend, 4, 6), 1, 3, i);
      return turned
        ? { swatch: box(x, y, w * 0.38, h * 0.78), text: box(x + w * 0.38, y, w * 0.62, h * 0.78) }
        : { swatch: box(x, y, w, h * 0.5), text: box(x, y + h * 0.5, w, h * 0.26) };
    }),
  };
}
