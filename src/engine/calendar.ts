/** Dates for the daily game. A date is text such as `2027-01-31`, and a moment is milliseconds since 1970. */

const DAY = 86_400_000;

/** The days since 1970, which makes dates easy to count with. It is `NaN` for what is not a date. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY;

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Whether text is a day of the calendar, which `2027-02-30` is not. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && dateOf(dayNumber(text)) === text;

/** The date of a daily game's seed. */
export function dateOfSeed(seed: string | undefined): string | undefined {
  const date = seed?.startsWith('daily-') && seed.slice('daily-'.length);
  return date && isDate(date) ? date : undefined;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, in an IANA time zone or, with none, in UTC. It throws for a zone that does not exist. */
export function dateIn(timeZone: string | null, moment: number): string {
  if (!timeZone) return dateOf(Math.floor(moment / DAY));
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const { year, month, day } = Object.fromEntries(format.formatToParts(moment).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** The milliseconds until the date next changes. A day may have 23 or 25 hours, so this searches by halving. */
export function untilMidnight(timeZone: string | null, moment: number): number {
  const today = dateIn(timeZone, moment);
  let [before, after] = [0, 2 * DAY];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateIn(timeZone, moment + middle) > today) after = middle;
    else before = middle;
  }
  return after;
}
