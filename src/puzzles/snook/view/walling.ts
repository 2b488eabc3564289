/** Walls laid by hand: a piece is aimed at a square, and turned about that square's corners. */
import { type Cell, type Edge, range } from '../../../core/index.js';
import { edgeId, floorOf, sideOf } from '../rules/floor.js';
import { pieceEdges } from '../rules/pieces.js';
import type { Piece, PlanMove, Shop } from '../rules/state.js';

export interface Aim {
  readonly piece: Piece;
  readonly square: Cell;
  /** Quarter turns counterclockwise, from 0 to 3. An `L` then hugs the lower left, lower right, upper right or upper left. */
  readonly turn: number;
}

export const edgesAimed = ({ piece, square: [x, y], turn }: Aim): Edge[] =>
  pieceEdges(piece, [x + Number(turn === 1 || turn === 2), y + Number(turn > 1)], turn);

export const laying = (aim: Aim): PlanMove => ({ type: 'wall', piece: aim.piece, edges: edgesAimed(aim) });

function lifting(shop: Shop, ids: readonly number[]): PlanMove | undefined {
  const floor = floorOf(shop);
  const owner = ids.map((id) => floor[id]).find((each) => each > 0);
  return owner ? { type: 'lift', wall: owner - 1 } : undefined;
}

/** What a click does: it lifts the player's wall under the piece, or else lays the piece. */
export const wallMove = (shop: Shop, aim: Aim): PlanMove => lifting(shop, edgesAimed(aim).map(edgeId)) ?? laying(aim);

/** Lifts the wall under the piece, or else any on a side of its square. */
export const liftNear = (shop: Shop, aim: Aim): PlanMove | undefined =>
  lifting(shop, [...edgesAimed(aim).map(edgeId), ...range(4).map((side) => sideOf(...aim.square, side))]);
