/** Turns the entries of storage version 1 into those of today. Nothing else knows an older shape. */
import { isObject } from '../core/shape.js';
import { dayNumber, isDate } from '../engine/calendar.js';
import { joinRuns, type Run } from './diary.js';

export type Fields = Record<string, unknown>;

/** The kinds of entry that version 1 had and this one has not, each under the kind that has taken it in. */
const FORMER_KINDS: Readonly<Record<string, string | undefined>> = {
  game: 'goal-game',
  days: 'streak',
  settings: 'guidance',
};

/** The other name under which version 1 kept all or part of an entry, if it had one. */
export function formerName(name: string): string | undefined {
  const [puzzle, kind, id] = name.split(':');
  return FORMER_KINDS[kind] && `${puzzle}:${FORMER_KINDS[kind]}:${id}`;
}

/** The name of the entry that something in storage is read as. */
export function presentName(stored: string): string {
  const [puzzle, kind, id] = stored.split(':');
  const present = Object.keys(FORMER_KINDS).find((each) => FORMER_KINDS[each] === kind);
  return present ? `${puzzle}:${present}:${id}` : stored;
}

/** The first release kept only the latest run of days, as its last date and its length. */
function withStreak(diary: Fields | undefined, { day, days }: Fields): Fields | undefined {
  if (typeof day !== 'string' || !isDate(day) || !Number.isSafeInteger(days)) return diary;
  const run: Run = [dayNumber(day) - Number(days) + 1, dayNumber(day)];
  return { days: {}, ...diary, runs: joinRuns([...((diary?.runs ?? []) as Run[]), run]) };
}

/** An entry as it would be today. `read` gives what is in storage under a name, if that is of the version asked for. */
export function migrate(name: string, read: (name: string, version: number) => Fields | undefined): Fields | undefined {
  const own = read(name, 1);
  const former = read(formerName(name) ?? '', 1);
  // Untimed play was one choice for all puzzles. It is kept as each puzzle's own, until the player chooses again there.
  if (name === 'settings') return own && { ...own, untimed: undefined, onceUntimed: own.untimed };
  if (name.endsWith(':settings:')) {
    const untimed = read('settings', 1)?.untimed ?? read('settings', 2)?.onceUntimed;
    return untimed === undefined ? former : { ...former, untimed };
  }
  if (name.endsWith(':days:') && isObject(former)) return withStreak(own, former);
  return own ?? former;
}
