/** Mullet's state, moves and events. */
import type { Cells, Dealing, Edge, GameState, ScoreEvent } from '../../../core/index.js';

export const SCORINGS = ['doubling', 'squared', 'penalty'] as const;
export type Scoring = (typeof SCORINGS)[number];

export interface Piece {
  readonly cells: Cells;
  /** 0 with a knot in it, 1 to 6, or 7 for gold. */
  readonly varnish: number;
}

/** What is left to cut from. */
export interface Wood {
  /** Rows of six, lowest first: `1` to `6` for a varnish, `K` for a knot, `.` for a gap. The last row holds the rest. */
  readonly plank: readonly string[];
  readonly cracks: readonly Edge[];
}

/** The public fields, which `setup` may replace. */
export interface MulletFields extends Wood {
  readonly tray: readonly Cells[];
  /** The varnishes of the pieces cut since the last waste. */
  readonly run: readonly number[];
  readonly pieces: readonly Piece[];
}

export interface MulletState extends GameState<'mullet', Dealing & { readonly scoring: Scoring }>, MulletFields {}

export interface MulletMove {
  readonly type: 'cut';
  /** An index into the tray. */
  readonly shape: number;
  readonly cells: Cells;
}

/** `waste` is charged only under the `penalty` formula; the others divide the piece's points. */
export type MulletReason = 'piece' | 'waste';

/** `finished`: too little wood is left for a piece, or a closed game has no shape left. `no-room`: no shape fits. */
export type Ending = 'finished' | 'no-room';

/** All cells are where they were before the plank moved down. `letters` has the plank's letter for each of `cells`. */
export type MulletEvent =
  | {
      readonly type: 'cut';
      readonly shape: number;
      readonly cells: Cells;
      readonly letters: string;
      readonly varnish: number;
      /** The run's length and the chain to call out, both with this piece. */
      readonly length: number;
      readonly chain: number;
    }
  /** `waste` counts the cells that are not knots. If there are any, the run is over. */
  | { readonly type: 'drop'; readonly cells: Cells; readonly letters: string; readonly waste: number }
  | (ScoreEvent<MulletReason> & { readonly cells: Cells })
  | { readonly type: 'advance'; readonly rows: number }
  | { readonly type: 'deal'; readonly shape: number; readonly cells: Cells }
  | { readonly type: 'end'; readonly ending: Ending };
