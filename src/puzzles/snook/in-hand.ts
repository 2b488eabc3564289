/** Paints what is in hand over the shop: a thing or person with the places that it can go, or a wall with its tools. */
import type { Cell } from '../../core/grid.js';
import { stockLeft } from '../../core/snook/pieces.js';
import { editPlan } from '../../core/snook/plan.js';
import { PIECES, type Shop, type Wall } from '../../core/snook/state.js';
import { around, type Box, centerOf, inset, type Point } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { GILT, PAPER_INK } from './room.js';
import { DOWN, LEFT, RIGHT, UP } from '../../kit/icons.js';
import { paintPerson, paintThing, RED } from './art.js';
import { paintCard, paintPiece } from './cards.js';
import { paintWalls, WALL } from './draw.js';
import { cardBox, type Layout, spotBox, squareBox } from './layout.js';
import { paintEdges } from './fittings.js';
import { leadsTo } from './sending.js';
import { partsOf, type Sort, type Spot, spotsOf, thingAt } from './spots.js';
import { needsArrows } from './twins.js';
import { type Aim, edgesAimed, wallMove } from './walling.js';

/** The plainest places to take each sort. Others work too, but lighting them all would tell nothing. */
const LIT: Record<Sort, readonly Sort[]> = {
  shelf: ['worker', 'bench'],
  hanger: ['customer', 'counter'],
  bench: ['customer', 'counter', 'hanger'],
  worker: ['bench'],
  customer: ['counter'],
  counter: ['customer'],
};

const frame = (brush: Brush, area: Box): void => void brush.rect(area, 7).stroke(PAPER_INK, 5).stroke(GILT, 3);

export function paintHeld(brush: Brush, layout: Layout, shop: Shop, held: Spot, via?: Cell): void {
  const [sort] = partsOf(held);
  const lit = sort === 'bench' && !thingAt(shop, held) ? (['worker'] as const) : LIT[sort];
  for (const id of lit.flatMap((each) => spotsOf(shop, each))) {
    if (leadsTo(shop, held, id))
      brush
        .rect(inset(spotBox(layout, shop, id), 0.5), 7)
        .stroke('#33200f99', 3)
        .stroke(GILT, 2, [5, 4]);
  }
  frame(brush, spotBox(layout, shop, held));
  if (via) frame(brush, squareBox(layout, via));
}

/** What is dragged rides above a finger, which would hide it. */
export function paintCarried(
  brush: Brush,
  layout: Layout,
  shop: Shop,
  held: Spot,
  { x, y }: Point,
  touch: boolean,
): void {
  const [sort, index] = partsOf(held);
  const size = Math.max(40, layout.cell * 1.2);
  const at = { x, y: touch ? y - size : y };
  const person = sort === 'worker' ? shop.workers[index] : sort === 'customer' && shop.customers[index];
  const thing = thingAt(shop, held);
  if (person) paintPerson(brush, at.x - size * 0.4, at.y - size * 0.7, size * 0.8, person);
  else if (thing) paintThing(brush, at, size, thing);
}

export function paintWalling(brush: Brush, layout: Layout, shop: Shop, aim: Aim, hinted: readonly Wall[]): void {
  const move = wallMove(shop, aim);
  const cover = (area: Box): void => brush.g.clearRect(area.x - 1, area.y, area.w + 2, area.h);
  paintWalls(brush, layout, hinted, () => 0.45);
  brush.rect(inset(squareBox(layout, aim.square), 1), 3).fill('#ffd23f55');
  if (move.type === 'lift') paintEdges(brush, layout, shop.walls[move.wall].edges, '#ff9d8c');
  else paintEdges(brush, layout, edgesAimed(aim), typeof editPlan(shop, move) === 'string' ? RED : GILT);
  cover(layout.pieces);
  PIECES.forEach((piece, index) => {
    const area = cardBox(layout.pieces, PIECES.length, index);
    paintPiece(brush, area, piece, stockLeft(shop, piece) ? WALL : '#8a8d96');
    if (piece === aim.piece) frame(brush, inset(area, 1));
  });
  if (!needsArrows(layout)) return;
  cover(layout.customers);
  [LEFT, UP, DOWN, RIGHT].forEach((icon, index) => {
    const area = cardBox(layout.customers, 4, index);
    paintCard(brush, area);
    brush.icon(icon, around(centerOf(area), 26), brush.theme.ink, 2.5);
  });
}
