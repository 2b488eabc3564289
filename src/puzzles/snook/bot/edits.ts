/** The random changes to a plan that the annealer tries. Each gives the changed shop, or `undefined` if it cannot be made. */
import { type Cell, type Random, range } from '../../../core/index.js';
import { floorOf, samePlace, sideOf } from '../rules/floor.js';
import { HEIGHT, PLACES, WIDTH } from '../rules/levels.js';
import { edgesOf, placements, stockLeft } from '../rules/pieces.js';
import { allSources, planned, takesFootprint } from '../rules/plan.js';
import { route, unroute } from '../rules/route.js';
import { type Piece, PIECES, type Place, type PlanMove, type Shop, type Source } from '../rules/state.js';
import { tracePlan } from '../rules/trace.js';
import { type Errand, withErrand } from './errands.js';

const withoutTrip = (shop: Shop, source: Source): Shop => planned(shop, unroute(shop, source));

function withoutTripTo(shop: Shop, place: Place): Shop {
  const rival = tracePlan(shop).find((path) => samePlace(path.place, place));
  return rival ? withoutTrip(shop, rival.source) : shop;
}

/** Takes on a whole errand, in place of any trips that stand in its way. The likelier errands come first in the list. */
export function runErrand(shop: Shop, random: Random, errands: readonly Errand[]): Shop | undefined {
  if (!errands.length) return undefined;
  const errand = errands[random.below(1 + random.below(errands.length))];
  const { source, bolt } = errand.supply;
  let cleared = withoutTripTo(shop, errand.place);
  if (source) cleared = withoutTrip(cleared, source);
  if (source && bolt !== undefined) cleared = withoutTripTo(cleared, { to: 'bench', index: source.index });
  return withErrand({ shop: cleared, moves: [], uses: 0 }, errand)?.shop;
}

function placesFor({ from }: Source): Place[] {
  const two = (to: Place['to']): Place[] => range(2).map((index) => ({ to, index }));
  if (from === 'shelf') return two('bench');
  if (from === 'hanger') return two('counter');
  return [...two('counter'), ...range(PLACES).map((index): Place => ({ to: 'hanger', index }))];
}

/** Sends something to a place that takes it. */
export function sendOne(shop: Shop, random: Random): Shop | undefined {
  const source = random.pick(allSources().filter((each) => takesFootprint(shop, each)));
  const moves = route(shop, source, random.pick(placesFor(source)), { displace: true });
  return moves ? planned(shop, moves) : undefined;
}

/** Lays a trip again by way of some square: often one with something on it, or one of its own, for another corner. */
export function detour(shop: Shop, random: Random): Shop | undefined {
  if (!shop.footprints.length) return undefined;
  const { source, place } = random.pick(tracePlan(shop));
  const items = [...shop.scissors, shop.wildcard, shop.cookie].flatMap((item): Cell[] =>
    item ? [[item.x, item.y]] : [],
  );
  const anywhere: Cell = [random.below(WIDTH), random.below(HEIGHT)];
  const through = items.length && random.chance(1, 4) ? random.pick(items) : anywhere;
  const moves = place && route(shop, source, place, { through });
  return moves ? planned(shop, moves) : undefined;
}

export function callOff(shop: Shop, random: Random): Shop | undefined {
  return shop.footprints.length ? withoutTrip(shop, random.pick(shop.footprints)) : undefined;
}

export function reseat(shop: Shop, random: Random): Shop {
  const anyOf = (people: readonly unknown[]): number | null => random.pick([...range(people.length), null]);
  const index = random.below(2);
  const move: PlanMove = random.chance(1, 2)
    ? { type: 'worker', bench: index, worker: anyOf(shop.workers) }
    : { type: 'customer', counter: index, customer: anyOf(shop.customers) };
  return planned(shop, [move]);
}

const covering = new Map<string, (readonly number[])[]>();

/** The ways to lay a piece on an edge. */
function placementsOver(piece: Piece, edge: number): (readonly number[])[] {
  const key = piece + edge;
  const found = covering.get(key) ?? [...placements(piece).values()].filter((ids) => ids.includes(edge));
  covering.set(key, found);
  return found;
}

/** Builds a corner again from other pieces. Two pieces that share a corner both earn there. */
export function rebuildCorner(shop: Shop, random: Random): Shop | undefined {
  const paths = tracePlan(shop).filter(({ bends }) => bends.length);
  if (!paths.length) return undefined;
  const { at, walls } = random.pick(random.pick(paths).bends);
  const before = floorOf(shop);
  const edges = range(4).map((side) => sideOf(at[0], at[1], side));
  let rebuilt = { ...shop, walls: shop.walls.filter((_, index) => !walls.includes(index)) };
  for (const edge of random.shuffle(edges.filter((id) => before[id] > 0))) {
    const floor = floorOf(rebuilt);
    const pieces = PIECES.filter((piece) => stockLeft(rebuilt, piece));
    if (floor[edge] || !pieces.length) continue;
    const piece = random.pick(pieces);
    const isFree = (id: number): boolean => !floor[id] && (before[id] > 0 || !edges.includes(id));
    const ways = placementsOver(piece, edge).filter((ids) => ids.every(isFree));
    if (!ways.length) return undefined;
    rebuilt = { ...rebuilt, walls: [...rebuilt.walls, { piece, edges: edgesOf(random.pick(ways)) }] };
  }
  return rebuilt;
}
