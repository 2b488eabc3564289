/** Mako's state, moves and events. */
import type { Cell, Cells, Dealing, GameState, ScoreEvent, WaitMove } from '../../../core/index.js';

/** Cool, hot, scaled, red hot, junk, enamel, jeweled enamel. */
export type Letter = 'C' | 'H' | 'S' | 'R' | 'J' | 'E' | 'W';
export type CellName = 'cool' | 'hot' | 'scaled' | 'red-hot' | 'junk' | 'enamel' | 'jeweled-enamel';

/** Rows of four letters, lowest first. */
export type Blade = readonly string[];

export const SPECIALS = ['quench', 'bellows', 'tongs'] as const;
export type Tool = { readonly kind: 'hammer'; readonly cells: Cells } | { readonly kind: (typeof SPECIALS)[number] };

/** The public fields, which `setup` may replace. */
export interface MakoFields {
  readonly blade: Blade;
  readonly slots: readonly Tool[];
  /** The slot that cannot be used until the next shift. */
  readonly disabled: number | null;
  /** Shifts done. */
  readonly shifted: number;
  /** Perfect shifts in a row. */
  readonly chain: number;
  /** The ms to the next shift. They run only once the ms of `hold` are spent. */
  readonly timeLeft: number;
  readonly hold: number;
}

export interface MakoState extends GameState<'mako', Dealing & { readonly shifts: number }>, MakoFields {}

export interface StrikeMove {
  readonly type: 'strike';
  readonly slot: number;
  readonly cells: Cells;
}

export type MakoMove = StrikeMove | { readonly type: 'shift' } | WaitMove;

/** A shift scores each kind of cell under its name. */
export type MakoReason = 'strike' | 'broken-enamel' | 'purge' | 'perfect-shift' | CellName;

export type MakoScore = ScoreEvent<MakoReason> & { readonly cells: Cells };

/** One cell under a tool. `to` may be the same as `from`. */
export interface Change {
  readonly cell: Cell;
  readonly from: Letter;
  readonly to: Letter;
}

/** Cells are where they were when it happened: before `advance` for a shift's scores, after it for its purges. */
export type MakoEvent =
  | { readonly type: 'strike'; readonly slot: number; readonly kind: Tool['kind']; readonly changes: readonly Change[] }
  /** Junk turned hot. One that sets off another makes a further event. */
  | { readonly type: 'purge'; readonly cells: Cells }
  /** The tongs were used, and the clock now holds for `ms` in all. */
  | { readonly type: 'hold'; readonly ms: number }
  /** `free` if the slot was dealt again because nothing could strike. */
  | { readonly type: 'deal'; readonly slot: number; readonly tool: Tool; readonly free: boolean }
  | {
      readonly type: 'shift';
      /** Whether the player called it, and not the timer. */
      readonly called: boolean;
      /** The rows that are scored. */
      readonly rows: Blade;
      readonly points: number;
      /** Perfect shifts in a row, with this one: 0 if it is not perfect. */
      readonly chain: number;
      /** Shifts done, with this one. */
      readonly shifted: number;
    }
  /** The blade moved down, and `rows` came in at the top. */
  | { readonly type: 'advance'; readonly rows: Blade }
  | { readonly type: 'enable' | 'disable'; readonly slot: number }
  | MakoScore
  | { readonly type: 'end' };
