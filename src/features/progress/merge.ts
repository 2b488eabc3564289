/** Joins an entry from a file with the one that is here. Doing so twice changes no more than doing so once. */
import type { GameRecord } from '../../core/record.js';
import type { Note, Notes, Tally } from '../../engine/history.js';
import { nameFor } from '../../engine/identity.js';
import type { SharedPreferences } from '../../engine/preferences.js';
import type { GameStore } from '../../engine/store.js';
import { type DayResult, type Diary, joinRuns, type Tries } from '../../storage/diary.js';
import { kindOf, type Save } from '../../storage/shapes.js';

type Join<T> = (ours: T, theirs: T) => T;

const PHASES: Note['attempt'][] = ['none', 'open', 'ended'];

const union = <T>(ours: readonly T[] = [], theirs: readonly T[] = []): T[] => [...new Set([...ours, ...theirs])];

/** Theirs only if it ranks higher: by the first number, then by the second, and so on. */
function higher<T>(ours: T, theirs: T, rank: (each: T) => number[]): T {
  const ourRank = rank(ours);
  const lead =
    rank(theirs)
      .map((number, index) => number - ourRank[index])
      .find(Boolean) ?? 0;
  return lead > 0 ? theirs : ours;
}

function joinTables<T>(ours: Record<string, T> = {}, theirs: Record<string, T> = {}, join: Join<T>): Record<string, T> {
  const joined = Object.entries(ours).map(([key, each]) => [
    key,
    Object.hasOwn(theirs, key) ? join(each, theirs[key]) : each,
  ]);
  return { ...theirs, ...Object.fromEntries(joined) };
}

const joinNote: Join<Note> = (ours, theirs) => ({
  ...higher(ours, theirs, ({ begun, attempt }) => [begun, PHASES.indexOf(attempt)]),
  assists: union(ours.assists, theirs.assists),
  first: ours.first ?? theirs.first,
});

const joinDay: Join<DayResult> = (ours, theirs) =>
  higher(ours, theirs, ({ stars = 0, score, try: number = 0 }) => [stars, -number, score]);

const joinTries: Join<Tries> = (ours, theirs) => ({
  scores: higher(ours, theirs, ({ scores }) => [scores.length]).scores,
  closed: ours.closed || theirs.closed,
});

const joinDiary: Join<Diary> = (ours, theirs) => ({
  days: joinTables(ours.days, theirs.days, joinDay),
  runs: joinRuns([...ours.runs, ...theirs.runs]),
  tries: (ours.tries ?? theirs.tries) && joinTables(ours.tries, theirs.tries, joinTries),
  begun: [ours.begun, theirs.begun].filter(Boolean).sort().at(-1),
});

const recordIn = ({ record }: Save): GameRecord => record as unknown as GameRecord;

/** Of two saves of one deal, the further. Of two random games, the one that is still to be finished. */
const joinSave: Join<Save> = (ours, theirs) => {
  const isSameDeal = recordIn(ours).seed === recordIn(theirs).seed;
  return higher(ours, theirs, (save) => {
    const moves = recordIn(save).moves.length;
    return isSameDeal
      ? [Number(save.unfinished === false && moves > 0), moves]
      : [Number(save.unfinished ?? moves > 0)];
  });
};

const JOINS = {
  game: joinSave,
  scores: (ours: Tally, theirs: Tally) => ({
    best: Math.max(ours.best, theirs.best),
    played: Math.max(ours.played, theirs.played),
  }),
  attempts: (ours: Notes, theirs: Notes) => ({ deals: joinTables(ours.deals, theirs.deals, joinNote) }),
  days: joinDiary,
  puzzles: joinDiary,
  stars: (ours: { stars: Record<string, number> }, theirs: typeof ours) => ({
    stars: joinTables(ours.stars, theirs.stars, Math.max),
  }),
  settings: (ours: SharedPreferences, theirs: SharedPreferences) => ({
    ...theirs,
    ...ours,
    seen: (ours.seen ?? theirs.seen) && union(ours.seen, theirs.seen),
  }),
} as unknown as Record<string, Join<object> | undefined>;

/** Two random games cannot share a place, so the one that gives way is kept under its own seed, as a loaded record's is. */
function keepDisplaced(store: GameStore, name: string, ours: Save, theirs: Save): void {
  if (recordIn(ours).seed === recordIn(theirs).seed) return;
  const displaced = joinSave(ours, theirs) === ours ? theirs : ours;
  const { puzzle, rules, difficulty, options, setup, seed, goal, moves } = recordIn(displaced);
  const extras = [goal, rules > 1 && { rules }].filter(Boolean);
  const place = `${puzzle}:game:${nameFor([difficulty, options, setup, seed, ...extras])}`;
  if (moves.length && place !== name) mergeEntry(store, place, displaced);
}

export function mergeEntry(store: GameStore, name: string, theirs: object): void {
  const join = JOINS[kindOf(name)];
  const save = kindOf(name) === 'game' && store.read<Save>(name);
  if (save) keepDisplaced(store, name, save, theirs as Save);
  if (join) store.update(name, (ours) => (ours ? join(ours, theirs) : theirs));
}
