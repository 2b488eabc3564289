/** Reads a player's daily results without loading any game. */
import { demand, oneOf, text } from '../core/shape.js';
import { dateIn } from '../engine/calendar.js';
import { type Diary, diaryName, EMPTY_DIARY, type PuzzleStats, stateOfDay, summarize } from './diary.js';
import { diaryShape } from './diary-shape.js';
import { readFields } from './entries.js';

export interface ProgressQuery {
  /** A puzzle's name, such as `mackerel`. */
  puzzle: string;
  /** The element's `persist`. Left out or empty, it is this page's path, as for a bare attribute. */
  persist?: string | true | null;
  /** `puzzle` for `challenge="daily"`, which is the default, or `game` for `seed="daily"`. */
  series?: 'puzzle' | 'game';
  /** The element's `time-zone`. Left out, the day turns at the player's own midnight. */
  timeZone?: string | null;
}

export interface Progress extends PuzzleStats {
  today: 'new' | 'begun' | 'done';
}

/** Storage that is forbidden, or an entry that cannot be read, holds no progress. */
function readDiary(key: string, name: string): Diary {
  try {
    return diaryShape(readFields(localStorage, [key], name), name);
  } catch {
    return EMPTY_DIARY;
  }
}

/** The results of one daily series. `best` and `played` are of its days. It throws a `RangeError` for a bad query. */
export function readProgress(query: ProgressQuery): Progress {
  const { puzzle, persist, series = 'puzzle', timeZone } = query ?? {};
  text(/^[a-z][a-z\d-]*$/, 'a name such as mackerel')(puzzle, 'puzzle');
  oneOf(['puzzle', 'game'])(series, 'series');
  const given = persist === true ? '' : (persist ?? '');
  demand(typeof given === 'string', 'persist', 'be text');
  const today = dateIn(timeZone ?? null, Date.now());
  const diary = readDiary(given.trim() || globalThis.location?.pathname, diaryName(puzzle, series));
  return { ...summarize(diary, today), today: stateOfDay(diary, today) };
}
