/** Finds the best score of a game within its goal's moves. It counts positions and reads no clock. */
import { Random, seedState } from '../random.js';
import type { GameState, Move, Rules, Settings } from '../rules.js';
import { readGoal } from '../goal.js';
import { demand, int, isObject } from '../shape.js';
import { Exhaustion, type Found } from './exhaust.js';
import { type Guide, type Model, modelOfRules, type Sample, type Sampler, type Scored } from './model.js';

const DEFAULT_BUDGET = 1_000_000;

/** How many positions lie between two reports of progress. */
const STRIDE = 2000;

/** How to search. */
export interface SolveOptions<S extends GameState = GameState, M extends Move = Move> {
  /** The most positions to look at, 1,000,000 if left out. */
  readonly budget?: number;
  /** A puzzle's own way to speed the search up. */
  readonly guide?: Guide<S, M>;
}

/** The solver's answer, or its best so far. */
export interface Solution<M extends Move = Move> extends Found<M> {
  /** For a goal with a score: `true` once a line reaches it, and `false` once it is proven that none does. */
  readonly winnable?: boolean;
}

function* exhausting<M extends Move>(model: Model<Scored, M>, budget: number): Generator<Found<M>> {
  const search = new Exhaustion(model);
  do {
    search.runTo(Math.min(budget, search.positions + STRIDE));
    yield search.found;
  } while (!search.done && search.positions < budget);
}

function* sampling<M extends Move>(sampler: Sampler<M>, score: number, budget: number): Generator<Found<M>> {
  let best: Sample<M> = { score, cost: 0, moves: () => [] };
  let positions = 0;
  let reported = 0;
  const found = (): Found<M> => ({ score: best.score, moves: best.moves(), proven: false, ways: 1, positions });
  for (const sample of sampler(new Random(seedState('solve')))) {
    if (positions + sample.cost > budget) break;
    positions += sample.cost;
    if (sample.score > best.score) best = sample;
    if (positions < reported + STRIDE) continue;
    reported = positions;
    yield found();
  }
  yield found();
}

/** The game with no target, since reaching one would end it before the best is found. */
export function startWithoutTarget<S extends GameState>(rules: Rules<S, Move>, settings: Settings<S>): S {
  demand(isObject(settings), 'settings', 'be an object');
  return rules.start({ ...settings, goal: { ...readGoal(settings.goal), score: undefined } });
}

/** Searches a little at each step, and yields the best so far. To stop, leave the loop. The last value is the answer. */
export function* solving<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  settings: Settings<S>,
  { budget = DEFAULT_BUDGET, guide }: SolveOptions<S, M> = {},
): Generator<Solution<M>, void> {
  int(1, Number.MAX_SAFE_INTEGER)(budget, 'budget');
  const start = startWithoutTarget(rules, settings);
  const target = settings.goal?.score;
  const way = (start.over ? undefined : guide?.(start)) ?? modelOfRules(rules, start);
  const search = typeof way === 'function' ? sampling(way, start.score, budget) : exhausting(way, budget);
  for (const each of search) {
    // A model's line may end with a move that costs points, and then making no move at all is better.
    const found = each.score < start.score ? { ...each, score: start.score, moves: [], ways: 1 } : each;
    const decided = target !== undefined && (found.score >= target || found.proven);
    yield decided ? { ...found, winnable: found.score >= target } : found;
  }
}

/** The best line that a search of `budget` positions finds. The answer is the same on every machine. */
export function solve<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  settings: Settings<S>,
  options?: SolveOptions<S, M>,
): Solution<M> {
  let last: Solution<M> | undefined;
  for (const solution of solving(rules, settings, options)) last = solution;
  return last as Solution<M>;
}
