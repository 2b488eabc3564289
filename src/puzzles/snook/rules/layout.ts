/** Lays out the floor between turns: obstacles, blocks, scissors and the wildcard, on a floor that is fair. */
import { type Cell, type Edge, type Random, sameCell } from '../../../core/index.js';
import { doorFrom, doorTo, edgeId, edgeOf, floorOf, isAt, RIM } from './floor.js';
import { HEIGHT, PIECE_FIGURES, SCISSORS_PERCENT, WIDTH } from './levels.js';
import { edgesOf } from './pieces.js';
import { allSources } from './plan.js';
import { findWays } from './search.js';
import { DIRECTIONS, type Scissors, type Shop, type SnookState, type Square, WILDCARDS } from './state.js';
import { tracePlan } from './trace.js';

type Items = Pick<Shop, 'blocks' | 'scissors' | 'wildcard' | 'cookie'>;
type Layout = Items & Pick<Shop, 'obstacles'>;
type Stations = Pick<Shop, 'benches' | 'counters'>;

const TRIES = 20;

/** A random square with nothing on it, at least `margin` from the rim. There are always more squares than things. */
export function freeSquare(random: Random, { blocks, scissors, wildcard, cookie }: Items, margin = 0): Square {
  for (;;) {
    const cell: Cell = [random.between(margin, WIDTH - 1 - margin), random.between(margin, HEIGHT - 1 - margin)];
    const taken = [...scissors, wildcard, cookie].some((item) => isAt(item, cell));
    if (!taken && !blocks.some((block) => sameCell(block, cell))) return { x: cell[0], y: cell[1] };
  }
}

export const newWildcard = (random: Random, items: Items): Shop['wildcard'] => ({
  ...freeSquare(random, items),
  kind: random.pick(WILDCARDS),
});

/** Whether `L` pieces alone can take each shelf place to a bench, and each bench and hanger to a counter. */
export function isFair({
  benches,
  counters,
  obstacles,
  blocks,
}: Stations & Pick<Shop, 'obstacles' | 'blocks'>): boolean {
  const shop = { benches, counters, obstacles, blocks, walls: [] };
  const floor = floorOf(shop);
  return allSources().every((source) => {
    const to = source.from === 'shelf' ? 'bench' : 'counter';
    const doors = [0, 1].map((index) => doorTo(shop, { to, index }));
    const [elbows] = findWays({ floor, from: doorFrom(shop, source), to: doors, stock: PIECE_FIGURES.L.stock });
    const walls = elbows?.map((elbow) => ({ piece: 'L', edges: edgesOf(elbow) }) as const);
    return walls && tracePlan({ ...shop, walls, footprints: [source] })[0].place?.to === to;
  });
}

function scatter(random: Random, cookie: Shop['cookie'], [wallCount, blockCount]: SnookState['clutter']): Layout {
  const obstacles: Edge[] = [];
  const blocks: Cell[] = [];
  const scissors: Scissors[] = [];
  const layout = { obstacles, blocks, scissors, wildcard: null, cookie };
  while (blocks.length < blockCount) {
    const { x, y } = freeSquare(random, layout, 2);
    blocks.push([x, y]);
  }
  const floor = floorOf({ ...layout, walls: [] });
  for (let i = 0; i < wallCount; i++) {
    if (random.chance(SCISSORS_PERCENT, 100)) {
      scissors.push({ ...freeSquare(random, layout), points: random.pick(DIRECTIONS) });
      continue;
    }
    let id = random.below(RIM);
    while (floor[id] || edgeId(edgeOf(id)) === RIM) id = random.below(RIM);
    floor[id] = -1;
    obstacles.push(edgeOf(id));
  }
  return { ...layout, wildcard: newWildcard(random, layout) };
}

export function layOut(random: Random, shop: Shop, clutter: SnookState['clutter']): Layout {
  for (let i = 0; i < TRIES; i++) {
    const layout = scatter(random, shop.cookie, clutter);
    // A bare floor is always fair.
    if (!(layout.obstacles.length + layout.blocks.length) || isFair({ ...shop, ...layout })) return layout;
  }
  return scatter(random, shop.cookie, [0, 0]);
}
