/** `shoal-puzzles/progress`: a player's daily results, for a page that lists the puzzles and loads none. */
export type { DayResult, PuzzleStats } from '../storage/diary.js';
export { type Progress, type ProgressQuery, readProgress } from '../storage/read-progress.js';
