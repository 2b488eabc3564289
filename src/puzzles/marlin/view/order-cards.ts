/** The order: a card for each size, which fills as its rectangles are made and shows what the size will pay. */
import { range } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  CHECK,
  fade,
  inset,
  type Label,
  type Translate,
} from '../../../kit/index.js';
import { linePoints, sidesOf } from '../rules/card.js';
import type { Counts, MarlinState, Size } from '../rules/state.js';
import type { OrderCard } from './layout.js';

export const sizeName = (size: Size): string => size.replace('x', '×');

/** What a size has paid if its order is filled, and otherwise what it will have paid by then. */
export const paysOf = (state: MarlinState, size: Size, made: Counts = state.made): number =>
  linePoints({ ...state, made: { [size]: Math.max(made[size] ?? 0, state.quota[size] ?? 0) } }, size);

/** The left of a card has the pattern over its name, and the right its count over its points. A low card has no pattern. */
function partsOf({ x, y, w, h }: Box): { pattern?: Box; name: Box; count: Box; points: Box } {
  const split = w * 0.5;
  const line = Math.min(h * 0.3, 20);
  const count = box(x + split, y + h * 0.1, w - split - 3, h * 0.44);
  const points = { ...count, y: y + h * 0.54, h: h * 0.36 };
  if (h < 40) return { name: box(x + 3, y, split - 3, h), count, points };
  return {
    pattern: box(x + 6, y + 6, split - 8, h - line - 11),
    name: box(x + 3, y + h - line - 3, split - 2, line),
    count,
    points,
  };
}

function paintCard(brush: Brush, { size, area }: OrderCard, share: number): void {
  const { accent, card, good, ink, radius } = brush.theme;
  const color = share < 1 ? accent : good;
  brush.layer(1, () => {
    brush.rect(area, radius).g.clip();
    brush.rect({ ...area, w: area.w * share }).fill(fade(color, 0.14));
    brush.rect(box(area.x, area.y + area.h - 3, area.w * share, 3)).fill(color);
  });
  const { pattern } = partsOf(area);
  if (!pattern) return;
  const [short, long] = sidesOf(size);
  const unit = Math.min(pattern.w / long, pattern.h / short, 14);
  const paper = around(centerOf(pattern), long * unit, short * unit);
  for (const index of range(short * long)) {
    const square = box(paper.x + Math.floor(index / short) * unit, paper.y + (index % short) * unit, unit);
    brush.rect(inset(square, 0.5), Math.min(1.5, radius)).fill(index < share * short * long ? color : fade(ink, 0.2));
  }
  if (share < 1) return;
  brush.icon(CHECK, around(centerOf(paper), 22), color, 7);
  brush.icon(CHECK, around(centerOf(paper), 22), card, 3.5);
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
    const share = Math.min(1, (made[card.size] ?? 0) / (quota[card.size] ?? 1));
    brush.sprite(`order ${card.size} ${share}`, card.area, () => paintCard(brush, card, share));
    if (aimed.includes(card.size))
      brush.rect(inset(card.area, 1), brush.theme.radius).stroke(brush.theme.highlight, 3.5);
  }
}

export const orderLabels = (cards: readonly OrderCard[], state: MarlinState, made: Counts, t: Translate): Label[] =>
  cards.flatMap(({ size, area }) => {
    const { name, count, points } = partsOf(area);
    const number = made[size] ?? 0;
    const total = state.quota[size] ?? 0;
    return [
      { text: sizeName(size), box: name, size: Math.min(name.h * 0.8, 15) },
      { text: t('made-of', { count: number, total }), box: count, size: Math.min(count.h * 0.72, 24) },
      {
        text: t('signed', { signed: paysOf(state, size, made) }),
        box: points,
        size: Math.min(points.h * 0.75, 17),
        color: number < total ? 'accent' : 'good',
      },
    ];
  });
