/** Enters what the player does on a day in the diary of its series. */
import type { FeatureContext } from '../../element/feature.js';
import { dayNumber } from '../../engine/calendar.js';
import type { Identity } from '../../engine/identity.js';
import { type DayResult, type Diary, diaryName, EMPTY_DIARY, joinRuns, type Tries } from '../../storage/diary.js';
import { diaryOf } from '../common/series.js';

type Day = NonNullable<Identity['day']>;

/** The scores of this many tries at one day are kept. Any later one takes the last place. */
const MAX_TRIES = 99;

export const triesOn = (context: FeatureContext, { series, date }: Day): Tries =>
  diaryOf(context, series).tries?.[date] ?? { scores: [] };

function edit({ attempt, puzzle }: FeatureContext, { series }: Day, change: (old: Diary) => Partial<Diary>): void {
  attempt.store.update<Diary>(diaryName(puzzle.rules.name, series), (old = EMPTY_DIARY) => ({
    ...old,
    ...change(old),
  }));
}

function editTries(context: FeatureContext, day: Day, change: (old: Tries) => Tries): void {
  edit(context, day, ({ tries }) => ({ tries: { ...tries, [day.date]: change(tries?.[day.date] ?? { scores: [] }) } }));
}

/** From now on the day's result stays as it is. */
export const closeDay = (context: FeatureContext, day: Day): void =>
  editTries(context, day, (old) => ({ ...old, closed: true }));

/** A day extends a streak if it was begun by its own date, and finished by the next. A game from an archive does not. */
function isOnTime({ attempt, dealer, today }: FeatureContext, { date }: Day): boolean {
  // A host that writes out a day's seed, as a server may, goes by a calendar of its own.
  if (dealer.host.seed === attempt.identity.seed) return true;
  // An attempt that an earlier release began has no date.
  const begunOn = attempt.note.on ?? (dealer.settings.date ? today : date);
  return begunOn <= date && dayNumber(today) <= dayNumber(date) + 1;
}

/** A whole game goes by its first result. A puzzle goes by its most stars, on the first try that won them. */
function isBetter(result: DayResult, old: DayResult | undefined): boolean {
  if (!old || result.stars === undefined) return !old;
  return result.stars > (old.stars ?? 0) || (!old.stars && result.score > old.score);
}

function finish(context: FeatureContext, day: Day): void {
  const { attempt, puzzle } = context;
  const { state } = attempt.game;
  const own = { score: state.score, rating: puzzle.rules.rate(state) };
  const result: DayResult = day.series === 'puzzle' ? { ...own, stars: attempt.stars, try: attempt.note.begun } : own;
  const number = dayNumber(day.date);
  const keepsStreak = result.stars !== 0 && isOnTime(context, day);
  edit(context, day, ({ days, runs }) => ({
    days: isBetter(result, days[day.date]) ? { ...days, [day.date]: result } : days,
    runs: keepsStreak ? joinRuns([...runs, [number, number]]) : runs,
  }));
}

/** Call after each move in a day's game. */
export function noteMove(context: FeatureContext, day: Day): void {
  const { attempt, dealer, today } = context;
  const { score, over } = attempt.game.state;
  const { scores, closed } = triesOn(context, day);
  // A device whose clock is far ahead must not fill the calendar.
  if (closed || dayNumber(day.date) > dayNumber(today) + 1) return;
  if (day.date > (diaryOf(context, day.series).begun ?? '')) edit(context, day, () => ({ begun: day.date }));

  const index = Math.min(attempt.note.begun, MAX_TRIES) - 1;
  if (day.series === 'puzzle' && scores[index] !== score) {
    const scoreAt = (old: number[], at: number): number => (at === index ? score : (old[at] ?? 0));
    editTries(context, day, (old) => ({
      ...old,
      scores: Array.from({ length: index + 1 }, (_, at) => scoreAt(old.scores, at)),
    }));
  }
  if (over) finish(context, day);
  if (over && day.series === 'puzzle' && dealer.refusal) closeDay(context, day);
}
