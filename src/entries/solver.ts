/** `shoal-puzzles/solver`: the best score of a game, and a line that reaches it. It uses no DOM and no clock. */
import type { Day } from '../core/days/bank.js';
import { generateDay, type Recipe } from '../core/days/generate.js';
import type { GameState, Move, Rules, Settings } from '../core/rules.js';
import { demand, oneOf } from '../core/shape.js';
import type { Guide } from '../core/solver/model.js';
import * as plain from '../core/solver/solve.js';
import type { Solution, SolveOptions } from '../core/solver/solve.js';
import { GUIDES } from '../puzzles/all/guides.js';
import { PUZZLES } from '../puzzles/all/list.js';
import { RECIPES } from '../puzzles/all/recipes.js';

export type { Guide, Model, Sample, Sampler } from '../core/solver/model.js';
export type { Day, Solution, SolveOptions };

/** The options with the puzzle's own guide, if it is one of this package's and the caller has named none. */
function guided<S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  options?: SolveOptions<S, M>,
): SolveOptions<S, M> {
  demand(typeof rules?.play === 'function', 'rules', 'be the rules of a puzzle, such as mackerel');
  const isOurs = PUZZLES.some(({ play }) => play === rules.play);
  const guides = GUIDES as unknown as Record<string, Guide<S, M> | undefined>;
  return { ...options, guide: options?.guide ?? (isOurs ? guides[rules.name] : undefined) };
}

/**
 * The best that a search finds within the goal's moves. The budget counts positions, so the answer is the same on every
 * machine. `proven` says whether a better score is ruled out.
 */
export const solve = <S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  settings: Settings<S>,
  options?: SolveOptions<S, M>,
): Solution<M> => plain.solve(rules, settings, guided(rules, options));

/** As `solve`, a little at a time: it yields the best so far, and last of all the answer. To stop, leave the loop. */
export const solving = <S extends GameState, M extends Move>(
  rules: Rules<S, M>,
  settings: Settings<S>,
  options?: SolveOptions<S, M>,
): Generator<Solution<M>, void> => plain.solving(rules, settings, guided(rules, options));

/**
 * A new closed puzzle that passes the filters of the daily ones. `grade` is from 1 for Monday's size to 7 for Sunday's.
 * The same seed and grade give the same puzzle. It can take seconds, so a page should call it in a worker.
 */
export function generate(puzzle: string, seed: string, grade: number): Day {
  const names = Object.keys(RECIPES) as (keyof typeof RECIPES)[];
  return generateDay(RECIPES[oneOf(names)(puzzle, 'puzzle')] as unknown as Recipe, seed, grade);
}
