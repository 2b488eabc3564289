/** How a day of Mako is kept in the bank. Every other year mirrors it. */
import { type Cells, type DayFormat, normalize, sortCells, times, triangles } from '../../../core/index.js';
import { COLUMNS, ROWS } from '../rules/levels.js';
import { mako } from '../rules/rules.js';
import type { MakoMove } from '../rules/state.js';
import { HAMMERS } from '../rules/tools.js';

/** A cell's digit is the blows that would cool it, and one number holds three cells. Above the line, all is cool. */
const LETTERS = 'CSHR';

export interface Setup {
  readonly blade: readonly string[];
  readonly slots: readonly { readonly kind: 'hammer'; readonly cells: Cells }[];
}

const mirrored = (cells: Cells): Cells => sortCells(cells.map(([x, y]) => [COLUMNS - 1 - x, y]));

export const format: DayFormat<Setup, MakoMove> = {
  rules: /* @__PURE__ */ mako.at(1),
  proven: true,
  read([[difficulty, ...hammers], triples]) {
    const letters = triples.map((each) => LETTERS[each >> 4] + LETTERS[(each >> 2) & 3] + LETTERS[each & 3]).join('');
    const blade = times(ROWS, (y) => letters.slice(y * COLUMNS, (y + 1) * COLUMNS).padEnd(COLUMNS, 'C'));
    const slots = hammers.map((hammer) => ({ kind: 'hammer', cells: HAMMERS.flat()[hammer] }) as const);
    return { difficulty, options: { shifts: 1 }, moves: slots.length, setup: { blade, slots } };
  },
  vary({ setup, best }, round) {
    if (round % 2 === 0) return { setup, best };
    return {
      setup: {
        blade: setup.blade.map((row) => [...row].reverse().join('')),
        slots: setup.slots.map((tool) => ({ ...tool, cells: normalize(triangles, mirrored(tool.cells)) })),
      },
      best: best.map((move) => (move.type === 'strike' ? { ...move, cells: mirrored(move.cells) } : move)),
    };
  },
};
