/**
 * Snook as the solver searches it. A turn has far too many plans to exhaust, so they are annealed: a plan is changed a
 * little at a time, and a change for the worse is kept less often as a round goes on. Whatever it finds can be beaten.
 */
import { goalLeft, type Guide, type Random, type Sample } from '../../../core/index.js';
import { hasFootprint, planned } from '../rules/plan.js';
import { previewGo } from '../rules/preview.js';
import { snook } from '../rules/rules.js';
import type { PlanMove, Shop, SnookMove, SnookState } from '../rules/state.js';
import { callOff, detour, rebuildCorner, reseat, runErrand, sendOne } from './edits.js';
import { type Errand, errandsOf } from './errands.js';

type Edit = (shop: Shop, random: Random, errands: readonly Errand[]) => Shop | undefined;

/** How often each edit is tried while a plan is roughed out and while it is polished, and the positions that it costs. */
const EDITS: readonly { edit: Edit; rough: number; polish: number; cost: number }[] = [
  { edit: runErrand, rough: 5, polish: 0, cost: 60 },
  { edit: sendOne, rough: 4, polish: 1, cost: 30 },
  { edit: detour, rough: 0, polish: 2, cost: 60 },
  { edit: callOff, rough: 0, polish: 1, cost: 2 },
  { edit: reseat, rough: 3, polish: 2, cost: 2 },
  { edit: rebuildCorner, rough: 0, polish: 14, cost: 3 },
];

/** The steps of one round, and the most points that a change may lose at the start of each part. */
const ROUGH = { steps: 50, heat: 25 };
const POLISH = { steps: 200, heat: 6 };
const ROUNDS = 60;
/** One round in this many goes back to the best plan so far. */
const REVISIT = 3;

/** The moves that turn a shop's plan into another, and then Go. */
function movesTo(from: Shop, to: Shop): SnookMove[] {
  const blank = planned(from, [{ type: 'reset' }]);
  const moves: PlanMove[] = JSON.stringify(blank) === JSON.stringify(from) ? [] : [{ type: 'reset' }];
  to.benches.forEach(({ worker }, bench) => worker === null || moves.push({ type: 'worker', bench, worker }));
  to.counters.forEach(
    ({ customer }, counter) => customer === null || moves.push({ type: 'customer', counter, customer }),
  );
  // Seating a worker may have set a footprint already.
  const seated = planned(from, moves);
  for (const source of [...seated.footprints, ...to.footprints]) {
    if (hasFootprint(seated, source) !== hasFootprint(to, source)) moves.push({ type: 'footprint', ...source });
  }
  return [...moves, ...to.walls.map((wall): PlanMove => ({ type: 'wall', ...wall })), { type: 'go' }];
}

interface Tried {
  readonly shop: Shop;
  readonly points: number;
  readonly cost: number;
}

/** Yields each plan that it tries, and returns the best. */
function* anneal(from: Tried, part: 'rough' | 'polish', errands: Errand[], random: Random): Generator<Tried, Tried> {
  const { steps, heat } = part === 'rough' ? ROUGH : POLISH;
  const weights = EDITS.map((each) => each[part]);
  let now = from;
  let top = from;
  for (let left = steps; left; left--) {
    const { edit, cost } = EDITS[random.weighted(weights)];
    const shop = edit(now.shop, random, errands);
    const tried = shop ? { shop, points: previewGo(shop).points, cost } : { ...now, cost };
    yield tried;
    if (tried.points >= now.points - random.below(1 + Math.floor((heat * left) / steps))) now = tried;
    if (now.points > top.points) top = now;
  }
  return top;
}

/** One round for one turn, which returns its best plan. It polishes `earlier` further, or else a new rough plan. */
function* planTurn(state: SnookState, random: Random, earlier?: Tried): Generator<Tried, Tried> {
  const shop = planned(state, [{ type: 'reset' }]);
  const errands = errandsOf(shop);
  const blank = { shop, points: previewGo(shop).points, cost: 0 };
  const rough = earlier ?? (yield* anneal(blank, 'rough', errands, random));
  return yield* anneal(rough, 'polish', errands, random);
}

/** One game, with a round for each turn. It returns the plan of its first turn, for which `opening` is a start. */
function* playOut(start: SnookState, random: Random, opening?: Tried): Generator<Sample<SnookMove>, Tried | undefined> {
  let first: Tried | undefined;
  let state = start;
  let earlier: SnookMove[] = [];
  while (!state.over) {
    const from = state;
    const before = earlier;
    const round = planTurn(from, random, first ? undefined : opening);
    let step = round.next();
    for (; !step.done; step = round.next()) {
      const { shop, points, cost } = step.value;
      yield { score: from.score + points, cost, moves: () => [...before, ...movesTo(from, shop)] };
    }
    first ??= step.value;
    if (step.value.points <= 0 && !goalLeft(state).moves) break;
    const moves = movesTo(from, step.value.shop);
    earlier = [...before, ...moves];
    for (const move of moves) {
      const result = snook.play(state, move);
      if (!result.ok) throw new Error(`The annealer made a move that is refused: ${result.reason}`);
      state = result.state;
    }
  }
  return first;
}

export const snookGuide: Guide<SnookState, SnookMove> = (start) =>
  function* (random) {
    let top: Tried | undefined;
    for (let round = 1; round <= ROUNDS; round++) {
      const plan = yield* playOut(start, random, round % REVISIT ? undefined : top);
      if (plan && (!top || plan.points > top.points)) top = plan;
    }
  };
