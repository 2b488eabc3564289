/** How a day of Mullet is kept in the bank. Every other year mirrors it. */
import { type Cells, type DayFormat, type Edge, normalize, sortCells, squares, times } from '../../../core/index.js';
import { WIDTH } from '../rules/levels.js';
import { hexominoes } from '../rules/plank.js';
import { mullet } from '../rules/rules.js';
import type { MulletFields, MulletMove } from '../rules/state.js';

/** A square's digit is its index here, and one number holds two squares. */
export const LETTERS = '.123456K';

/** A crack's number is twice the index of its square, and one more if it lies above that square and not to its right. */
const crackOf = (crack: number): Edge => [
  (crack >> 1) % WIDTH,
  Math.floor(crack / 2 / WIDTH),
  crack % 2 ? 'up' : 'right',
];

const mirrored = (cells: Cells): Cells => sortCells(cells.map(([x, y]) => [WIDTH - 1 - x, y]));

export const format: DayFormat<Pick<MulletFields, 'plank' | 'cracks' | 'tray'>, MulletMove> = {
  rules: /* @__PURE__ */ mullet.at(1),
  proven: true,
  read([[difficulty, ...shapes], pairs, cracks]) {
    const letters = pairs.map((pair) => LETTERS[pair >> 3] + LETTERS[pair & 7]).join('');
    const plank = times(letters.length / WIDTH, (y) => letters.slice(y * WIDTH, (y + 1) * WIDTH));
    const tray = shapes.map((shape) => hexominoes()[shape]);
    return { difficulty, moves: tray.length, setup: { plank, cracks: cracks.map(crackOf), tray } };
  },
  vary({ setup, best }, round) {
    if (round % 2 === 0) return { setup, best };
    return {
      setup: {
        plank: setup.plank.map((row) => [...row].reverse().join('')),
        cracks: setup.cracks.map(([x, y, side]) => [WIDTH - (side === 'up' ? 1 : 2) - x, y, side]),
        tray: setup.tray.map((shape) => normalize(squares, mirrored(shape))),
      },
      best: best.map((move) => ({ ...move, cells: mirrored(move.cells) })),
    };
  },
};
