/** Which daily series an element belongs to, and the diary of its days. */
import type { FeatureContext } from '../../element/feature.js';
import { isDate } from '../../engine/calendar.js';
import type { Series } from '../../engine/identity.js';
import type { GameChoice } from '../../engine/settings.js';
import { type Diary, diaryName, EMPTY_DIARY, type PuzzleStats, summarize } from '../../storage/diary.js';

/** A day's seed is `daily-DATE` in a whole game, and `puzzle-DATE` in the puzzle of the day. */
export function dateOfSeed(seed: string | null | undefined, series: Series): string | undefined {
  const [, prefix, date] = /^(\w+)-(.*)$/.exec(seed ?? '') ?? [];
  return prefix === (series === 'game' ? 'daily' : 'puzzle') && isDate(date) ? date : undefined;
}

/** The series that the host's own game is a day of, if it is. */
export function hostSeries({ challenge, seed }: GameChoice): Series | undefined {
  if (challenge) return challenge === 'daily' ? 'puzzle' : undefined;
  return seed === 'daily' || dateOfSeed(seed, 'game') ? 'game' : undefined;
}

/** The series that the picker's "today" is a day of. */
export const offeredSeries = ({ dealer, puzzle }: FeatureContext): Series =>
  hostSeries(dealer.host) ?? (dealer.host.picker && puzzle.daily ? 'puzzle' : 'game');

/** The series that the statistics are of. */
export const shownSeries = (context: FeatureContext): Series =>
  context.attempt.identity.day?.series ?? offeredSeries(context);

export const diaryOf = (context: FeatureContext, series: Series = shownSeries(context)): Diary =>
  context.attempt.store.read(diaryName(context.puzzle.rules.name, series)) ?? EMPTY_DIARY;

/** What a series adds to `stats`. No two days' puzzles are alike, so there `best` and `played` are of all its days. */
export function seriesStats(context: FeatureContext): Partial<PuzzleStats> {
  const { best, played, ...days } = summarize(diaryOf(context), context.today);
  return context.attempt.identity.day?.series === 'puzzle' ? { best, played, ...days } : days;
}
