/** Paints what is in hand over the shop: a thing or person with the way that is drawn for it, or a wall with its pieces. */
import type { Cell } from '../../../core/index.js';
import {
  around,
  type Box,
  type Brush,
  DOWN,
  EDGE,
  fade,
  inset,
  LEFT,
  type Point,
  RIGHT,
  UP,
} from '../../../kit/index.js';
import { stockLeft } from '../rules/pieces.js';
import { editPlan } from '../rules/plan.js';
import { PIECES, type Shop } from '../rules/state.js';
import { paintBadge, paintThing } from './art.js';
import { paintPiece } from './waiting.js';
import { paintRibbon } from './draw-plan.js';
import { clothSize } from './draw.js';
import { paintEdges } from './fittings.js';
import { placeIn, type Layout, spotBox, squareBox } from './layout.js';
import { FIGURE, paintPerson } from './people.js';
import { destinationsOf } from './reach.js';
import { partsOf, type Spot, spot, thingAt } from './spots.js';
import { type Aim, edgesAimed, wallMove } from './walling.js';
import { headingAt, type Way } from './way.js';

const frame = (brush: Brush, area: Box, dash?: number[]): void =>
  void brush
    .rect(inset(area, 1), 7)
    .stroke(EDGE, dash ? 3.5 : 5, dash)
    .stroke(brush.theme.highlight, dash ? 2 : 3, dash);

interface Shown {
  readonly held: Spot;
  readonly person?: Spot;
  readonly via?: Cell;
  readonly way?: Way;
  readonly carried?: Point;
  readonly touch: boolean;
}

export function paintHand(brush: Brush, layout: Layout, shop: Shop, shown: Shown): void {
  const { held, via, way, carried, touch } = shown;
  frame(brush, spotBox(layout, shop, held));
  if (shown.person) frame(brush, spotBox(layout, shop, shown.person));
  if (via) frame(brush, squareBox(layout, via));
  if (way && !way.place) {
    for (const { to, index } of destinationsOf(shop, way.source))
      frame(brush, spotBox(layout, shop, spot(to, index)), [5, 5]);
    const tip = paintRibbon(brush, layout, shop, way.source, way.squares);
    paintBadge(brush, tip, layout.cell * 0.8, [RIGHT, UP, LEFT, DOWN][headingAt(shop, way)], EDGE);
  }
  if (!carried) return;
  const [sort, index] = partsOf(held);
  const size = clothSize(layout) * 1.3;
  const thing = thingAt(shop, held);
  // What is dragged rides above a finger, which would hide it.
  const at = { x: carried.x, y: carried.y - (touch ? size : 0) };
  const person = sort === 'worker' ? shop.workers[index] : sort === 'customer' && shop.customers[index];
  if (person) paintPerson(brush, around(at, layout.stature / FIGURE, layout.stature), person);
  else if (thing) paintThing(brush, at, size, thing);
}

export function paintWalling(
  brush: Brush,
  layout: Layout,
  shop: Shop,
  { aim, resting }: { aim: Aim; resting: boolean },
): void {
  const { highlight, accent } = brush.theme;
  const move = wallMove(shop, aim);
  brush.rect(inset(squareBox(layout, aim.square), 1), 3).fill(fade(highlight, 0.33));
  const edges = move.type === 'lift' ? shop.walls[move.wall].edges : edgesAimed(aim);
  const lays = move.type !== 'lift' && typeof editPlan(shop, move) !== 'string';
  const color = lays ? highlight : brush.theme.loss;
  if (!resting) paintEdges(brush, layout, edges, color);
  PIECES.forEach((piece, index) => {
    const area = placeIn(layout.workers, PIECES.length, index);
    paintPiece(brush, area, piece, stockLeft(shop, piece) ? accent : '#8a8d96');
    if (piece === aim.piece) frame(brush, area);
  });
}
