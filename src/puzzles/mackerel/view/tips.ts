/** The things in Mackerel that may be new to a player. */
import { present } from '../../../kit/index.js';
import { inOvertime, LOOM_ROWS } from '../rules/levels.js';
import { matchingRows } from '../rules/loom.js';
import type { MackerelState } from '../rules/state.js';

export const tips = (state: MackerelState): string[] =>
  present({
    overtime: inOvertime(state),
    match: matchingRows(state).length,
    full: state.rows.length === LOOM_ROWS,
    bead: state.beads.length,
  });
