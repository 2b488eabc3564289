/** The cards beside the shop: what each worker sews, what each customer wears and wants, and the wall pieces. */
import { range } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  fade,
  gridCell,
  inset,
  mix,
  type Point,
  STAR,
} from '../../../kit/index.js';
import { moodOf, wants } from '../rules/cloth.js';
import { PATIENCE } from '../rules/levels.js';
import { pieceEdges } from '../rules/pieces.js';
import type { Customer, Garment, Piece, Worker } from '../rules/state.js';
import { paintBadge, paintThing } from './art.js';
import { endsOf } from './layout.js';
import { FIGURE, paintPerson, standIn } from './people.js';

/** The card of someone who is at a bench or a counter is tinted and edged. */
export function paintCard(brush: Brush, area: Box, called: boolean = false): void {
  const { card, accent, radius } = brush.theme;
  brush.sprite(`card ${called}`, inset(area, -4), () => {
    brush.card(area);
    if (called)
      brush
        .rect(inset(area, 1), radius)
        .fill(mix(card, accent, 0.16))
        .stroke(accent, 2);
  });
}

/** Where a card's figure stands, and the room beside them if they are to have any. */
function share(area: Box, beside: boolean): [figure: Box, rest: Box] {
  const { x, y, w, h } = area;
  const width = Math.min(beside ? w * 0.54 : w, h / FIGURE);
  const rest = beside ? Math.min(w - width, h) : 0;
  const left = x + (w - width - rest) / 2;
  return [around({ x: left + width / 2, y: y + h / 2 }, width, width * FIGURE), box(left + width, y, rest, h)];
}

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

const bubbleColor = ({ theme: { dark, card, wood } }: Brush): string =>
  dark ? mix(card, '#ffffff', 0.2) : mix(card, wood, 0.22);

export interface Job {
  readonly garment: Garment;
  readonly suitsSpool: boolean;
}

/** With a job, the garment that it makes stands beside them. */
export function paintWorker(brush: Brush, area: Box, worker: Worker, called: boolean, job?: Job): void {
  paintCard(brush, area, called);
  const inner = inset(area, 2, 3);
  const figure = standIn(inner);
  const size = Math.min(inner.w * 0.58, inner.h * 0.52);
  // On a narrow card they hold the garment in front of them.
  const x = job ? Math.max(inner.x, inner.x + (inner.w - figure.w - size) / 2) : figure.x;
  paintPerson(brush, { ...figure, x }, worker);
  if (!job) return;
  const at = { x: Math.min(x + figure.w, inner.x + inner.w - size) + size / 2, y: inner.y + inner.h - size * 0.62 };
  brush.sprite('job', around(at, size + 6), () => brush.rect(around(at, size), size / 5).raise(bubbleColor(brush), 1));
  paintThing(brush, at, size * 0.92, job.garment);
  if (job.suitsSpool) paintBadge(brush, { x: at.x + size / 2 - 9, y: at.y - size / 2 - 7 }, 17, STAR, '#96600a');
}

const barOf = ({ x, y, w, h }: Box): Box => box(x + 7, y + h - 9, w - 14, 5);

/** Where a customer stands on their card, and their bubble. */
export const customerPlaces = (area: Box, bubble: boolean): [figure: Box, bubble: Box] =>
  share(inset({ ...area, h: area.h - 8 }, 3), bubble);

/** Their patience runs along the bottom. With `bubble`, the three garments that they want are beside them. */
export function paintCustomer(brush: Brush, area: Box, customer: Customer, called: boolean, bubble: boolean): void {
  const { ink, good, bad, highlight } = brush.theme;
  const [figure, beside] = customerPlaces(area, bubble);
  paintCard(brush, area, called);
  paintPerson(brush, standIn(figure), customer);
  brush.sprite(`patience ${customer.patience}`, barOf(area), () => {
    const color = { smiling: good, yellow: highlight, red: bad }[moodOf(customer)];
    for (const i of range(PATIENCE)) {
      brush
        .rect(inset(gridCell(barOf(area), PATIENCE, 1, i), 0.8, 0), 2)
        .fill(i < customer.patience ? color : fade(ink, 0.13));
    }
  });
  if (!bubble) return;
  brush.sprite('bubble', inset(beside, -8, 0), () => {
    const tint = bubbleColor(brush);
    const tail = figure.y + figure.h * 0.34;
    brush.rect(beside, 9).fill(tint);
    brush.polygon([-5, 0, 5].map((dy) => ({ x: beside.x + (dy ? 1 : -7), y: tail + dy }))).fill(tint);
  });
  const [places, size] = trio(inset(beside, 1));
  wants(customer).forEach((wish, i) => paintThing(brush, places[i], size, wish));
}

export function paintPiece(brush: Brush, area: Box, piece: Piece, color: string): void {
  paintCard(brush, area);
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
