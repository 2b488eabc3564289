/** Where everything is on Mullet's board. */
import { cellsIn } from '../../core/grid.js';
import { squares } from '../../core/lattice.js';
import { times } from '../../core/lists.js';
import { GOLD, LENGTH, TRAY_SIZE, WIDTH, WINDOW } from '../../core/mullet/levels.js';
import { type Box, box, gridCell, inset } from '../../kit/paint/box.js';
import type { HandLayout } from '../../kit/hand/hand-view.js';
import { Projection } from '../../kit/hand/projection.js';

/** How much of the row above the window shows, so that the plank is seen to go on. */
export const PEEK = 0.45;

export interface Layout extends HandLayout {
  readonly size: Box;
  /** The darkest varnish of this game. */
  readonly darkest: number;
  /** The whole plank, in small. */
  readonly map: Projection;
  /** The varnishes in order of value, with what a piece of each would score. */
  readonly ladder: Box;
  readonly ladderTitle: Box;
  readonly rungs: readonly { readonly varnish: number; readonly swatch: Box; readonly worth: Box }[];
  /** The finished pieces. */
  readonly shelf: Box;
}

type Sections = Record<'field' | 'map' | 'ladder' | 'shelf' | 'tray', Box>;

function wide(width: number, height: number): Sections {
  const unit = Math.min((height - 26) / (WINDOW + PEEK), (width - 24) / 14.2);
  const h = unit * (WINDOW + PEEK);
  const [x, y] = [(width - unit * 14.2) / 2, (height - h) / 2];
  return {
    map: box(x, y, unit * 1.4, h),
    field: box(x + unit * 1.85, y + unit * PEEK, unit * WIDTH, unit * WINDOW),
    ladder: box(x + unit * 8.25, y, unit * 1.6, h),
    tray: box(x + unit * 10, y - 3, unit * 4.2, unit * 4.4),
    shelf: box(x + unit * 10 + 3, y + unit * 4.5, unit * 4.2 - 6, h - unit * 4.5),
  };
}

function tall(width: number, height: number): Sections {
  const unit = Math.min((width - 34) / 8.05, (height - 34) / 11.3);
  const w = Math.min(width - 10, unit * 9.2 + 24);
  const h = unit * (WINDOW + PEEK);
  const spare = Math.min(height - 34 - h, unit * 4.4);
  const [x, y] = [(width - w) / 2, (height - 22 - h - spare) / 2];
  const margin = w - unit * WIDTH - 22;
  return {
    map: box(x, y, margin * 0.38, h),
    field: box(x + margin * 0.38 + 11, y + unit * PEEK, unit * WIDTH, unit * WINDOW),
    ladder: box(x + w - margin * 0.62, y, margin * 0.62, h),
    tray: box(x - 2, y + h + 11, w + 4, spare * 0.66 + 4),
    shelf: box(x, y + h + 18 + spare * 0.66, w, spare * 0.34 + 4),
  };
}

export function arrange(width: number, height: number, darkest: number): Layout {
  const landscape = width > height * 1.15;
  const { field, map, ladder, shelf, tray } = (landscape ? wide : tall)(width, height);
  const unit = field.w / WIDTH;
  const grain = Math.min(map.w / WIDTH, map.h / LENGTH);
  const varnishes = [...(darkest === 6 ? [GOLD] : []), ...times(darkest, (i) => darkest - i)];
  const steps = box(ladder.x, ladder.y + 22, ladder.w, Math.min(ladder.h - 24, varnishes.length * unit * 1.7));
  return {
    size: box(0, 0, width, height),
    darkest,
    grid: new Projection(squares, { x: field.x, y: field.y + field.h }, unit),
    cells: cellsIn(WIDTH, WINDOW),
    field,
    pitch: unit,
    slots: times(TRAY_SIZE, (i) => inset(gridCell(tray, landscape ? 2 : 4, landscape ? 2 : 1, i), 3)),
    map: new Projection(squares, { x: map.x + (map.w - grain * WIDTH) / 2, y: map.y + map.h }, grain),
    ladder: { ...ladder, h: steps.h + 26 },
    ladderTitle: box(ladder.x + 1, ladder.y + 3, ladder.w - 2, 18),
    rungs: varnishes.map((varnish, i) => {
      const { x, y, w, h } = gridCell(steps, 1, varnishes.length, i);
      const side = Math.min(w * 0.66, h * 0.54);
      return {
        varnish,
        swatch: box(x + (w - side) / 2, y + 2, side),
        worth: box(x + 1, y + side + 2, w - 2, Math.min(h - side - 3, 22)),
      };
    }),
    shelf,
  };
}

/**
 * The place on the shelf of one of `count` pieces. They get smaller as the shelf fills, six at a time: each new
 * size has them all painted afresh.
 */
export function shelfPlace({ shelf }: Layout, count: number, index: number): Box {
  const room = inset(shelf, 4, 2);
  let rows = 1;
  const columns = (): number => Math.ceil((9 + 6 * Math.max(0, Math.ceil((count - 9) / 6))) / rows);
  while (room.h / (rows + 1) > room.w / columns()) rows++;
  return gridCell(room, columns(), rows, index);
}
