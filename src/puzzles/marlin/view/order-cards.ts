/** The order: a ticket for each size, with a box to tick for each rectangle, and what the size pays once all are ticked. */
import { range } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  CHECK,
  fade,
  gridCell,
  inset,
  type Label,
  paintPin,
  paintSlip,
  type Translate,
} from '../../../kit/index.js';
import { linePoints, sidesOf } from '../rules/card.js';
import type { Counts, MarlinState, Size } from '../rules/state.js';
import type { OrderCard } from './layout.js';

export const sizeName = (size: Size): string => size.replace('x', '×');

/** What a size has paid if its order is filled, and otherwise what it will have paid by then. */
export const paysOf = (state: MarlinState, size: Size, made: Counts = state.made): number =>
  linePoints({ ...state, made: { [size]: Math.max(made[size] ?? 0, state.quota[size] ?? 0) } }, size);

/** More boxes than this would be too small to see, so such a ticket counts in figures. */
const MOST_BOXES = 8;

/** A ticket has the pattern beside its size and its price, over a line of boxes. A narrow or low one has no pattern. */
function partsOf({ x, y, w, h }: Box): { pattern?: Box; name: Box; boxes: Box; points: Box } {
  const boxes = box(x + 4, y + h * 0.6, w - 8, h * 0.4 - 6);
  const top = box(x + 4, y + 6, w - 8, h * 0.6 - 8);
  if (w < 56 || h < 44) return { name: gridCell(top, 2, 1, 0), points: gridCell(top, 2, 1, 1), boxes };
  const words = gridCell(top, 2, 1, 1);
  return { pattern: gridCell(top, 2, 1, 0), name: gridCell(words, 1, 2, 0), points: gridCell(words, 1, 2, 1), boxes };
}

function paintTicket(brush: Brush, { size, area }: OrderCard, ordered: number, made: number): void {
  const { accent, card, good, ink } = brush.theme;
  const { pattern, boxes } = partsOf(area);
  const color = made < ordered ? accent : good;
  paintSlip(brush, area);
  paintPin(brush, { x: centerOf(area).x, y: area.y + 1 }, 3.5);
  const side = Math.min(boxes.h, boxes.w / ordered, 24);
  const line = around(centerOf(boxes), side * ordered, side);
  for (const index of range(ordered > MOST_BOXES ? 0 : ordered)) {
    const place = inset(gridCell(line, ordered, 1, index), side * 0.1);
    brush
      .rect(place, 2)
      .fill(index < made ? good : card)
      .stroke(index < made ? good : fade(ink, 0.7), 1.4);
    if (index < made) brush.icon(CHECK, place, card, 4);
  }
  if (!pattern) return;
  const [short, long] = sidesOf(size);
  const unit = Math.min(pattern.w / long, pattern.h / short, 17);
  const paper = around(centerOf(pattern), long * unit, short * unit);
  for (const index of range(short * long)) brush.rect(inset(gridCell(paper, long, short, index), 0.6), 1).fill(color);
}

/** `made` leaves out the rectangles that are still on their way. `aimed` are the sizes that the aimed move would make. */
export function drawOrder(
  brush: Brush,
  cards: readonly OrderCard[],
  quota: Counts,
  made: Counts,
  aimed: readonly Size[],
): void {
  for (const card of cards) {
    const ordered = quota[card.size] ?? 1;
    const ticked = Math.min(ordered, made[card.size] ?? 0);
    brush.sprite(`order ${card.size} ${ticked} ${ordered}`, inset(card.area, -4), () =>
      paintTicket(brush, card, ordered, ticked),
    );
    if (aimed.includes(card.size)) brush.rect(card.area, 3).stroke(brush.theme.highlight, 3.5);
  }
}

export const orderLabels = (cards: readonly OrderCard[], state: MarlinState, made: Counts, t: Translate): Label[] =>
  cards.flatMap(({ size, area }) => {
    const { name, boxes, points } = partsOf(area);
    const number = made[size] ?? 0;
    const total = state.quota[size] ?? 0;
    return [
      { text: sizeName(size), box: name, size: Math.min(name.h * 0.85, 19) },
      { text: total > MOST_BOXES ? t('made-of', { count: number, total }) : '', box: boxes, size: boxes.h * 0.8 },
      {
        text: t('signed', { signed: paysOf(state, size, made) }),
        box: points,
        size: Math.min(points.h * 0.85, 19),
        color: number < total ? 'accent' : 'good',
      },
    ];
  });
