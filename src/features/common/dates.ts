/** Dates and times of day, in words. */
import type { Screen } from '../../element/screen.js';
import { DAY, dateIn } from '../../engine/calendar.js';

export const dateInWords = (
  date: string,
  lang: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string =>
  new Intl.DateTimeFormat(lang, { ...options, calendar: 'gregory', timeZone: 'UTC' }).format(Date.parse(date));

/** The milliseconds until the date next changes. A day may have 23 or 25 hours, so this searches by halving. */
export function untilMidnight(timeZone: string | null, moment: number): number {
  const today = dateIn(timeZone, moment);
  let before = 0;
  let after = 2 * DAY;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateIn(timeZone, moment + middle) > today) after = middle;
    else before = middle;
  }
  return after;
}

export function nextGameIn({ host, t }: Screen, moment: number): string {
  const minutes = Math.ceil(untilMidnight(host.timeZone, moment) / 60_000);
  return t('next-game-in', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
