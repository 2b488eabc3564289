/** Mullet's fixed figures, and those of each level. */

export const WIDTH = 6;
export const LENGTH = 35;
/** The lowest rows, where cuts are made. */
export const WINDOW = 8;
export const TRAY_SIZE = 4;
export const PIECE_SIZE = 6;

/** The varnish of a piece that has all six in it. */
export const GOLD = 7;
/** What a wasted square costs under the `penalty` formula. */
export const WASTE_COST = 5;

export interface Level {
  /** The darkest varnish. */
  readonly varnishes: number;
  /** Percent of the squares. */
  readonly knots: number;
  /** Percent of the inner edges. */
  readonly cracks: number;
}

export const LEVELS: readonly Level[] = [
  { varnishes: 3, knots: 1, cracks: 0 },
  { varnishes: 4, knots: 2, cracks: 1 },
  { varnishes: 5, knots: 3, cracks: 2 },
  { varnishes: 6, knots: 4, cracks: 3 },
];
