/** Whether one record is another, played on. With it a server holds a player to one attempt. */
import { canonical } from './json.js';
import { type Dealt, dealRecord, playRecord } from './replay.js';
import { isWait, type Move, type Rules } from './rules.js';

/** Equal for two records of one game. It goes by the dealt state, so an option left at its default makes no difference. */
function gameOf({ record, state }: Dealt): string {
  const { puzzle, rules, difficulty, seed, options, goal } = state;
  return canonical([puzzle, rules, difficulty, seed, options, goal, record.setup ?? {}]);
}

/** The moves with each run of waits as one, and with no wait of no length. Both forms play the same. */
function mergeWaits(moves: readonly Move[]): Move[] {
  const merged: Move[] = [];
  for (const move of moves) {
    const last = merged.at(-1);
    if (isWait(move) && isWait(last)) merged[merged.length - 1] = { ...last, ms: last.ms + move.ms } as Move;
    else if (!isWait(move) || move.ms) merged.push(move);
  }
  return merged;
}

/** The clock runs on after a record is sent, so its last wait may have grown. It may never shrink. */
function beginsWith(moves: readonly Move[], opening: readonly Move[]): boolean {
  return opening.every((move, index) => {
    const other = moves[index];
    const isLast = index === opening.length - 1;
    if (isLast && isWait(move) && isWait(other)) return other.ms >= move.ms;
    return canonical(move) === canonical(other);
  });
}

export function continuesRecord(known: readonly Rules[], earlierInput: unknown, laterInput: unknown): boolean {
  const earlier = dealRecord(known, earlierInput);
  const later = dealRecord(known, laterInput);
  if (!earlier.ok || !later.ok || gameOf(earlier) !== gameOf(later)) return false;
  if (!earlier.record.assists.every((assist) => later.record.assists.includes(assist))) return false;
  if (!playRecord(earlier).ok || !playRecord(later).ok) return false;
  return beginsWith(mergeWaits(later.record.moves), mergeWaits(earlier.record.moves));
}
