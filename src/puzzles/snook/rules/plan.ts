/** The free moves that make up a turn's plan. */
import { range, without } from '../../../core/index.js';
import { floorOf, sameSource } from './floor.js';
import { PLACES } from './levels.js';
import { edgesOf, idsOf, placements, stockLeft } from './pieces.js';
import type { RefusalCode } from './refusals.js';
import { PIECES, type PlanMove, type Shop, type SnookMove, type Source, SOURCES } from './state.js';

export type Plan = Pick<Shop, 'benches' | 'counters' | 'walls' | 'footprints'>;

export const isPlanning = (move: SnookMove): move is PlanMove => !['go', 'restock', 'close'].includes(move.type);

export const hasFootprint = ({ footprints }: Pick<Shop, 'footprints'>, source: Source): boolean =>
  footprints.some((each) => sameSource(each, source));

const STORES = { bench: 'benches', shelf: 'shelf', hanger: 'hangers' } as const;

/** A bench always can, as it may be about to sew. */
export const takesFootprint = (shop: Shop, { from, index }: Source): boolean => !!shop[STORES[from]][index];

export const blankPlan = ({ benches, counters }: Plan): Plan => ({
  benches: benches.map((bench) => ({ ...bench, worker: null })),
  counters: counters.map((counter) => ({ ...counter, customer: null })),
  walls: [],
  footprints: [],
});

/** Puts a person at one station, and so takes them from the other. */
const seated = <K extends string, T extends Record<K, number | null>>(
  stations: readonly T[],
  role: K,
  index: number,
  person: number | null,
): T[] =>
  stations.map((station, i) => {
    if (i === index) return { ...station, [role]: person };
    return station[role] === person ? { ...station, [role]: null } : station;
  });

/** The fields that a move changes, or why it cannot be made. */
export function editPlan(shop: Shop, move: PlanMove): Partial<Plan> | RefusalCode {
  const { walls, footprints } = shop;
  switch (move.type) {
    case 'worker': {
      const { bench, worker } = move;
      if (worker !== null && !shop.workers[worker]) return 'no-such-worker';
      const source: Source = { from: 'bench', index: bench };
      const clears = worker !== null && shop.benches[bench].garment && !hasFootprint(shop, source);
      return {
        benches: seated(shop.benches, 'worker', bench, worker),
        footprints: clears ? [...footprints, source] : footprints,
      };
    }
    case 'customer':
      if (move.customer !== null && !shop.customers[move.customer]) return 'no-such-customer';
      return { counters: seated(shop.counters, 'customer', move.counter, move.customer) };
    case 'footprint':
      if (!takesFootprint(shop, move)) return 'nothing-to-move';
      return {
        footprints: hasFootprint(shop, move)
          ? footprints.filter((each) => !sameSource(each, move))
          : [...footprints, { from: move.from, index: move.index }],
      };
    case 'wall': {
      const { piece } = move;
      const ids = idsOf(move.edges);
      if (!placements(piece).has(ids.join())) return 'wall-misfit';
      if (!stockLeft(shop, piece)) return 'out-of-stock';
      const floor = floorOf(shop);
      return ids.some((id) => floor[id]) ? 'edge-taken' : { walls: [...walls, { piece, edges: edgesOf(ids) }] };
    }
    case 'lift':
      return walls[move.wall] ? { walls: without(walls, move.wall) } : 'no-such-wall';
    case 'reset':
      return blankPlan(shop);
  }
}

/** The shop as it would be after some planning moves. One that would be refused changes nothing. */
export const planned = <S extends Shop>(shop: S, moves: readonly PlanMove[]): S =>
  moves.reduce((before, move) => {
    const change = editPlan(before, move);
    return typeof change === 'string' ? before : { ...before, ...change };
  }, shop);

/** Every shelf place, hanger and bench. */
export const allSources = (): Source[] =>
  SOURCES.flatMap((from) => range(from === 'bench' ? 2 : PLACES).map((index) => ({ from, index })));

export function planMoves(shop: Shop): PlanMove[] {
  const floor = floorOf(shop);
  const anyOf = (people: readonly unknown[]): (number | null)[] => [...range(people.length), null];
  return [
    ...range(2).flatMap((index): PlanMove[] => [
      ...anyOf(shop.workers).map((worker) => ({ type: 'worker', bench: index, worker }) as const),
      ...anyOf(shop.customers).map((customer) => ({ type: 'customer', counter: index, customer }) as const),
    ]),
    ...allSources()
      .filter((source) => takesFootprint(shop, source))
      .map((source): PlanMove => ({ type: 'footprint', ...source })),
    ...PIECES.filter((piece) => stockLeft(shop, piece)).flatMap((piece) =>
      [...placements(piece).values()]
        .filter((ids) => !ids.some((id) => floor[id]))
        .map((ids): PlanMove => ({ type: 'wall', piece, edges: edgesOf(ids) })),
    ),
    ...shop.walls.map((_, wall): PlanMove => ({ type: 'lift', wall })),
    { type: 'reset' },
  ];
}
