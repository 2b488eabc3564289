/** Turns the player's game into a link, and a link into the game that it names. */
import { readGoal } from '../../core/goal.js';
import { canonical } from '../../core/json.js';
import { demand, int, optional } from '../../core/shape.js';
import type { FeatureContext } from '../../element/feature.js';
import { dayNumber, isDate } from '../../engine/calendar.js';
import type { Command, Rival } from '../../engine/commands.js';
import { choiceOf, identify } from '../../engine/identity.js';
import type { GameChoice } from '../../engine/settings.js';
import { dateOfSeed, diaryOf } from '../common/series.js';
import type { Link } from './token.js';

const whole = int(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The player's result. In the puzzle of the day it is that of their best try. */
export function resultOf(context: FeatureContext): Omit<Rival, 'id'> {
  const { identity, game, stars, note } = context.attempt;
  const own = { score: game.state.score, stars };
  if (identity.day?.series !== 'puzzle') return own;
  return diaryOf(context).days[identity.day.date] ?? { ...own, try: note.begun };
}

export function linkFor(context: FeatureContext): Link {
  const { day, challenge, id, rules, difficulty, seed, options, setup, goal } = context.attempt.identity;
  const { score, stars, try: number } = resultOf(context);
  const result = { beat: score, stars, try: number };
  if (day?.series === 'puzzle') return { ...result, date: day.date };
  if (challenge?.number) return { ...result, challenge: challenge.number, id };
  return { ...result, rules, level: difficulty, seed, options, setup, goal };
}

/** A friend's day may begin before the player's, unless the host has named one time zone for all. */
function checkDate({ dealer, today }: FeatureContext, date: string): void {
  const latest = dayNumber(today) + (dealer.host.timeZone ? 0 : 1);
  demand(isDate(date) && dayNumber(date) <= latest, 'its date', 'not be in the future');
}

function choiceIn(context: FeatureContext, link: Link): Partial<GameChoice> {
  const { puzzle, dealer, today } = context;
  const { date, challenge, rules, level, seed = '', options } = link;
  if (date !== undefined) {
    demand(puzzle.daily, 'this puzzle', 'have a puzzle of the day');
    checkDate(context, date);
    return { challenge: 'daily', date: date === today ? null : date };
  }
  if (challenge !== undefined) return { challenge: int(1, 1000)(challenge, 'challenge') };
  demand(seed !== 'daily', 'seed', 'name its date');
  // An empty setup deals the same game as none, and must not pass for another game than the host's.
  const isEmpty = (setup: object | null | undefined): boolean => canonical(setup ?? {}) === '{}';
  const setup = isEmpty(link.setup) && isEmpty(dealer.host.setup) ? dealer.host.setup : link.setup;
  const deal = {
    rules,
    difficulty: int(1, puzzle.rules.maxDifficulty)(level, 'level'),
    seed,
    options,
    setup,
    goal: readGoal(link.goal),
  };
  // Dealing the game checks all the rest.
  puzzle.rules.start(deal);
  const day = dateOfSeed(seed, 'game') ?? dateOfSeed(seed, 'puzzle');
  if (day) checkDate(context, day);
  return choiceOf(puzzle.rules, identify(puzzle, deal));
}

/** There is no command yet while something that the game needs is on its way. It throws a `RangeError` for a bad link. */
export function commandFor(context: FeatureContext, link: Link): Command | undefined {
  const { dealer } = context;
  const choice = choiceIn(context, link);
  const stars = optional(int(0, 3))(link.stars, 'stars');
  const result = { score: whole(link.beat, 'beat'), stars, try: optional(whole)(link.try, 'try') };
  const identity = dealer.identify({ ...dealer.host, ...choice });
  if (!identity) return undefined;
  const isThere = identity.challenge?.number === link.challenge && (link.id ?? identity.id) === identity.id;
  demand(link.challenge === undefined || isThere, 'its challenge', 'be one that this page has');
  return { type: 'choose', choice: identity.choice ?? choice, rival: { ...result, id: identity.id } };
}
