/** A player's results, as the host and the card of statistics are shown them. */
import type { Rating } from '../core/rating.js';
import type { Snapshot } from './snapshot.js';

export interface PuzzleStats {
  /** The best score of the games like this one, with its level, options, setup and goal, or `null` before the first. */
  best: number | null;
  played: number;
  streak: number;
  longestStreak: number;
  /** Each finished daily game's first result, by its date. */
  days: Record<string, { score: number; rating: Rating }>;
}

export function statsOf({ results: { scores, days }, game, today }: Snapshot): PuzzleStats {
  const { best = null, played = 0 } = scores.tally(game.order.deal) ?? {};
  return { best, played, ...days.streaks(today), days: days.results() };
}
