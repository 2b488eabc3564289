/** How a day of Snook is kept in the bank. Later years exchange its colors and its patterns. */
import { type Cell, type DayFormat, recolored, times } from '../../../core/index.js';
import { edgeOf } from '../rules/floor.js';
import { PATIENCE, PLACES, WIDTH } from '../rules/levels.js';
import { snook } from '../rules/rules.js';
import { COLORS, DIRECTIONS, KINDS, PATTERNS, WILDCARDS } from '../rules/state.js';
import type { Cloth, Color, Customer, Garment, SnookMove, SnookSetup, Square, Worker } from '../rules/state.js';

/** There are nine cloths, numbered by color and then by pattern. */
export const CLOTHS = 9;

export const clothOf = (cloth: number): Cloth<Color> => ({
  color: COLORS[Math.floor(cloth / 3) % 3],
  pattern: PATTERNS[cloth % 3],
});

const garmentOf = (garment: number): Garment => ({ kind: KINDS[Math.floor(garment / CLOTHS)], ...clothOf(garment) });

/** A worker's number is that of their bandana's cloth, and nine more if their shirt has the pattern after next. */
export function workerOf(worker: number): Worker {
  const { color, pattern } = clothOf(worker);
  const step = 1 + Math.floor(worker / CLOTHS);
  return { color, bandana: pattern, shirt: PATTERNS[(worker + step) % 3], pants: PATTERNS[(worker + 2 * step) % 3] };
}

const customersOf = (cloths: readonly number[]): Customer[] =>
  times(cloths.length / 3, (index) => {
    const [bandana, shirt, pants] = cloths.slice(3 * index).map(clothOf);
    return { bandana, shirt, pants, patience: PATIENCE };
  });

/** The shelf or the hangers, from one number for each place: 0 if it is empty, or else one more than its thing's. */
const placesOf = <T>(numbers: readonly number[], thingOf: (thing: number) => T): (T | null)[] =>
  times(PLACES, (place) => (numbers[place] ? thingOf(numbers[place] - 1) : null));

const squareOf = (index: number): Square => ({ x: index % WIDTH, y: Math.floor(index / WIDTH) });

export const format: DayFormat<Partial<SnookSetup>, SnookMove> = {
  rules: /* @__PURE__ */ snook.at(1),
  proven: false,
  inListOrder: true,
  read([[difficulty, ...columns], shelf, hangers, workers, customers, obstacles, blocks, items]) {
    const [wildcard, kind, scissors, points] = items;
    const setup = {
      shelf: placesOf(shelf, clothOf),
      hangers: placesOf(hangers, garmentOf),
      workers: workers.map(workerOf),
      customers: customersOf(customers),
      benches: columns.slice(0, 2).map((x) => ({ x, worker: null, bolt: null, garment: null, spool: null })),
      counters: columns.slice(2).map((x) => ({ x, customer: null, garment: null })),
      obstacles: obstacles.map(edgeOf),
      blocks: blocks.map(squareOf).map(({ x, y }): Cell => [x, y]),
      wildcard: items.length ? { ...squareOf(wildcard), kind: WILDCARDS[kind] } : null,
      scissors: items.length > 2 ? [{ ...squareOf(scissors), points: DIRECTIONS[points] }] : [],
    };
    return { difficulty, moves: 1, setup };
  },
  vary: (day, round) => recolored(recolored(day, COLORS, round), PATTERNS, round + Math.floor(round / 6)),
};
