/** The cards beside the shop: what each worker sews, what each customer wants, and the wall pieces. */
import { range } from '../../core/lists.js';
import { isWanted, moodOf, sewnBy, suitsSpool, wants } from '../../core/snook/cloth.js';
import { PATIENCE } from '../../core/snook/levels.js';
import { pieceEdges } from '../../core/snook/pieces.js';
import {
  type Bench,
  type Bolt,
  type Customer,
  type Garment,
  KINDS,
  type Piece,
  type Worker,
} from '../../core/snook/state.js';
import { type Box, box, centerOf, gridCell, inset, type Point } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { fade, shade } from '../../kit/paint/color.js';
import { STAR } from '../../kit/icons.js';
import { FIGURE, GREEN, paintBadge, paintCloth, paintHeart, paintPerson, paintThing, RED } from './art.js';
import { endsOf } from './layout.js';

export function paintCard(brush: Brush, area: Box): void {
  const { dark, surface } = brush.theme;
  brush.sprite('card', inset(area, -3), () => brush.rect(area, 8).raise(shade(surface, dark ? 0.1 : 0.5), 1));
}

/** Paints a card's person, and returns the room beside them. One who has gone to a station is faint. */
function stand(brush: Brush, area: Box, person: Worker | Customer, away: boolean): Box {
  const { x, y, w, h } = inset(area, 3);
  const width = Math.min(w * 0.46, h / FIGURE);
  const beside = Math.min(w - width - 2, h * 2.4);
  const left = x + (w - width - beside - 2) / 2;
  brush.layer(away ? 0.4 : 1, () => paintPerson(brush, left, y + (h - width * FIGURE) / 2, width, person));
  return box(left + width + 2, y, beside, h);
}

/** The middles of three garments that share an area, in a row, a column or a triangle, and their size. */
function trio(area: Box): [places: Point[], size: number] {
  const { x, y, w, h } = area;
  const [row, column, triangle] = [Math.min(w / 3, h), Math.min(w, h / 3), Math.min(w, h) / 2];
  const size = Math.max(row, column, triangle);
  const places = range(3).map((i) => {
    if (size === triangle) return { x: x + w / 2 + [0, -0.5, 0.5][i] * size, y: y + h / 2 + (i ? 0.5 : -0.5) * size };
    return centerOf(size === row ? gridCell(area, 3, 1, i) : gridCell(area, 1, 3, i));
  });
  return [places, size * 0.92];
}

/** With a bolt, the one garment that they would sew of it; else the garment that each pattern becomes. */
export function paintWorker(
  brush: Brush,
  area: Box,
  worker: Worker,
  away: boolean,
  job?: { bolt: Bolt; loved: boolean; benches: readonly Bench[] },
): void {
  paintCard(brush, area);
  const beside = stand(brush, area, worker, away);
  if (!job) {
    const [places, size] = trio(beside);
    return KINDS.forEach((kind, i) =>
      paintCloth(brush, places[i], size, kind, { color: 'muslin', pattern: worker[kind] }),
    );
  }
  const { x, y } = centerOf(beside);
  const size = Math.min(beside.w, beside.h) * 0.88;
  const badge = Math.max(15, size * 0.36);
  paintThing(brush, { x, y }, size, sewnBy(worker, job.bolt));
  if (job.loved) paintHeart(brush, { x: x + size * 0.32, y: y - size * 0.42 }, badge * 1.15);
  if (job.benches.some(({ spool }) => suitsSpool(spool, worker, job.bolt))) {
    paintBadge(brush, { x: x - size * 0.35, y: y + size * 0.42 }, badge * 0.9, STAR, '#a86a00');
  }
}

/** Their three wishes are in a bubble, those on offer have a heart, and their patience runs along the bottom. */
export function paintCustomer(
  brush: Brush,
  area: Box,
  customer: Customer,
  away: boolean,
  offers: readonly Garment[],
): void {
  const { dark, ink } = brush.theme;
  const pip = Math.max(4, area.h * 0.055);
  paintCard(brush, area);
  const bubble = stand(brush, { ...area, h: area.h - pip - 3 }, customer, away);
  const tint = dark ? '#6b6054' : '#f0deb6';
  const tail = bubble.y + bubble.h * 0.36;
  brush.rect(bubble, 7).fill(tint);
  brush
    .polygon([
      { x: bubble.x + 1, y: tail - 5 },
      { x: bubble.x - Math.max(5, bubble.h / 10), y: tail },
      { x: bubble.x + 1, y: tail + 4 },
    ])
    .fill(tint);
  const [places, size] = trio(inset(bubble, 1));
  wants(customer).forEach((wish, i) => {
    const { x, y } = places[i];
    paintThing(brush, places[i], size, wish);
    if (offers.some((offer) => offer.kind === wish.kind && isWanted(customer, offer))) {
      paintHeart(brush, { x: x - size * 0.34, y: y - size * 0.32 }, Math.max(15, size * 0.5));
    }
  });
  const color = { smiling: GREEN, yellow: '#d99a00', red: RED }[moodOf(customer)];
  const bar = box(area.x + 6, area.y + area.h - pip - 3, area.w - 12, pip);
  for (const i of range(PATIENCE)) {
    brush
      .rect(inset(gridCell(bar, PATIENCE, 1, i), 0.8, 0), 2)
      .fill(i < customer.patience ? shade(color, dark ? 0.25 : 0) : fade(ink, 0.13));
  }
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
