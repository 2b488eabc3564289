/** Makes a puzzle of the day: a puzzle drafts positions, and the first that passes every filter is kept. */
import type { Bot } from '../bot.js';
import type { Marks } from '../challenge.js';
import { best, sum, times } from '../lists.js';
import { Random, seedState } from '../random.js';
import type { GameState, Move } from '../rules.js';
import { demand, int } from '../shape.js';
import type { Guide } from '../solver/model.js';
import { solve } from '../solver/solve.js';
import { type Day, type DayFormat, dayToText, readDay, settingsOf } from './bank.js';
import { lineToNumbers } from './line.js';
import { botScore, greedyScore, looks, randomScore, remembering } from './players.js';
import type { Fields } from './text.js';

/** What a puzzle brings to the making of its days. */
export interface Recipe<S extends GameState = GameState, M extends Move = Move> {
  readonly format: DayFormat;
  readonly guide: Guide<S, M>;
  readonly bot: Bot<S, M>;
  /** The solver's budget for one draft. */
  readonly budget: number;
  /** A position that is likely to be good, or `undefined` to try again. `grade` is from 1 for Monday to 7 for Sunday. */
  draft(random: Random, grade: number): Fields | undefined;
  /** Whether the best line has the puzzle's kind of idea in it. Left out, any has. */
  hasIdea?(line: readonly M[], start: S): boolean;
  /** The most looks that the limited player may need at a grade. It is for a puzzle whose drafts tend to be too hard. */
  mostEffort?(grade: number): number;
}

export interface Kept {
  /** The day's line in the bank. */
  readonly text: string;
  /** How many looks the limited player needs: the geometric mean of its tries. */
  readonly effort: number;
}

export const MOST_BEST_LINES = 3;
const GREEDY_GAMES = 3;
const RANDOM_GAMES = 150;

/** The limited player's tries, the looks after which it gives up, and those that a careful newcomer is thought to take. */
const TRIES = 3;
const MOST_LOOKS = { proven: 600, sampled: 100 };
export const NEWCOMER_LOOKS = 20;

/** With no proof, the limited player has succeeded once it is this near to the best that is known. */
const NEAR_ENOUGH = 0.85;

export const successMark = (score: number, proven: boolean): number =>
  proven ? score : Math.ceil(score * NEAR_ENOUGH);

/**
 * The lower marks are scores that the limited player has really reached. Every try passed the first one early on, and
 * it is more than `idle`, the score for doing nothing.
 */
function marksFrom(tries: readonly number[][], idle: number, three: number): Marks | undefined {
  const reached = [...new Set(tries.flat())].filter((score) => score > Math.max(0, idle) && score < three);
  const two = best(reached, (score) => -Math.abs(score - 0.8 * three));
  if (!two) return undefined;
  const newcomer = Math.min(...tries.map((scores) => Math.max(...scores.slice(0, NEWCOMER_LOOKS))));
  const one = Math.max(...reached.filter((score) => score <= newcomer && score <= 0.75 * two));
  return one > 0 ? [one, two, three] : undefined;
}

/** Whether any of some games reaches a score. */
const anyReaches = (games: number, play: () => number, score: number): boolean =>
  times(games, () => play).some((game) => game() >= score);

/** A position as a day, or the name of the filter that it fails. The cheap filters come first. */
export function judge(recipe: Recipe, fields: Fields, random: Random): Kept | string {
  const { format, guide, budget } = recipe;
  const { rules, proven } = format;
  const settings = settingsOf(format, fields);
  const start = rules.start(settings);
  const own = start.over ? undefined : guide(start);
  if (!own) return 'no model';
  const solution = solve(rules, settings, { budget, guide: () => own });
  const { score } = solution;
  if (solution.proven !== proven) return 'budget';
  if (solution.ways > MOST_BEST_LINES) return 'ways';
  if (recipe.hasIdea?.(solution.moves, start) === false) return 'idea';

  const way = typeof own === 'function' ? own : remembering(own);
  if (typeof way !== 'function' && anyReaches(GREEDY_GAMES, () => greedyScore(way, random), score)) return 'greedy';
  if (botScore(rules, recipe.bot, start) >= score) return 'bot';
  const mostLooks = proven ? MOST_LOOKS.proven : MOST_LOOKS.sampled;
  const enough = successMark(score, proven);
  const tries = times(TRIES, () => looks(way, random, mostLooks, enough));
  if (tries.flat().some((seen) => seen > score)) return 'beaten';
  const marks = marksFrom(tries, typeof way === 'function' ? start.score : way.start.score, score);
  if (!marks) return 'marks';
  if (typeof way !== 'function' && anyReaches(RANDOM_GAMES, () => randomScore(way, random), score)) return 'random';

  const text = dayToText(marks, lineToNumbers(format, start, solution.moves), fields);
  const needed = tries.map((scores) => (Math.max(...scores) >= enough ? scores.length : 2 * mostLooks));
  return { text, effort: Math.round(2 ** (sum(needed.map(Math.log2)) / TRIES)) };
}

/** A recipe that keeps nothing in this many drafts is at fault. */
const MOST_DRAFTS = 20_000;

/** The first of a seed's drafts that is kept. `rejected` hears why each one before it was not. */
export function keepOne(recipe: Recipe, seed: string, grade: number, rejected?: (filter: string) => void): Kept {
  demand(typeof seed === 'string', 'seed', 'be text');
  int(1, 7)(grade, 'grade');
  const { name } = recipe.format.rules;
  const random = new Random(seedState(`${name}/${grade}/${seed}`));
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const fields = recipe.draft(random, grade);
    const verdict = fields ? judge(recipe, fields, random) : 'draft';
    if (typeof verdict === 'string') rejected?.(verdict);
    else if (verdict.effort > (recipe.mostEffort?.(grade) ?? Infinity)) rejected?.('effort');
    else return verdict;
  }
  throw new Error(`None of ${MOST_DRAFTS} drafts of ${name} at grade ${grade} passed the filters.`);
}

/** A new puzzle that passes the filters of the daily ones. `grade` is from 1 for Monday to 7 for Sunday. */
export function generateDay<S extends GameState, M extends Move>(
  recipe: Recipe<S, M>,
  seed: string,
  grade: number,
): Day<M> {
  return readDay(recipe.format, keepOne(recipe as unknown as Recipe, seed, grade).text) as Day<M>;
}
