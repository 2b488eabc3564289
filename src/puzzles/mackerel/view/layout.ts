/** Where everything is on Mackerel's board. */
import { times } from '../../../core/index.js';
import { around, type Box, box, centerOf, gridCell, inset, type Point } from '../../../kit/index.js';
import { LOOM_ROWS, MAX_BEADS, TRAY_SIZE } from '../rules/levels.js';

export interface Layout {
  readonly board: Box;
  /** The loom with its frame. */
  readonly loom: Box;
  /** The thickness of the frame. */
  readonly beam: number;
  /** The part of the loom that ten rows of the widest cloth would fill. Knots and wraps stand beside it. */
  readonly bed: Box;
  /** The level's widest cloth, in inches. */
  readonly widest: number;
  readonly rowHeight: number;
  /** The groove in the top beam that fills as rows are cut. */
  readonly roll: Box;
  /** The card with the pattern, its title, and the swatch on it. */
  readonly card: Box;
  readonly cardTitle: Box;
  readonly swatch: Box;
  readonly dish: Box;
  readonly dishTitle: Box;
  readonly beads: readonly Box[];
  readonly tray: Box;
  readonly spools: readonly Box[];
}

function sections(width: number, height: number): Record<'loom' | 'card' | 'dish' | 'tray', Box> {
  const middle = { x: width / 2, y: height / 2 };
  if (width > height * 1.15) {
    const { x, y, w, h } = around(middle, Math.min(width - 16, height * 1.8), Math.min(height - 16, width * 0.62));
    const cardHeight = Math.min(h * 0.56, w * 0.26);
    const dishHeight = Math.max(62, h * 0.19);
    return {
      card: box(x, y + (h - cardHeight) / 2, w * 0.13, cardHeight),
      loom: box(x + w * 0.145, y, w * 0.46, h),
      dish: box(x + w * 0.62, y, w * 0.38, dishHeight),
      tray: box(x + w * 0.62, y + dishHeight + 8, w * 0.38, h - dishHeight - 8),
    };
  }
  const { x, y, w, h } = around(middle, Math.min(width - 12, height * 0.95), Math.min(height - 12, width * 2));
  const top = h - Math.max(92, Math.min(h * 0.29, w * 0.46)) - 8;
  const side = Math.max(56, w * 0.19);
  const cardHeight = top * 0.48;
  return {
    loom: box(x, y, w - side - 6, top),
    card: box(x + w - side, y, side, cardHeight),
    dish: box(x + w - side, y + cardHeight + 8, side, top - cardHeight - 8),
    tray: box(x, y + top + 8, w, h - top - 8),
  };
}

export function arrange(width: number, height: number, widest: number): Layout {
  const { loom, card, dish, tray } = sections(width, height);
  const beam = Math.min(loom.w * 0.04, loom.h * 0.036);
  const margin = beam + loom.w * 0.085;
  const bed = box(loom.x + margin, loom.y + beam * 2.6, loom.w - margin * 2, loom.h - beam * 4.5);
  const title = ({ x, y, w }: Box): Box => box(x + 3, y + 5, w - 6, 16);
  const under = ({ x, y, w, h }: Box): Box => box(x, y + 20, w, h - 22);
  const [columns, rows] = tray.w > tray.h * 1.7 ? [6, 2] : [4, 3];
  const [across, down] = dish.w > dish.h ? [MAX_BEADS, 1] : [1, MAX_BEADS];
  return {
    board: box(0, 0, width, height),
    loom,
    beam,
    bed,
    widest,
    rowHeight: bed.h / LOOM_ROWS,
    roll: box(bed.x, loom.y + beam * 0.6, bed.w, beam * 0.7),
    card,
    cardTitle: title(card),
    swatch: inset(under(card), card.w * 0.14, 6),
    dish,
    dishTitle: title(dish),
    beads: times(MAX_BEADS, (i) => gridCell(under(dish), across, down, i)),
    tray,
    spools: times(TRAY_SIZE, (i) => gridCell(inset(tray, 3, 2), columns, rows, i)),
  };
}

/** `count` rows from `row` up. A narrow cloth is drawn with larger inches, so that it still fills most of the loom. */
export function rowsBox({ bed, widest, rowHeight }: Layout, width: number, row: number, count: number = 1): Box {
  const w = (bed.w * width) / (width + (widest - width) * 0.3);
  return box(bed.x + (bed.w - w) / 2, bed.y + bed.h - (row + count) * rowHeight, w, count * rowHeight);
}

/** The thread runs to the right in the lowest row, back in the next, and so on. A pattern's rows are even in number. */
export const wayOf = (row: number): 1 | -1 => (row % 2 ? -1 : 1);

/** The point that is so many inches along a row, on its middle line. */
export function alongRow(layout: Layout, width: number, row: number, inches: number): Point {
  const area = rowsBox(layout, width, row);
  const { x, y } = centerOf(area);
  return { x: x + wayOf(row) * (inches / width - 0.5) * area.w, y };
}

export const inchBox = (layout: Layout, width: number, row: number, inch: number): Box =>
  around(alongRow(layout, width, row, inch + 0.5), rowsBox(layout, width, row).w / width, layout.rowHeight);

/** The spool that stands in a place of the tray. */
export const spoolBox = (place: Box): Box => {
  const height = Math.min(place.h * 0.92, place.w * 1.35);
  return around(centerOf(place), Math.min(place.w * 0.88, height * 0.82), height);
};

/** The paper label on a spool, which bears its length. */
export function tagBox(place: Box): Box {
  const { x, y, w, h } = spoolBox(place);
  return around({ x: x + w / 2, y: y + h * 0.6 }, h * 0.4);
}
