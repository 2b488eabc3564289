/** Dates. A date is text such as `2027-01-31`, and a moment is milliseconds since 1970. */

export const DAY = 86_400_000;

/** The days since 1970, which makes dates easy to count with. It is `NaN` for what is not a date. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY;

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Whether text is a day of the calendar, which `2027-02-30` is not. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && dateOf(dayNumber(text)) === text;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, in an IANA time zone or, with none, in the device's. It throws for a zone that does not exist. */
export function dateIn(timeZone: string | null, moment: number): string {
  if (!timeZone) {
    const offset = new Date(moment).getTimezoneOffset() * 60_000;
    return dateOf(Math.floor((moment - offset) / DAY));
  }
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const { year, month, day } = Object.fromEntries(format.formatToParts(moment).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}
