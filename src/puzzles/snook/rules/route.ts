/**
 * Turns "this thing, to there" into the footprint and walls that do it.
 *
 * `search.ts` finds ways across the floor, and knows nothing of the other trips. This module keeps those safe. It
 * forbids new walls on the edges that they depend on, and then plays the turn in advance to see whether anything
 * collides. If the shortest way does, it searches again, keeping off each square at the step when another thing is on it.
 */
import { type Cell, sameCell } from '../../../core/index.js';
import { doorFrom, doorTo, floorOf, samePlace, sameSource, sideOf } from './floor.js';
import { HEIGHT } from './levels.js';
import { edgesOf, stockLeft } from './pieces.js';
import { planned, takesFootprint } from './plan.js';
import { type Preview, previewGo } from './preview.js';
import { findWays, type Search } from './search.js';
import type { Place, PlanMove, Shop, Source, Worker } from './state.js';
import { type Path, tracePlan } from './trace.js';

export interface RouteOptions {
  /** A square to cross, such as the wildcard's. */
  through?: Cell;
  /** A square to keep off. */
  avoid?: Cell;
  /** A place takes one trip a turn. With this, another that ends there is called off; without, there is no route. */
  displace?: boolean;
}

/** How many ways are tried for one on which nothing collides. */
const TRIES = 8;

const STAND_IN: Worker = { color: 'a', bandana: 'solid', shirt: 'stripes', pants: 'spots' };

/** The turn with a worker at each bench, so that a route laid before its worker is chosen is still well timed. */
const rehearse = (shop: Shop): Preview =>
  previewGo({ ...shop, workers: [STAND_IN], benches: shop.benches.map((bench) => ({ ...bench, worker: 0 })) });

const collisions = ({ trips }: Preview): number => trips.filter(({ outcome }) => outcome === 'collision').length;

const wallsOf = ({ bends }: Path): number[] => bends.flatMap(({ walls }) => walls);

/** The moves that call a trip off: they lift the walls that turn it and no other trip, and take its footprint away. */
export function unroute(shop: Shop, source: Source): PlanMove[] {
  const paths = tracePlan(shop);
  const own = paths.find((path) => sameSource(path.source, source));
  if (!own) return [];
  const shared = paths.filter((path) => path !== own).flatMap(wallsOf);
  const lifted = [...new Set(wallsOf(own))].filter((wall) => !shared.includes(wall)).sort((a, b) => b - a);
  return [...lifted.map((wall): PlanMove => ({ type: 'lift', wall })), { type: 'footprint', ...own.source }];
}

/** The edges on which a new wall would change a path: those that it crosses, and those beside it where it turns back. */
export const edgesNeeded = ({ squares, headings, bends }: Path): number[] => [
  ...squares.map(([x, y], index) => sideOf(x, y, headings[index] + 2)),
  ...bends.flatMap(({ at: [x, y], corner }) => (corner ? [] : [0, 1, 2, 3].map((side) => sideOf(x, y, side)))),
];

/** A wall just above a counter shuts it for the turn, and one just below a bench hampers it. */
export const doorwaysOf = ({ benches, counters }: Shop): number[] => [
  ...counters.map(({ x }) => sideOf(x, 0, 1)),
  ...benches.flatMap(({ x }) => [sideOf(x, HEIGHT - 1, 3), sideOf(x + 1, HEIGHT - 1, 3)]),
];

/** The step on which a source's thing would set out, if it has one. */
function startOf(shop: Shop, { events }: Preview, { from, index }: Source): number | undefined {
  if (from !== 'bench' || shop.benches[index].garment) return 1;
  const sewing = events.find((event) => event.type === 'sew' && event.bench === index);
  return sewing && sewing.step + 1;
}

/**
 * The moves that send a source's thing to a place by `L` pieces, or `null` if no way is found. Its earlier route is
 * called off first, and every other path stays as it is. The way is the shortest on which nothing more collides or,
 * failing that, the shortest.
 */
export function route(before: Shop, source: Source, place: Place, options: RouteOptions = {}): PlanMove[] | null {
  if (!takesFootprint(before, source)) return null;
  const clearing = unroute(before, source);
  let shop = planned(before, clearing);
  const rival = tracePlan(shop).find((path) => samePlace(path.place, place));
  if (rival) {
    if (!options.displace) return null;
    clearing.push(...unroute(shop, rival.source));
    shop = planned(before, clearing);
  }

  const others = rehearse(shop);
  const start = startOf(shop, others, source);
  const { through, avoid } = options;
  const avoided = (x: number, y: number): boolean => !!avoid && sameCell(avoid, [x, y]);
  const busy = (x: number, y: number, nth: number): boolean =>
    start !== undefined &&
    others.trips.some((trip) => {
      const square: Cell | undefined = trip.squares[start + nth - trip.start];
      return square?.[0] === x && square[1] === y;
    });
  const search: Search = {
    floor: floorOf(shop),
    from: doorFrom(shop, source),
    to: [doorTo(shop, place)],
    stock: stockLeft(shop, 'L'),
    keepOpen: new Set(others.paths.flatMap(edgesNeeded)),
    doorways: doorwaysOf(shop),
    through,
  };
  const laying = (elbows: readonly (readonly number[])[]): PlanMove[] => [
    { type: 'footprint', from: source.from, index: source.index },
    ...elbows.map((elbow): PlanMove => ({ type: 'wall', piece: 'L', edges: edgesOf(elbow) })),
  ];
  const isClear = (moves: PlanMove[]): boolean => collisions(rehearse(planned(shop, moves))) <= collisions(others);

  const [shortest] = findWays({ ...search, barred: avoided });
  if (!shortest) return null;
  const direct = laying(shortest);
  if (!isClear(direct)) {
    let tries = TRIES;
    for (const elbows of findWays({ ...search, barred: (x, y, nth) => avoided(x, y) || busy(x, y, nth) })) {
      const moves = laying(elbows);
      if (isClear(moves)) return [...clearing, ...moves];
      if (!--tries) break;
    }
  }
  return [...clearing, ...direct];
}
