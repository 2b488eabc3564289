/**
 * Drafts days of Snook: one Go, in a shop where two customers can be given what they want. One garment must be sewn, and
 * later in the week its bolt must go by way of the wildcard. The rest of the score is in the other trips and the walls.
 */
import { type Fields, type Random, range, type Recipe, times } from '../../../core/index.js';
import { snookBot } from '../bot/bot.js';
import { snookGuide } from '../bot/model.js';
import { sewnBy } from '../rules/cloth.js';
import { edgeId, edgeOf, RIM } from '../rules/floor.js';
import { BENCH_COLUMNS, COUNTER_COLUMNS, HEIGHT, PLACES, WIDTH } from '../rules/levels.js';
import { planned, isPlanning } from '../rules/plan.js';
import { previewGo } from '../rules/preview.js';
import { COLORS, DIRECTIONS, KINDS, PATTERNS, type SnookMove, type SnookState, WILDCARDS } from '../rules/state.js';
import { CLOTHS, clothOf, format, workerOf } from './format.js';

/** From Monday to Sunday. `items` is 1 for the wildcard, and 2 for scissors as well. */
// prettier-ignore
const GRADES = [
  { difficulty: 1, bolts: 1, garments: 1, workers: 1, customers: 2, obstacles: 0, blocks: 0, items: 0 },
  { difficulty: 2, bolts: 1, garments: 1, workers: 2, customers: 2, obstacles: 2, blocks: 0, items: 0 },
  { difficulty: 2, bolts: 2, garments: 1, workers: 2, customers: 2, obstacles: 2, blocks: 0, items: 0 },
  { difficulty: 3, bolts: 2, garments: 1, workers: 2, customers: 3, obstacles: 2, blocks: 1, items: 0 },
  { difficulty: 3, bolts: 2, garments: 1, workers: 2, customers: 3, obstacles: 2, blocks: 1, items: 1 },
  { difficulty: 4, bolts: 3, garments: 1, workers: 2, customers: 3, obstacles: 2, blocks: 1, items: 2 },
  { difficulty: 5, bolts: 3, garments: 2, workers: 3, customers: 3, obstacles: 3, blocks: 2, items: 2 },
];

/** The cloth that makes three all the same or all different, in color and in pattern. */
function thirdCloth(a: number, b: number): number {
  const third = (one: number, other: number): number => (6 - one - other) % COLORS.length;
  return 3 * third(Math.floor(a / 3), Math.floor(b / 3)) + third(a % 3, b % 3);
}

/** The three cloths of a customer whose outfit this garment would put right. */
function customerWanting(random: Random, garment: number): number[] {
  const cloth = garment % CLOTHS;
  const one = random.below(CLOTHS);
  const outfit = [one, thirdCloth(one, cloth)];
  outfit.splice(Math.floor(garment / CLOTHS), 0, (cloth + random.between(1, CLOTHS - 1)) % CLOTHS);
  return outfit;
}

/** Things in random places, as the format has them. */
function scattered(random: Random, things: readonly number[]): number[] {
  const places = random.shuffle(times(PLACES, (index) => (things[index] ?? -1) + 1));
  return places.slice(0, places.findLastIndex(Boolean) + 1);
}

function draft(random: Random, grade: number): Fields {
  const shape = GRADES[grade - 1];
  const twoOf = (columns: number[]): number[] => random.shuffle(columns).slice(0, 2).sort();
  const bolts = times(shape.bolts, () => random.below(CLOTHS));
  const garments = times(shape.garments, () => random.below(KINDS.length * CLOTHS));
  const workers = times(shape.workers, () => random.below(2 * CLOTHS));

  const usual = KINDS.indexOf(sewnBy(workerOf(random.pick(workers)), clothOf(bolts[0])).kind);
  const sewn = shape.items ? (usual + random.between(1, 2)) % PATTERNS.length : usual;
  const wanted = [sewn * CLOTHS + bolts[0], garments[0], random.below(KINDS.length * CLOTHS)].slice(0, shape.customers);

  const inner = range(WIDTH * HEIGHT).filter((at) => {
    const x = at % WIDTH;
    return x > 1 && x < WIDTH - 2 && at >= 2 * WIDTH && at < (HEIGHT - 2) * WIDTH;
  });
  const [wildcard, scissors, ...blocks] = random.shuffle(inner);
  const items = [wildcard, WILDCARDS.indexOf(KINDS[sewn]), scissors, random.below(DIRECTIONS.length)];
  const edges = range(RIM).filter((id) => edgeId(edgeOf(id)) !== RIM);
  return [
    [shape.difficulty, ...twoOf(BENCH_COLUMNS), ...twoOf(COUNTER_COLUMNS)],
    scattered(random, bolts),
    scattered(random, garments),
    workers,
    random.shuffle(wanted).flatMap((garment) => customerWanting(random, garment)),
    random.shuffle(edges).slice(0, shape.obstacles),
    blocks.slice(0, shape.blocks),
    items.slice(0, 2 * shape.items),
  ];
}

function delightsTwo(line: readonly SnookMove[], start: SnookState): boolean {
  const { events } = previewGo(planned(start, line.filter(isPlanning)));
  return events.filter((event) => event.type === 'serve' && event.verdict === 'delighted').length === 2;
}

export const recipe: Recipe<SnookState, SnookMove> = {
  format,
  guide: snookGuide,
  bot: snookBot,
  // Enough for all of the annealer's rounds, so `solve` finds no better score than the day's.
  budget: 250_000,
  draft,
  hasIdea: delightsTwo,
};
