/** Marlin's state, moves and events. */
import type { Cell, Dealing, GameState, ScoreEvent, WaitMove } from '../../../core/index.js';

export const COLORS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange'] as const;
export type Color = (typeof COLORS)[number];

/** What a square is made of. A dual counts as either of its colors, and is paid from the first. */
export type Cloth = Color | `${Color}/${Color}` | 'rainbow';

/** Rows of squares, bottom first. */
export type Board = readonly (readonly (Cloth | null)[])[];

export interface Square {
  readonly x: number;
  readonly y: number;
  readonly color: Cloth;
}

export type Piece = readonly Square[];

/** Short side first. */
export type Size = `${number}x${number}`;
export type Counts = Readonly<Partial<Record<Size, number>>>;
export type Supply = Readonly<Partial<Record<Color, number>>>;
export type Tool = 'scissors' | `dye:${Color}` | 'rainbow-dye' | 'needle' | 'hamper' | 'rainbow';
export type Mode = 'drop' | 'tool';

export const SCORINGS = ['card', 'flat', 'piecework'] as const;
export type Scoring = (typeof SCORINGS)[number];

export interface MarlinFields {
  readonly board: Board;
  readonly piece: Piece | null;
  /** Its lowest x and y are 0. */
  readonly next: Piece | null;
  /** Only in a closed game: every piece that follows `next`, in order, each with its lowest x and y at 0. */
  readonly queue?: readonly Piece[];
  /** Squares by color, not counting `piece` and `next`. */
  readonly supply: Supply;
  readonly quota: Counts;
  readonly made: Counts;
  readonly combos: Counts;
  /** The points that are on no line of the scorecard, leftovers aside. */
  readonly extra: number;
  readonly tools: readonly (Tool | null)[];
  /** `null` is unlimited. */
  readonly recycles: number | null;
  readonly mode: Mode;
}

export interface MarlinState extends GameState<'marlin', Dealing & { readonly scoring: Scoring }>, MarlinFields {
  /** Milliseconds until the piece next moves down. */
  readonly due: number;
}

/** A hamper takes no target. A needle takes `at` and `to`, a rainbow dye `at` and `color`, and the others `at`. */
export interface ToolMove {
  readonly type: 'tool';
  readonly slot: number;
  readonly at?: Cell;
  readonly to?: Cell;
  readonly color?: Color;
}

export type Steer = { readonly type: 'slide'; readonly by: -1 | 1 } | { readonly type: 'turn'; readonly by: -1 | 1 };

export type MarlinMove =
  | Steer
  | { readonly type: 'drop' }
  | WaitMove
  | ToolMove
  | { readonly type: 'mode'; readonly mode: Mode }
  | { readonly type: 'recycle' }
  | { readonly type: 'finish' };

/** `x` and `y` are its bottom left square. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly color: Color;
}

/** What a square of the board becomes. */
export interface Change {
  readonly x: number;
  readonly y: number;
  readonly color: Cloth | null;
}

/** A square, where it started to fall, and how many rows it fell. */
export interface Fall extends Square {
  readonly rows: number;
}

export interface Cleared extends Rectangle {
  readonly type: 'cleared';
  /** The size that it is counted as. */
  readonly size: Size;
  /** From 0. The rectangles of one round leave at once. */
  readonly round: number;
  /** How many combos the settling has had, with this one; 0 if it is not a combo. */
  readonly combo: number;
  readonly superblock: boolean;
  /** The squares that went back to the supply. */
  readonly spare: number;
}

export type Recycle = 'voluntary' | 'forced' | 'hamper';

export type MarlinEvent =
  | ScoreEvent<'rectangle' | 'combo' | 'superblock' | 'recycle' | 'forced-recycle' | 'leftovers'>
  /** The clock moved the piece down. */
  | { readonly type: 'descended'; readonly rows: number }
  /** `rows` is how far it was dropped. */
  | { readonly type: 'rested'; readonly squares: Piece; readonly rows: number }
  /** `again` if the board settled into it. */
  | { readonly type: 'entered'; readonly squares: Piece; readonly again: boolean }
  | { readonly type: 'fell'; readonly squares: readonly Fall[] }
  /** Rainbows that touched nothing. */
  | { readonly type: 'vanished'; readonly squares: readonly Square[] }
  | Cleared
  | { readonly type: 'earned'; readonly tool: Tool; readonly slot: number }
  | { readonly type: 'used'; readonly tool: Tool; readonly slot: number; readonly changes: readonly Change[] }
  | { readonly type: 'recycled'; readonly by: Recycle; readonly squares: readonly Square[] };
