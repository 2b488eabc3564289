/** Marlin's challenges. Once released, none changes. */
import { challengeOf, type ParChallenge, times } from '../../../core/index.js';
import { TOOL_SLOTS } from '../rules/levels.js';
import { entering } from '../rules/piece.js';
import type { Counts, Piece, Tool } from '../rules/state.js';
import { boardOf } from './pictures.js';

const pieceOf = (picture: string): Piece =>
  boardOf(picture).flatMap((row, y) => row.flatMap((color, x) => (color ? [{ x, y, color }] : [])));

function design(
  name: string,
  level: number,
  targetAndPar: [number, number],
  quota: Counts,
  board: string,
  piece: string,
  next: string,
  ...tools: Tool[]
): ParChallenge {
  const setup = {
    quota,
    board: boardOf(board),
    piece: entering(pieceOf(piece)),
    next: pieceOf(next),
    tools: times(TOOL_SLOTS, (slot) => tools[slot] ?? null),
    recycles: 0,
  };
  return challengeOf(name, level, targetAndPar, setup, { scoring: 'piecework' });
}

export const challenges: readonly ParChallenge[] = [
  design('first-square', 1, [8, 1], { '2x2': 1 }, 'b....rr', 'rr', 'y'),
  design('turn-to-fit', 1, [12, 1], { '2x3': 1 }, 'ybb...r .b', 'bb b', 'r'),
  design('hold-it-open', 1, [18, 2], { '3x3': 1 }, 'b.rrr.y ..r', 'rr', 'rr r'),
  design('hook', 2, [12, 2], { '2x3': 1 }, 'gb..y.gb bg..b.yg yrr', 'rr r', 'r'),
  design('chain-reaction', 2, [28, 2], { '2x2': 1, '2x4': 1 }, 'gbbyg..y rrrr .rr .bb', 'r', 'r'),
  design('dye-lot', 2, [18, 2], { '3x3': 1 }, 'rrrg.y.b bbry .br', 'r', 'g', 'dye:red'),
  design('trim', 2, [24, 2], { '3x4': 1 }, 'bbbbby.g bbbb ..bb', 'bb', 'y', 'scissors'),
  design('one-stitch', 2, [26, 2], { '3x3': 1, '2x2': 1 }, 'gggg.b.y g.g..b ggg', 'bb', 'r', 'needle'),
  design('rainbow-bridge', 3, [24, 2], { '2x2': 1, '2x3': 1 }, 'g.rryg.p ..r.bb ...b', 'bb', 'y', 'rainbow'),
  design('any-color', 3, [32, 3], { '4x4': 1 }, 'ppppg.rb pyyp pypp', 'pp', 'pp', 'rainbow-dye'),
  design('clean-sweep', 3, [16, 3], { '2x4': 1 }, 'rgbyrgby pppppppp p.p.p.p', 'ppp p', 'ppp p', 'hamper'),
  design(
    'master-tailor',
    4,
    [48, 3],
    { '3x3': 1, '2x3': 2 },
    'bbbgoyyp rrrrpy rgr rrr bbb',
    'yy y',
    'o',
    'scissors',
    'dye:red',
    'needle',
  ),
];
