/** Reads Snook's moves and `setup`, and refuses a setup whose fields disagree. */
import {
  type Cell,
  demand,
  edgeShape,
  int,
  list,
  nullable,
  object,
  oneOf,
  optional,
  type Shape,
  type Shapes,
  tuple,
} from '../../../core/index.js';
import { edgeId, RIM } from './floor.js';
import { BENCH_COLUMNS, COUNTER_COLUMNS, FRESHNESS, HEIGHT, PATIENCE, PLACES, WIDTH } from './levels.js';
import { editPlan, takesFootprint } from './plan.js';
import { REFUSALS } from './refusals.js';
import { COLORS, DIRECTIONS, KINDS, PATTERNS, PIECES, SOURCES, WILDCARDS } from './state.js';
import type { Bench, Bolt, Counter, Customer, Garment, Shop, SnookSetup, Source, Wall, Worker } from './state.js';

const LONGEST_LINE = 4;
/** The whole stock of a turn. */
export const MOST_WALLS = 14;

/** A field that a setup may leave out. */
const orElse =
  <T>(shape: Shape<T>, fallback: T): Shape<T> =>
  (value, path) =>
    value === undefined ? fallback : shape(value, path);

const orNull = <T>(shape: Shape<T>): Shape<T | null> => orElse(nullable(shape), null);

export const personShape = (): Shape<number | null> => nullable(int(0, LONGEST_LINE - 1));

export const sourceShapes = (): Shapes<Source> => ({ from: oneOf(SOURCES), index: int(0, PLACES - 1) });

export const wallShapes = (): Shapes<Wall> => ({ piece: oneOf(PIECES), edges: list(edgeShape(WIDTH, HEIGHT), 1, 4) });

export function setupShapes(): Shapes<SnookSetup> {
  const color = oneOf([...COLORS, 'black']);
  const pattern = oneOf(PATTERNS);
  const kind = oneOf(KINDS);
  const bolt = orNull(object<Bolt>({ color, pattern, sew: optional(kind) }));
  const garment = orNull(object<Garment>({ kind, color, pattern }));
  const worn = object({ color: oneOf(COLORS), pattern });
  const person = orElse(personShape(), null);
  const patience = orElse(int(1, PATIENCE), PATIENCE);
  const square = { x: int(0, WIDTH - 1), y: int(0, HEIGHT - 1) };
  const worker = object<Worker>({ color: oneOf(COLORS), bandana: pattern, shirt: pattern, pants: pattern });
  return {
    shelf: list(bolt, PLACES),
    hangers: list(garment, PLACES),
    storeroom: int(0, 50),
    workers: list(worker, 0, LONGEST_LINE),
    customers: list(object<Customer>({ bandana: worn, shirt: worn, pants: worn, patience }), 0, LONGEST_LINE),
    benches: list(object<Bench>({ x: oneOf(BENCH_COLUMNS), worker: person, bolt, garment, spool: orNull(color) }), 2),
    counters: list(object<Counter>({ x: oneOf(COUNTER_COLUMNS), customer: person, garment }), 2),
    walls: list(object(wallShapes()), 0, MOST_WALLS),
    footprints: list(object(sourceShapes()), 0, 2 * PLACES + 2),
    obstacles: list(edgeShape(WIDTH, HEIGHT), 0, 16),
    // A block on the rim would stand in a doorway.
    blocks: list(tuple<Cell>(int(1, WIDTH - 2), int(1, HEIGHT - 2)), 0, 8),
    scissors: list(object({ ...square, points: oneOf(DIRECTIONS) }), 0, 8),
    wildcard: nullable(object({ ...square, kind: oneOf(WILDCARDS) })),
    cookie: nullable(object({ ...square, freshness: orElse(int(1, FRESHNESS), FRESHNESS) })),
    combo: int(0, 100),
  };
}

const distinct = (keys: readonly unknown[]): boolean => new Set(keys).size === keys.length;

export function checkSetup(shop: Shop): void {
  const { benches, counters, workers, customers, footprints, obstacles } = shop;
  workers.forEach((worker, index) =>
    demand(distinct(KINDS.map((kind) => worker[kind])), `setup.workers[${index}]`, 'wear three different patterns'),
  );
  for (const [name, stations, seats, line] of [
    ['benches', benches, benches.map(({ worker }) => worker), workers],
    ['counters', counters, counters.map(({ customer }) => customer), customers],
  ] as const) {
    const people = seats.filter((seat) => seat !== null);
    demand(stations[0].x !== stations[1].x, `setup.${name}`, 'each have their own x');
    demand(distinct(people) && people.every((i) => line[i]), `setup.${name}`, 'have different people, from the line');
  }
  demand(
    distinct(footprints.map(({ from, index }) => from + index)) && footprints.every((at) => takesFootprint(shop, at)),
    'setup.footprints',
    'each be on a different bolt, garment or bench',
  );
  demand(distinct([RIM, ...obstacles.map(edgeId)]), 'setup.obstacles', 'be different inner edges');
  const items = [...shop.scissors, shop.wildcard, shop.cookie].flatMap((item) => (item ? [[item.x, item.y]] : []));
  demand(
    distinct([...shop.blocks, ...items].map(String)),
    'setup.blocks, setup.scissors, setup.wildcard and setup.cookie',
    'not share a square',
  );
  shop.walls.forEach((wall, index) => {
    const result = editPlan({ ...shop, walls: shop.walls.slice(0, index) }, { type: 'wall', ...wall });
    if (typeof result === 'string') demand(false, `setup.walls[${index}]`, `be a legal wall. ${REFUSALS[result]}`);
  });
}
