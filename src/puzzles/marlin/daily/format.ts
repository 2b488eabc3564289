/** How a day of Marlin is kept in the bank. Later years recolor it. */
import { type DayFormat, recolored, times } from '../../../core/index.js';
import { HEIGHT, TOOL_SLOTS, WIDTH } from '../rules/levels.js';
import { marlin } from '../rules/rules.js';
import { COLORS, type MarlinFields, type MarlinMove, type Size, type Tool } from '../rules/state.js';

/** The colors of level 2, at which every day is played. */
export const DAY_COLORS = /* @__PURE__ */ COLORS.slice(0, 4);
export const SIZES: readonly Size[] = ['2x2', '2x3', '2x4', '3x3', '3x4'];
export const TOOLS: readonly Tool[] = ['dye:red', 'dye:blue', 'dye:yellow', 'dye:green', 'scissors'];

/** A square's digit is 0 if it is empty, or one more than the index of its color. One number holds two squares. */
export const DIGITS = 5;
/** A piece is its color, and then each square as `x + PIECE_BOX * y`. */
export const PIECE_BOX = 4;

export const format: DayFormat<Partial<MarlinFields>, MarlinMove> = {
  rules: /* @__PURE__ */ marlin.at(1),
  proven: true,
  read([[tool, ...sizes], pairs, ...pieces]) {
    const digits = pairs.flatMap((pair) => [Math.floor(pair / DIGITS), pair % DIGITS]);
    const quota: Partial<Record<Size, number>> = {};
    for (const size of sizes) quota[SIZES[size]] = (quota[SIZES[size]] ?? 0) + 1;
    const setup = {
      board: times(HEIGHT, (y) => times(WIDTH, (x) => DAY_COLORS[digits[y * WIDTH + x] - 1] ?? null)),
      queue: pieces.map(([color, ...squares]) =>
        squares.map((at) => ({ x: at % PIECE_BOX, y: Math.floor(at / PIECE_BOX), color: DAY_COLORS[color] })),
      ),
      tools: times(TOOL_SLOTS, (slot) => (slot ? null : TOOLS[tool])),
      quota,
    };
    return { difficulty: 2, options: { scoring: 'piecework' }, moves: pieces.length + 1, setup };
  },
  vary: (day, round) => recolored(day, DAY_COLORS, round),
};
