/** The six wall pieces, and where they can lie. */
import type { Cell, Edge } from '../../../core/index.js';
import { edgeId, edgeOf, RIM } from './floor.js';
import { HEIGHT, PIECE_FIGURES, WIDTH } from './levels.js';
import type { Piece, Shop } from './state.js';

/** The middles of a piece's edges, in half squares from its point. */
// prettier-ignore
const MIDDLES: Record<Piece, readonly Cell[]> = {
  I: [[1, 0]],
  L: [[1, 0], [0, 1]],
  T: [[1, 0], [0, 1], [-1, 0]],
  S: [[-1, 0], [0, 1], [1, 2]],
  Z: [[-1, 0], [0, -1], [1, -2]],
  '+': [[1, 0], [0, 1], [-1, 0], [0, -1]],
};

/**
 * A piece's edges at a point, after `turn` quarter turns counterclockwise. Point `[x, y]` is the lower left corner of
 * square `[x, y]`; unturned, an `L` there is that square's bottom and left. The edges may lie off the floor.
 */
export const pieceEdges = (piece: Piece, [x, y]: Cell, turn: number): Edge[] =>
  MIDDLES[piece].map(([dx, dy]) => {
    for (let i = turn & 3; i--;) [dx, dy] = [-dy, dx];
    return [x + ((dx - 1) >> 1), y + ((dy - 1) >> 1), dx & 1 ? 'up' : 'right'];
  });

/** The numbers of some edges, lowest first. */
export const idsOf = (edges: readonly Edge[]): number[] => edges.map(edgeId).sort((a, b) => a - b);

const known: Partial<Record<Piece, Map<string, number[]>>> = {};

/** Every way to lay a piece on an empty floor, as `idsOf` its edges, keyed by those numbers joined. */
export function placements(piece: Piece): ReadonlyMap<string, readonly number[]> {
  if (known[piece]) return known[piece];
  const all = new Map<string, number[]>();
  for (let y = 0; y <= HEIGHT; y++) {
    for (let x = 0; x <= WIDTH; x++) {
      for (let turn = 0; turn < 4; turn++) {
        const ids = idsOf(pieceEdges(piece, [x, y], turn));
        if (!ids.includes(RIM)) all.set(ids.join(), ids);
      }
    }
  }
  return (known[piece] = all);
}

export const edgesOf = (ids: readonly number[]): Edge[] => ids.map(edgeOf);

export const stockLeft = ({ walls }: Pick<Shop, 'walls'>, piece: Piece): number =>
  PIECE_FIGURES[piece].stock - walls.filter((wall) => wall.piece === piece).length;
