/** The things in Mackerel that may be new to a player. */
import { inOvertime, LOOM_ROWS } from '../../core/mackerel/levels.js';
import { matchingRows } from '../../core/mackerel/loom.js';
import type { MackerelState } from '../../core/mackerel/state.js';
import { present } from '../../kit/puzzle.js';

export const tips = (state: MackerelState): string[] =>
  present({
    overtime: inOvertime(state),
    match: matchingRows(state).length,
    full: state.rows.length === LOOM_ROWS,
    bead: state.beads.length,
  });
