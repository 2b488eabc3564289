/** What the layout of a puzzle with a shape in hand must tell. */
import type { Cell } from '../../core/grid.js';
import type { Box } from '../paint/box.js';
import type { Projection } from './projection.js';

/** What the layout of a `HandView` must have. */
export interface HandLayout {
  /** The whole board. */
  readonly size: Box;
  readonly grid: Projection;
  /** Every cell that a shape may lie on, row by row from the bottom. */
  readonly cells: readonly Cell[];
  /** The rows that are shown whole, and the area in which a pointer aims at them. */
  readonly rows: { readonly first: number; readonly last: number };
  readonly field: Box;
  /** The whole material in small, where the other rows are seen. */
  readonly strip?: Projection;
  readonly slots: readonly Box[];
}

/** Whether all of these cells lie in the rows that are on screen. */
export const inView = ({ rows }: HandLayout, cells: readonly Cell[]): boolean =>
  cells.every(([, y]) => y >= rows.first && y <= rows.last);
