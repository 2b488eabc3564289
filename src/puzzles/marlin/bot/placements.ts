/** Where a piece can be dropped, and the keys that take it there. */
import { type Grid, indexOf } from '../rules/cloth.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import { extentOf, landing, moved, steered, STEERS, turned } from '../rules/piece.js';
import type { Board, Piece, Steer } from '../rules/state.js';

/** Equal for two pieces of the same cloth on the same squares. */
export const keyOf = (piece: Piece): string =>
  piece
    .map(({ x, y, color }) => indexOf(x, y) + color)
    .sort()
    .join();

/** The piece's different turns, each with its lowest x and y at 0, in an order that does not depend on how it lies now. */
export function turnsOf(piece: Piece): Piece[] {
  const turns = new Map<string, Piece>();
  for (let count = 0, turn = piece; count < 4; count++) {
    const { left, bottom } = extentOf((turn = turned(turn, 1)));
    const flush = moved(turn, -left, -bottom);
    turns.set(keyOf(flush), flush);
  }
  return [...turns].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, turn]) => turn);
}

/** Where each turn lands in each column, dropped from above the board. */
export function placements(grid: Grid, turns: readonly Piece[]): Piece[] {
  const heights = new Uint8Array(WIDTH);
  for (let i = 0; i < grid.length; i++) if (grid[i]) heights[i % WIDTH] = Math.floor(i / WIDTH) + 1;
  const places: Piece[] = [];
  for (const turn of turns) {
    const { width, height } = extentOf(turn);
    for (let left = 0; left + width <= WIDTH; left++) {
      let bottom = 0;
      for (const { x, y } of turn) bottom = Math.max(bottom, heights[left + x] - y);
      if (bottom + height <= HEIGHT) places.push(moved(turn, left, bottom));
    }
  }
  return places;
}

/** Everywhere that the piece can be steered, nearest first, each with the fewest slides and turns that take it there. */
export function* routesFrom(board: Board, from: Piece): Generator<[Piece, Steer[]]> {
  const routes = new Map<string, [Piece, Steer[]]>([[keyOf(from), [from, []]]]);
  for (const [piece, route] of routes.values()) {
    yield [piece, route];
    for (const move of STEERS) {
      const after = steered(board, piece, move);
      const key = after && keyOf(after);
      if (key && !routes.has(key)) routes.set(key, [after, [...route, { ...move }]]);
    }
  }
}

/** The fewest slides and turns after which a drop lands the piece on `place`, or `undefined` if there is no way. */
export function routeTo(board: Board, from: Piece, place: Piece): Steer[] | undefined {
  const goal = keyOf(place);
  for (const [piece, route] of routesFrom(board, from)) if (keyOf(landing(board, piece)) === goal) return route;
  return undefined;
}
