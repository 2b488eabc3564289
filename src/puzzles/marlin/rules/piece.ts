/** The falling piece: where it enters, how it slides and turns, and where it lands. */
import { type Bounds, boundsOf } from '../../../core/index.js';
import { HEIGHT, WIDTH } from './levels.js';
import type { Board, Piece, Steer } from './state.js';

export const extentOf = (piece: Piece): Bounds => boundsOf(piece.map(({ x, y }) => [x, y]));

export const moved = (piece: Piece, dx: number, dy: number): Piece =>
  piece.map(({ x, y, color }) => ({ x: x + dx, y: y + dy, color }));

/** A square off the board is `undefined`, so it does not fit either. */
export const fits = (board: Board, piece: Piece, dy = 0): boolean =>
  piece.every(({ x, y }) => board[y + dy]?.[x] === null);

export const covers = (piece: Piece | null, x: number, y: number): boolean =>
  !!piece?.some((square) => square.x === x && square.y === y);

/** The piece in the middle of the top rows. */
export function entering(piece: Piece): Piece {
  const { left, bottom, width, height } = extentOf(piece);
  return moved(piece, Math.floor((WIDTH - width) / 2) - left, HEIGHT - height - bottom);
}

/** A quarter turn, clockwise if `by` is 1, that keeps the top row and stays centered. */
export function turned(piece: Piece, by: -1 | 1): Piece {
  const { left, bottom, width, height } = extentOf(piece);
  const newLeft = left + Math.trunc((width - height) / 2);
  const top = bottom + height - 1;
  return piece.map(({ x, y, color }) => ({
    x: newLeft + (by > 0 ? y - bottom : top - y),
    y: top - (by > 0 ? x - left : left + width - 1 - x),
    color,
  }));
}

/** The piece after a slide or a turn, or `undefined` if there is no room. */
export function steered(board: Board, piece: Piece, { type, by }: Steer): Piece | undefined {
  const first = type === 'slide' ? moved(piece, by, 0) : turned(piece, by);
  if (fits(board, first)) return first;
  const kicks = type === 'turn' ? [moved(first, -1, 0), moved(first, 1, 0), moved(first, 0, -1)] : [];
  return kicks.find((kick) => fits(board, kick));
}

export const STEERS: readonly Steer[] = [
  { type: 'turn', by: 1 },
  { type: 'turn', by: -1 },
  { type: 'slide', by: -1 },
  { type: 'slide', by: 1 },
];

/** How many rows the piece can still fall. */
export function clearance(board: Board, piece: Piece): number {
  let rows = 0;
  while (fits(board, piece, -rows - 1)) rows++;
  return rows;
}

export const landing = (board: Board, piece: Piece): Piece => moved(piece, 0, -clearance(board, piece));
