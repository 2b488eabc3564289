/** What goes with the people: the garment that a worker would sew, a customer's bubble and patience, and the wall pieces. */
import { range } from '../../../core/index.js';
import {
  type Box,
  box,
  type Brush,
  centerOf,
  EDGE,
  fade,
  gridCell,
  inset,
  mix,
  paintSlip,
  type Point,
  STAR,
} from '../../../kit/index.js';
import { moodOf, wants } from '../rules/cloth.js';
import { PATIENCE } from '../rules/levels.js';
import { pieceEdges } from '../rules/pieces.js';
import type { Customer, Garment, Piece } from '../rules/state.js';
import { badgeColor, paintBadge, paintThing, PAPER } from './art.js';
import { endsOf } from './layout.js';

/** The middles of three garments that share an area, in a column or a triangle, and their size. */
function trio(area: Box): [places: Point[], size: number] {
  const { x, y, w, h } = area;
  const column = Math.min(w, h / 3);
  const triangle = Math.min(w, h) / 2;
  const places = range(3).map((i) =>
    column >= triangle
      ? centerOf(gridCell(area, 1, 3, i))
      : { x: x + w / 2 + [0, -0.5, 0.5][i] * triangle, y: y + h / 2 + (i ? 0.45 : -0.55) * triangle },
  );
  return [places, Math.max(column, triangle) * 0.96];
}

/** A speech bubble, whose tail points left at the height `mouth`. Cloth of any color stands out on it. */
function paintBubble(brush: Brush, area: Box, mouth: number): void {
  const { dark, card, radius } = brush.theme;
  const paper = dark ? mix(card, PAPER, 0.8) : card;
  brush.sprite('bubble', inset(area, -8, -4), () => {
    brush.rect(area, Math.min(radius * 1.3, area.w / 3)).raise(paper, 2.5);
    brush
      .polygon([
        { x: area.x + 1, y: mouth - 7 },
        { x: area.x - 6, y: mouth + 1 },
        { x: area.x + 1, y: mouth + 3 },
      ])
      .fill(paper);
  });
}

export interface Job {
  readonly garment: Garment;
  readonly suitsSpool: boolean;
}

/** The garment that a worker in line offers to sew, in a bubble at the right of their place. */
export function paintJob(brush: Brush, place: Box, figure: Box, { garment, suitsSpool }: Job): void {
  const size = figure.w * 0.88;
  const left = Math.min(figure.x + figure.w + 2, place.x + place.w + 6 - size);
  const bubble = box(left, figure.y + figure.h * 0.16, size);
  const at = centerOf(bubble);
  paintBubble(brush, bubble, at.y);
  paintThing(brush, at, size * 0.86, garment);
  if (suitsSpool) paintBadge(brush, { x: at.x, y: bubble.y + size + 6 }, 18, STAR, badgeColor(brush, 'highlight'));
}

/** A customer's patience, as a row of lamps. */
export function paintPatience(brush: Brush, area: Box, customer: Customer): void {
  const { gain, loss, highlight } = brush.theme;
  const color = { smiling: gain, yellow: highlight, red: loss }[moodOf(customer)];
  brush.sprite(`patience ${customer.patience}`, area, () => {
    brush.rect(area, area.h / 2).fill(fade(EDGE, 0.75));
    for (const index of range(PATIENCE)) {
      const lamp = inset(gridCell(inset(area, 2), PATIENCE, 1, index), 0.7, 0);
      brush.rect(lamp, 2).fill(index < customer.patience ? color : '#ffffff22');
    }
  });
}

/** The three garments that a customer wants. */
export function paintWants(brush: Brush, bubble: Box, figure: Box, customer: Customer): void {
  const [places, size] = trio(inset(bubble, 2, 3));
  paintBubble(brush, bubble, figure.y + figure.h * 0.36);
  wants(customer).forEach((wish, index) => paintThing(brush, places[index], size, wish));
}

/** The pattern of a wall piece, on a slip that is pinned up. */
export function paintPiece(brush: Brush, area: Box, piece: Piece, color: string): void {
  brush.sprite('slip', inset(area, -4), () => paintSlip(brush, area));
  const unit = Math.min(area.w, area.h - 14) * 0.32;
  const bars = pieceEdges(piece, [0, 0], 0).map(endsOf);
  const middle = (axis: number): number => {
    const all = bars.flat().map((end) => end[axis]);
    return (Math.min(...all) + Math.max(...all)) / 2;
  };
  const { x, y } = centerOf(area);
  for (const ends of bars) {
    brush
      .line(...ends.map(([u, v]) => ({ x: x + (u - middle(0)) * unit, y: y - 7 - (v - middle(1)) * unit })))
      .stroke(color, 4);
  }
}
