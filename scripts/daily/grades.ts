/** Tries the model players on every day of the banks, with other seeds than graded them, and writes the manual's tables. */
import { readFileSync, writeFileSync } from 'node:fs';
import { NEWCOMER_LOOKS, type Recipe, successMark } from '../../src/core/days/generate.js';
import { botScore, greedyScore, looks, randomScore, remembering } from '../../src/core/days/players.js';
import { sum, times } from '../../src/core/lists.js';
import { Random, seedState } from '../../src/core/random.js';
import { startWithoutTarget } from '../../src/core/solver/solve.js';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { markdownTable, replaceSection } from '../markdown.js';
import { fromRoot } from '../project.mjs';
import { playGame, randomPlayer } from '../ratings/players.js';
import { datesOfRound } from './dates.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const PATIENT_LOOKS = 100;
const TRIES = 3;
const RANDOM_GAMES = 20;

/** The share of each player's games on one day that succeed. */
interface Successes {
  readonly patient: number;
  readonly newcomer: number;
  readonly greedy?: number;
  readonly bot: number;
  readonly random: number;
}

const shareOf = (scores: readonly number[], mark: number): number =>
  scores.filter((score) => score >= mark).length / scores.length;

function tryDay({ format, guide, bot }: Recipe, date: string): Successes {
  const { rules } = format;
  const day = dailyChallenge(rules.name, date);
  const [oneStar, , threeStars] = day.marks;
  const start = startWithoutTarget(rules, day);
  const own = guide(start);
  if (!own) throw new Error(`${rules.name} has no model for ${date}.`);
  const model = typeof own === 'function' ? undefined : remembering(own);
  const random = new Random(seedState(`grades/${date}`));
  const enough = successMark(threeStars, day.proven);
  const tries = times(TRIES, () => looks(model ?? own, random, PATIENT_LOOKS, enough));
  const bestWithin = (count: number): number[] => tries.map((scores) => Math.max(...scores.slice(0, count)));
  const playAtRandom = (game: number): number =>
    model ? randomScore(model, random) : playGame(rules, day, randomPlayer(rules, `${date}/${game}`)).state.score;
  return {
    patient: shareOf(bestWithin(PATIENT_LOOKS), enough),
    newcomer: shareOf(bestWithin(NEWCOMER_LOOKS), oneStar),
    greedy: model && shareOf([greedyScore(model, random)], threeStars),
    bot: shareOf([botScore(rules, bot, start)], threeStars),
    random: shareOf(times(RANDOM_GAMES, playAtRandom), threeStars),
  };
}

function percentOf(days: readonly Successes[], player: keyof Successes, digits = 0): string {
  const shares = days.flatMap((day) => day[player] ?? []);
  return shares.length ? `${((100 * sum(shares)) / shares.length).toFixed(digits)}%` : '–';
}

export function writeGrades(recipes: readonly Recipe[]): void {
  const byWeekday: Record<string, string>[] = [];
  const byPlayer: Record<string, string>[] = [];
  for (const recipe of recipes) {
    const { name } = recipe.format.rules;
    const puzzle = name[0].toUpperCase() + name.slice(1);
    const days = datesOfRound(0).map((date) => tryDay(recipe, date));
    const row: Record<string, string> = { puzzle };
    WEEKDAYS.forEach((weekday, index) => {
      const ofWeekday = days.filter((_, day) => day % 7 === index);
      row[weekday] = percentOf(ofWeekday, 'patient');
    });
    byWeekday.push(row);
    byPlayer.push({
      puzzle,
      [`one star in ${NEWCOMER_LOOKS} looks`]: percentOf(days, 'newcomer'),
      'three stars, greedy': percentOf(days, 'greedy', 1),
      'three stars, hint bot': percentOf(days, 'bot', 1),
      'three stars, random': percentOf(days, 'random', 2),
    });
  }
  const path = fromRoot('docs/solver.md');
  const page = replaceSection(readFileSync(path, 'utf8'), 'weekdays', markdownTable(byWeekday));
  writeFileSync(path, replaceSection(page, 'players', markdownTable(byPlayer)));
}
