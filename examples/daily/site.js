// What the site has chosen, and its dates. A date is text, as YYYY-MM-DD.

/** The puzzles and `readProgress` must be given the same key and time zone. */
export const PERSIST = 'harbor-times';
export const TIME_ZONE = 'America/New_York';

export const PUZZLES = [
  { name: 'mackerel', title: 'Mackerel', idea: 'Weave rows that end right at the edge.' },
  { name: 'mullet', title: 'Mullet', idea: 'Saw shapes from a plank, and waste nothing.' },
  { name: 'marlin', title: 'Marlin', idea: 'Stack falling cloth into sails.' },
  { name: 'mako', title: 'Mako', idea: 'Hammer a hot blade until it is cool.' },
  { name: 'snook', title: 'Snook', idea: 'Steer a tailor’s shop with a few walls.' },
];

export const progressOf = (puzzle) => shoalProgress.readProgress({ puzzle, persist: PERSIST, timeZone: TIME_ZONE });

/** The month counts from 1. A day or a month out of range runs on into the next. */
export const dateOf = (year, month, day) => new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

export const partsOf = (date) => date.split('-').map(Number);

export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && dateOf(...partsOf(text)) === text;

export function today() {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone: TIME_ZONE }).formatToParts(Date.now());
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, Number(value)]));
  return dateOf(year, month, day);
}

export const inWords = (date, fields) => new Date(date).toLocaleDateString('en-US', { ...fields, timeZone: 'UTC' });

/** The address of a day's five, or of one of them. */
export const addressOf = (date, puzzle = '') => `#/${date === today() ? 'today' : date}/${puzzle}`;
