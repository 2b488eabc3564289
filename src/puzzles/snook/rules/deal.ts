/** Whatever is new and random in the shop: cloth, people, and where the benches and counters stand. */
import { demand, type Random, range, replaced, times } from '../../../core/index.js';
import { third } from './cloth.js';
import { BENCH_COLUMNS, BOLTS_ON_SHOW, COUNTER_COLUMNS, figure, PATIENCE, PLACES } from './levels.js';
import { type Bolt, COLORS, type Customer, KINDS, PATTERNS, type Shop, type SnookSetup, type Worker } from './state.js';

export const newBolt = (random: Random): Bolt => ({ color: random.pick(COLORS), pattern: random.pick(PATTERNS) });

function newWorker(random: Random): Worker {
  const [bandana, shirt, pants] = random.shuffle(PATTERNS);
  return { color: random.pick(COLORS), bandana, shirt, pants };
}

/** One trait of an outfit's three garments. */
function newTrait<T>(random: Random, values: readonly T[], wrong: boolean): T[] {
  const [a, b] = times(2, () => random.pick(values));
  const right = third(values, a, b);
  return [a, b, wrong ? random.pick(values.filter((value) => value !== right)) : right];
}

function newCustomer(random: Random, bothWrong: number): Customer {
  const both = random.chance(bothWrong, 100);
  const byColor = random.chance(1, 2);
  const colors = newTrait(random, COLORS, both || byColor);
  const patterns = newTrait(random, PATTERNS, both || !byColor);
  const [bandana, shirt, pants] = times(3, (index) => ({ color: colors[index], pattern: patterns[index] }));
  return { bandana, shirt, pants, patience: PATIENCE };
}

const topUp = <T>(line: readonly T[], length: number, make: () => T): T[] => [
  ...line,
  ...times(Math.max(0, length - line.length), make),
];

export const fillLines = (random: Random, shop: Shop): Pick<Shop, 'workers' | 'customers'> => ({
  workers: topUp(shop.workers, figure(shop, 'workers'), () => newWorker(random)),
  customers: topUp(shop.customers, figure(shop, 'customers'), () => newCustomer(random, figure(shop, 'bothWrong'))),
});

export function fillShelf(random: Random, { shelf, storeroom }: Shop): Pick<Shop, 'shelf' | 'storeroom'> {
  for (; storeroom && shelf.filter(Boolean).length < BOLTS_ON_SHOW; storeroom--) {
    shelf = replaced(shelf, random.pick(range(PLACES).filter((index) => !shelf[index])), newBolt(random));
  }
  return { shelf, storeroom };
}

/** Moves one of two stations to a column where neither is. */
export function moveOne<T extends { x: number }>(random: Random, stations: readonly T[], columns: number[]): T[] {
  const index = random.below(2);
  const x = random.pick(columns.filter((column) => stations.every((station) => station.x !== column)));
  return replaced(stations, index, { ...stations[index], x });
}

/** A shop with nothing and nobody in it, not even its benches and counters. */
const bareShop = (difficulty: number): Shop => ({
  difficulty,
  shelf: times(PLACES, () => null),
  hangers: times(PLACES, () => null),
  storeroom: 0,
  workers: [],
  customers: [],
  benches: [],
  counters: [],
  walls: [],
  footprints: [],
  obstacles: [],
  blocks: [],
  scissors: [],
  wildcard: null,
  cookie: null,
  combo: 0,
});

/** The first turn's shop, but for its wildcard. */
export function openShop(random: Random, difficulty: number): Shop {
  const twoOf = (columns: number[]): number[] => random.shuffle(columns).slice(0, 2).sort();
  const readyMade = figure({ difficulty }, 'readyMade');
  const shop: Shop = {
    ...bareShop(difficulty),
    hangers: random.shuffle(
      times(PLACES, (i) => (i < readyMade ? { kind: random.pick(KINDS), ...newBolt(random) } : null)),
    ),
    storeroom: figure({ difficulty }, 'bolts'),
    benches: twoOf(BENCH_COLUMNS).map((x) => ({ x, worker: null, bolt: null, garment: null, spool: null })),
    counters: twoOf(COUNTER_COLUMNS).map((x) => ({ x, customer: null, garment: null })),
  };
  return { ...shop, ...fillShelf(random, shop), ...fillLines(random, shop) };
}

/** The shop of a closed game, which holds only what its setup gives. */
export function closedShop(setup: Partial<SnookSetup>, difficulty: number): Shop {
  demand(setup.benches, 'setup.benches', 'be given in a closed game');
  demand(setup.counters, 'setup.counters', 'be given in a closed game');
  demand(!setup.storeroom, 'setup.storeroom', 'be 0 in a closed game');
  return { ...bareShop(difficulty), ...setup };
}
