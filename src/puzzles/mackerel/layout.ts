/** Where everything is on Mackerel's board. */
import { times } from '../../core/lists.js';
import { LOOM_ROWS, MAX_BEADS, TRAY_SIZE } from '../../core/mackerel/levels.js';
import { around, type Box, box, centerOf, gridCell, inset } from '../../kit/paint/box.js';

export interface Layout {
  /** The loom with its frame. */
  readonly loom: Box;
  /** The thickness of the frame. */
  readonly beam: number;
  /** The part of the loom that ten rows of the widest cloth would fill. */
  readonly bed: Box;
  readonly inch: number;
  readonly rowHeight: number;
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
    const { x, y, w, h } = around(middle, Math.min(width - 20, height * 1.85), Math.min(height - 20, width * 0.62));
    const cardHeight = Math.min(h * 0.56, w * 0.3);
    const dishHeight = Math.max(62, h * 0.19);
    return {
      card: box(x, y + (h - cardHeight) / 2, w * 0.16, cardHeight),
      loom: box(x + w * 0.18, y, w * 0.42, h),
      dish: box(x + w * 0.62, y, w * 0.38, dishHeight),
      tray: box(x + w * 0.62, y + dishHeight + 10, w * 0.38, h - dishHeight - 10),
    };
  }
  const { x, y, w, h } = around(middle, Math.min(width - 12, height * 0.95), Math.min(height - 14, width * 2));
  const top = h - Math.max(92, Math.min(h * 0.29, w * 0.44)) - 8;
  const side = Math.max(66, w * 0.23);
  const cardHeight = top * 0.47;
  return {
    loom: box(x, y, w - side - 8, top),
    card: box(x + w - side, y, side, cardHeight),
    dish: box(x + w - side, y + cardHeight + 8, side, top - cardHeight - 8),
    tray: box(x, y + top + 8, w, h - top - 8),
  };
}

export function arrange(width: number, height: number, widest: number): Layout {
  const { loom, card, dish, tray } = sections(width, height);
  const beam = Math.min(loom.w * 0.065, loom.h * 0.055);
  const bed = box(loom.x + beam * 1.3, loom.y + beam * 1.9, loom.w - beam * 2.6, loom.h - beam * 3.4);
  const title = ({ x, y, w }: Box): Box => box(x + 3, y + 4, w - 6, 18);
  const under = ({ x, y, w, h }: Box): Box => box(x, y + 20, w, h - 22);
  const [columns, rows] = tray.w > tray.h * 1.7 ? [6, 2] : [4, 3];
  const [across, down] = dish.w > dish.h ? [MAX_BEADS, 1] : [1, MAX_BEADS];
  return {
    loom,
    beam,
    bed,
    inch: bed.w / widest,
    rowHeight: bed.h / LOOM_ROWS,
    card,
    cardTitle: title(card),
    swatch: inset(under(card), card.w * 0.14, 6),
    dish,
    dishTitle: title(dish),
    beads: times(MAX_BEADS, (i) => gridCell(under(dish), across, down, i)),
    tray,
    spools: times(TRAY_SIZE, (i) => gridCell(inset(tray, 2, 3), columns, rows, i)),
  };
}

/** `count` rows from `row` up, on a loom that is set to `width` inches. */
export const rowsBox = ({ bed, inch, rowHeight }: Layout, width: number, row: number, count: number = 1): Box =>
  box(bed.x + (bed.w - width * inch) / 2, bed.y + bed.h - (row + count) * rowHeight, width * inch, count * rowHeight);

/** The spool that stands in a place of the tray. */
export const spoolBox = (place: Box): Box => {
  const height = Math.min(place.h * 0.92, place.w * 1.35);
  return around(centerOf(place), Math.min(place.w * 0.86, height * 0.9), height);
};

/** The paper band on a spool, which bears its length. */
export function bandBox(place: Box): Box {
  const { x, y, w, h } = spoolBox(place);
  return box(x + w * 0.2, y + h * 0.46, w * 0.6, h * 0.33);
}
