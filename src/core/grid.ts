/** Coordinates that all boards share: `[x, y]` from 0, with x to the right and y up. */
import { times } from './lists.js';
import { int, oneOf, type Shape, tuple } from './shape.js';

/** A place on a board: `[x, y]` from 0, with x to the right and y up. */
export type Cell = readonly [x: number, y: number];

/** The right or upper side of a square. */
export type Edge = readonly [x: number, y: number, side: 'right' | 'up'];

/** Reads a cell of a board of this size. */
export const cellShape = (width: number, height: number): Shape<Cell> =>
  tuple<Cell>(int(0, width - 1), int(0, height - 1));

/** Reads an edge of a board of this size. */
export const edgeShape = (width: number, height: number): Shape<Edge> =>
  tuple<Edge>(int(0, width - 1), int(0, height - 1), oneOf(['right', 'up']));

/** Whether two cells are one. */
export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

/** Every cell of a board, bottom row first. */
export const cellsIn = (width: number, height: number): Cell[] =>
  times(width * height, (i) => [i % width, Math.floor(i / width)]);

/** Bottom row first, then left to right. */
export const sortCells = (cells: readonly Cell[]): Cell[] => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** Equal for two lists of the same cells, in any order. */
export const cellsKey = (cells: readonly Cell[]): string => sortCells(cells).join(' ');

/** The cells, slid right and up. */
export const shifted = (cells: readonly Cell[], dx: number, dy: number): Cell[] =>
  cells.map(([x, y]) => [x + dx, y + dy]);

/** A rectangle of cells. */
export interface Bounds {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

/** The smallest rectangle that holds these cells. */
export function boundsOf(cells: readonly Cell[]): Bounds {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const left = Math.min(...xs);
  const bottom = Math.min(...ys);
  return { left, bottom, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - bottom + 1 };
}

/** Cells from pairs of digits, x and then y: `'00 10 11'`. It keeps hand-written positions short. */
export const cellsFrom = (pairs: string): Cell[] => pairs.split(' ').map(([x, y]) => [Number(x), Number(y)]);
