/** Where everything is on Mackerel's board. */
import { best, times } from '../../../core/index.js';
import { around, type Box, box, centerOf, gridCell, inset, type Point } from '../../../kit/index.js';
import { LOOM_ROWS, MAX_BEADS } from '../rules/levels.js';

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
  /** The part of the top beam that the cloth winds onto as it is cut. */
  readonly roll: Box;
  /** The pattern that is pinned to the loom, its title, and the swatch on it. */
  readonly card: Box;
  readonly cardTitle: Box;
  readonly swatch: Box;
  readonly dish: Box;
  readonly beads: readonly Box[];
  readonly tray: Box;
  readonly spools: readonly Box[];
}

function sections(width: number, height: number): Record<'loom' | 'card' | 'dish' | 'tray', Box> {
  const middle = { x: width / 2, y: height / 2 };
  if (width > height * 1.15) {
    const { x, y, w, h } = around(middle, Math.min(width - 16, height * 1.8), Math.min(height - 16, width * 0.62));
    const dishHeight = Math.max(52, h * 0.16);
    return {
      card: box(x, y + h * 0.22, w * 0.125, Math.min(h * 0.56, w * 0.28)),
      loom: box(x + w * 0.12, y, w * 0.5, h),
      dish: box(x + w * 0.64, y, w * 0.35, dishHeight),
      tray: box(x + w * 0.63, y + dishHeight + 8, w * 0.37, h - dishHeight - 8),
    };
  }
  const { x, y, w, h } = around(middle, Math.min(width - 12, height * 0.95), Math.min(height - 12, width * 2));
  const top = h - Math.max(92, Math.min(h * 0.33, w * 0.5)) - 8;
  const side = Math.max(56, w * 0.19);
  const dishHeight = Math.min(top * 0.43, side * 2.2);
  return {
    loom: box(x, y, w - side + 4, top),
    card: box(x + w - side, y + top * 0.12, side, top * 0.86 - dishHeight),
    dish: box(x + w - side + 12, y + top - dishHeight, side - 12, dishHeight),
    tray: box(x, y + top + 8, w, h - top - 8),
  };
}

/** `places` is how many spools the shelves hold. */
export function arrange(width: number, height: number, widest: number, places: number): Layout {
  const { loom, card, dish, tray } = sections(width, height);
  const beam = Math.min(loom.w * 0.045, loom.h * 0.038);
  const margin = beam + loom.w * 0.085;
  const bed = box(loom.x + margin, loom.y + beam * 3.4, loom.w - margin * 2, loom.h - beam * 5.1);
  const shelves = inset(tray, 3, 2);
  const spoolHeight = (rows: number): number =>
    Math.min(shelves.h / rows, (shelves.w / Math.ceil(places / rows)) * 1.4);
  const rows = best([1, 2, 3], spoolHeight) ?? 1;
  const across = dish.w > dish.h ? MAX_BEADS : 1;
  return {
    board: box(0, 0, width, height),
    loom,
    beam,
    bed,
    widest,
    rowHeight: bed.h / LOOM_ROWS,
    roll: box(loom.x + beam * 1.9, loom.y, loom.w - beam * 3.8, beam * 3),
    card,
    cardTitle: box(card.x + 3, card.y + 10, card.w - 6, 16),
    swatch: inset(box(card.x, card.y + 23, card.w, card.h - 27), card.w * 0.14, 5),
    dish,
    beads: times(MAX_BEADS, (i) => gridCell(dish, across, MAX_BEADS / across, i)),
    tray,
    spools: times(places, (i) => gridCell(shelves, Math.ceil(places / rows), rows, i)),
  };
}

/** `count` rows from `row` up. A narrow cloth is drawn with larger inches, so that it still fills most of the loom. */
export function rowsBox({ bed, widest, rowHeight }: Layout, width: number, row: number, count: number = 1): Box {
  const w = (bed.w * width) / (width + (widest - width) * 0.12);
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
