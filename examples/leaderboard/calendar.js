/** The calendar that the tables run on. All days are UTC, and are written as `YYYY-MM-DD`. */

const HOUR = 60 * 60 * 1000;
export const DAY = 24 * HOUR;

/** @type {(time: number) => string} */
export const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @type {(text: string) => boolean} */
export const isDay = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/**
 * Whether a day is over. A game that was begun before midnight has an hour after it to be finished.
 * @type {(day: string, now: number) => boolean}
 */
export const isClosed = (day, now) => now >= Date.parse(day) + DAY + HOUR;

/** @type {(day: string) => string} */
export const mondayOf = (day) => dayAt(Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * DAY);
