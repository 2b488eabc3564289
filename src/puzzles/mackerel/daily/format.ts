/** How a day of Mackerel is kept in the bank. Later years recolor it. */
import { type DayFormat, recolored } from '../../../core/index.js';
import { mackerel } from '../rules/rules.js';
import { type Bead, COLORS, type MackerelFields, type MackerelMove } from '../rules/state.js';

/** A spool's number is its length, and this much for each color before its own. */
export const COLOR_STEP = 13;
export const BEADS: readonly Bead[] = ['wild', 'any'];

export const format: DayFormat<Partial<MackerelFields>, MackerelMove> = {
  rules: /* @__PURE__ */ mackerel.at(1),
  proven: true,
  read: ([[difficulty, moves, width, ...beads], rows, pattern, spools]) => ({
    difficulty,
    moves,
    setup: {
      width,
      rows: rows.map((color) => COLORS[color]),
      tray: spools.map((spool) => ({ color: COLORS[Math.floor(spool / COLOR_STEP)], length: spool % COLOR_STEP })),
      beads: beads.map((bead) => BEADS[bead]),
      pattern: pattern.map((color) => COLORS[color]),
    },
  }),
  vary: (day, round) => recolored(day, COLORS, round),
};
