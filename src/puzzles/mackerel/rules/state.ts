/** Mackerel's state, moves and events. */
import type { Dealing, GameState, ScoreEvent } from '../../../core/index.js';

export const COLORS = ['red', 'green', 'blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];
export type Bead = 'wild' | 'any' | Color;

export interface Spool {
  readonly color: Color;
  readonly length: number;
}

export interface PartialRow {
  readonly color: Color;
  readonly inches: number;
}

export interface MackerelFields {
  readonly width: number;
  /** The finished rows, bottom first. */
  readonly rows: readonly Color[];
  readonly partial: PartialRow | null;
  readonly tray: readonly Spool[];
  readonly beads: readonly Bead[];
  readonly pattern: readonly Color[];
  readonly chain: number;
  readonly cut: number;
}

export interface MackerelState extends GameState<'mackerel', Dealing>, MackerelFields {}

export type MackerelMove =
  | { readonly type: 'weave'; readonly spool: number }
  | { readonly type: 'splice'; readonly bead: number; readonly first: number; readonly second: number }
  | { readonly type: 'take'; readonly row: number }
  | { readonly type: 'snip'; readonly row: number }
  | { readonly type: 'resize'; readonly width: number };

export type Match = 'tapestry' | 'zebra';

export type MackerelEvent =
  | ScoreEvent<'perfect-row' | Match | 'scissors' | 'waste'>
  /** `rows` is how many rows the spool finished. */
  | { readonly type: 'woven'; readonly color: Color; readonly rows: number; readonly chain: number }
  | { readonly type: 'spliced'; readonly spool: Spool }
  | { readonly type: 'cut'; readonly by: Match | 'scissors' | 'resize'; readonly row: number; readonly rows: number }
  | { readonly type: 'bead'; readonly bead: Bead }
  | { readonly type: 'overtime' };
