/** Marlin's figures. */
import { type Color, COLORS, type Size } from './state.js';

export const WIDTH = 8;
export const HEIGHT = 12;
export const TOOL_SLOTS = 3;
/** A rectangle of this many squares earns a tool by itself. */
export const TOOL_AREA = 9;
/** A quota has at most one rectangle of this many squares or more. */
export const LARGE_AREA = 15;
export const SQUARES_PER_RECYCLE = 30;
export const FORCED_COST = 10;
export const LEFTOVER_COST = { card: 2, flat: 5, piecework: 1 };
/** With flat scoring, what a settling earns for none, one, two, or more combos. */
export const FLAT_COMBOS = [0, 10, 25, 50];

/** Each shape's rows, bottom first, and its weight. */
export const SHAPES: readonly (readonly [rows: string, weight: number])[] = [
  ['#', 20],
  ['##', 20],
  ['###', 10],
  ['## #.', 7],
  ['## .#', 7],
  ['## ##', 6],
  ['####', 4],
  ['### .#.', 6],
  ['### ..#', 6],
  ['### #..', 6],
  ['##. .##', 4],
  ['.## ##.', 4],
];

export const TOOL_WEIGHTS = { dye: 30, scissors: 25, needle: 20, hamper: 10, rainbow: 10, 'rainbow-dye': 5 };

interface Level {
  readonly colors: number;
  readonly squares: readonly [least: number, most: number];
  /** The percent of all squares that the quota takes. */
  readonly share: readonly [least: number, most: number];
  /** How many of `SIZE_TIERS` may be ordered. */
  readonly tiers: number;
  /** Free and unlimited recycles, dye as the only tool, and no combos. */
  readonly gentle?: boolean;
  /** The percent of pieces that are mixed, and that are dual. */
  readonly mixed: number;
  readonly dual: number;
  readonly mixedColors: number;
  /** Milliseconds a row. */
  readonly interval: number;
}

export const SIZE_TIERS: readonly (readonly Size[])[] = [
  ['2x2', '2x3', '3x3'],
  ['2x4', '3x4', '4x4'],
  ['2x5', '3x5', '4x5', '5x5'],
];

// prettier-ignore
export const LEVELS: readonly Level[] = [
  { colors: 3, squares: [60, 90],   share: [55, 65], tiers: 1, mixed: 0,  mixedColors: 2, dual: 0, interval: 1000, gentle: true },
  { colors: 4, squares: [90, 120],  share: [35, 45], tiers: 2, mixed: 5,  mixedColors: 2, dual: 0, interval: 850 },
  { colors: 5, squares: [90, 120],  share: [35, 45], tiers: 2, mixed: 10, mixedColors: 2, dual: 0, interval: 700 },
  { colors: 6, squares: [120, 180], share: [35, 45], tiers: 3, mixed: 15, mixedColors: 3, dual: 8, interval: 550 },
];

interface AtLevel {
  readonly difficulty: number;
}

export const levelOf = ({ difficulty }: AtLevel): Level => LEVELS[difficulty - 1];

export const colorsOf = (state: AtLevel): Color[] => COLORS.slice(0, levelOf(state).colors);

export const voluntaryCost = (state: AtLevel): number => (levelOf(state).gentle ? 0 : 5);
