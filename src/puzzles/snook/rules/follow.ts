/** Turns a way that the player has drawn, square by square, into the footprint and walls that lead a thing along it. */
import { best, type Cell } from '../../../core/index.js';
import { doorFrom, DX, DY, floorOf, RIM, sideOf } from './floor.js';
import { PIECE_FIGURES } from './levels.js';
import { edgesOf, placements, stockLeft } from './pieces.js';
import { planned } from './plan.js';
import { doorwaysOf, edgesNeeded, unroute } from './route.js';
import { type Piece, PIECES, type PlanMove, type Shop, type Source, type Wall } from './state.js';
import { tracePlan } from './trace.js';

/** The heading from a square to its neighbor. */
export const headingOf = ([x, y]: Cell, [toX, toY]: Cell): number =>
  DX.findIndex((dx, heading) => dx === toX - x && DY[heading] === toY - y);

type Placement = readonly [piece: Piece, edges: readonly number[]];

const known = new Map<number, Placement[]>();

function placementsOn(edge: number): Placement[] {
  const on = (piece: Piece): Placement[] =>
    [...placements(piece).values()].filter((edges) => edges.includes(edge)).map((edges) => [piece, edges]);
  const found = known.get(edge) ?? PIECES.flatMap(on);
  known.set(edge, found);
  return found;
}

/**
 * The moves that send a source's thing over these squares, of which the first is at its door and the last may be just off
 * the floor. Its earlier route is called off, and every other path stays as it is. It is `null` if no walls can do that.
 */
export function follow(before: Shop, source: Source, squares: readonly Cell[]): PlanMove[] | null {
  const clearing = unroute(before, source);
  const shop = planned(before, clearing);
  const floor = floorOf(shop);
  const crossed: number[] = [];
  const needed: number[] = [];
  let [, , heading] = doorFrom(shop, source);
  for (const [index, [x, y]] of squares.slice(0, -1).entries()) {
    const next = headingOf([x, y], squares[index + 1]);
    // A thing that turns back goes all the way back.
    if (next === (heading ^ 2)) return null;
    crossed.push(sideOf(x, y, next));
    // A corner is a wall ahead, and one on the side opposite the new heading.
    if (next !== heading) needed.push(sideOf(x, y, heading), sideOf(x, y, next + 2));
    heading = next;
  }
  if (needed.includes(RIM) || crossed.some((edge) => floor[edge])) return null;

  const keepOpen = new Set([...crossed, ...tracePlan(shop).flatMap(edgesNeeded)]);
  const doorways = doorwaysOf(shop);
  const walls: Wall[] = [];
  const fits = ([piece, edges]: Placement): boolean =>
    stockLeft({ walls: [...shop.walls, ...walls] }, piece) > 0 && !edges.some((id) => floor[id] || keepOpen.has(id));
  // Cheap pieces come first, then those that wall the most that is needed and the least that is not.
  const worthOfEdge = (id: number): number => {
    if (needed.includes(id)) return 4;
    return doorways.includes(id) ? -2 : -1;
  };
  const worth = ([piece, edges]: Placement): number =>
    edges.reduce((all, id) => all + worthOfEdge(id), -10 * PIECE_FIGURES[piece].cost);
  for (const edge of needed) {
    if (floor[edge]) continue;
    const [piece, edges] = best(placementsOn(edge).filter(fits), worth) ?? [];
    if (!piece || !edges) return null;
    for (const id of edges) floor[id] = 1;
    walls.push({ piece, edges: edgesOf(edges) });
  }
  return [...clearing, { type: 'footprint', ...source }, ...walls.map((wall): PlanMove => ({ type: 'wall', ...wall }))];
}
