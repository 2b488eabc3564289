/** Mackerel's figures. */
import { COLORS, type Color, type MackerelState } from './state.js';

export const LOOM_ROWS = 10;
export const TRAY_SIZE = 12;
export const MAX_BEADS = 3;
export const WASTE_COST = 2;
export const SHORTEST = 3;
export const LONGEST = 12;

interface Level {
  readonly widths: readonly number[];
  readonly colors: readonly Color[];
  readonly patternRows: number;
  readonly stripes: number;
  /** The rows to cut before overtime. */
  readonly target: number;
  readonly stars: number;
}

export const LEVELS: readonly Level[] = [
  { widths: [4, 5, 6], colors: ['red', 'green', 'blue'], patternRows: 4, stripes: 1, target: 24, stars: 6 },
  { widths: [4, 5, 6], colors: COLORS, patternRows: 4, stripes: 2, target: 28, stars: 7 },
  { widths: [4, 5, 6, 7], colors: COLORS, patternRows: 6, stripes: 3, target: 32, stars: 8 },
  { widths: [4, 5, 6, 7], colors: COLORS, patternRows: 6, stripes: 4, target: 36, stars: 9 },
];

export const levelOf = ({ difficulty }: { difficulty: number }): Level => LEVELS[difficulty - 1];

export const inOvertime = (state: Pick<MackerelState, 'difficulty' | 'cut'>): boolean =>
  state.cut >= levelOf(state).target;
