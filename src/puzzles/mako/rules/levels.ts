/** Mako's fixed figures, and those of each level. */

export const COLUMNS = 4;
export const ROWS = 24;
/** The rows below the line, which the next shift scores. */
export const SCORED_ROWS = 6;
export const SLOTS = 3;
/** A closed game gets no new tools, so it may start with one more. */
export const CLOSED_SLOTS = 4;
export const MAX_SHIFTS = 99;
/** How long the tongs hold the clock, in ms. */
export const TONGS_HOLD = 6000;

export const POINTS = { strike: -1, brokenEnamel: -10, purge: 5, perfect: 20, perfectChain: 5 };

export interface Level {
  /** For each shift. */
  readonly seconds: number;
  /** Percent for each group of hammers, A to E. */
  readonly hammers: readonly number[];
  /** Percent for the quench, the bellows and the tongs. */
  readonly specials: readonly number[];
  /** Percent of new cells that are cool, hot, scaled, and rare. */
  readonly cells: readonly number[];
  /** Percent of the rare cells that are red hot, enamel, jeweled enamel, and junk. */
  readonly rare: readonly number[];
}

export const LEVELS: readonly Level[] = [
  { seconds: 50, hammers: [90, 10, 0, 0, 0], specials: [0, 0, 0], cells: [33, 33, 33, 1], rare: [0, 0, 0, 100] },
  { seconds: 45, hammers: [60, 35, 5, 0, 0], specials: [0, 0, 0], cells: [33, 33, 33, 1], rare: [0, 50, 0, 50] },
  { seconds: 45, hammers: [39, 29, 19, 9, 0], specials: [2, 2, 0], cells: [33, 32, 33, 2], rare: [20, 40, 0, 40] },
  { seconds: 40, hammers: [29, 28, 19, 14, 4], specials: [2, 2, 2], cells: [33, 33, 32, 2], rare: [30, 30, 10, 30] },
  { seconds: 40, hammers: [24, 23, 23, 13, 8], specials: [3, 3, 3], cells: [32, 33, 33, 2], rare: [30, 30, 10, 30] },
  { seconds: 35, hammers: [19, 18, 18, 18, 18], specials: [3, 3, 3], cells: [32, 33, 32, 3], rare: [25, 25, 25, 25] },
];

/** The ms on the timer when it starts. */
export const shiftTime = (difficulty: number): number => LEVELS[difficulty - 1].seconds * 1000;
