/**
 * Mackerel's player. It searches a few weaves ahead through the spools that are in the tray now, keeping the best lines
 * at each depth, and values a line by its points, its chain and how much of the pattern it leaves on the loom.
 */
import { best, type Bot, range, times } from '../../../core/index.js';
import { inOvertime, levelOf, LOOM_ROWS, WASTE_COST } from '../rules/levels.js';
import { inchesOn, joined, type Loom, matchAt, matchingRows, patternPoints } from '../rules/loom.js';
import { spliceFault, weaving } from '../rules/loom.js';
import type { MackerelMove, MackerelState, Spool } from '../rules/state.js';

const DEPTH = 3;
const BEAM = 6;
/** Points are worth a little less for each move that they are away, so that the bot does not put them off. */
const PATIENCE = 0.93;

interface Line {
  readonly loom: Loom;
  /** The spools and beads used, as bit masks. */
  readonly spools: number;
  readonly beads: number;
  readonly first?: MackerelMove;
  readonly gained: number;
  readonly value: number;
}

/** The points of the best match on the loom, or a share of them for the start of one on top. */
function patternValue({ pattern }: MackerelState, loom: Loom): number {
  const { rows } = loom;
  let value = 0;
  for (let row = 0; row < rows.length && row + pattern.length <= LOOM_ROWS; row++) {
    const laid = Math.min(pattern.length, rows.length - row);
    const match = matchAt(rows, pattern.slice(0, laid), row);
    if (match) value = Math.max(value, patternPoints(loom, pattern.length, match) * (laid / pattern.length) ** 1.5);
  }
  return value;
}

function extend(state: MackerelState, line: Line, discount: number): Line[] {
  const { tray, beads } = state;
  const lines: Line[] = [];
  const add = (spool: Spool, move: MackerelMove, spools: number, bead: number): void => {
    const { finished, partial, chain, points, perfect } = weaving(line.loom, spool);
    if (bead && !perfect) return;
    const { difficulty, width } = state;
    const loom = {
      difficulty,
      width,
      rows: [...line.loom.rows, ...times(finished, () => spool.color)],
      partial,
      chain,
    };
    // A row is a share of the game's length, and a bead can save a chain later.
    const gained = line.gained + discount * (points - finished * width * difficulty - (bead ? 2 * width : 0));
    const value = gained + patternValue(state, loom) + chain * width * 2;
    lines.push({
      loom,
      spools: line.spools | spools,
      beads: line.beads | bead,
      first: line.first ?? move,
      gained,
      value,
    });
  };
  if (line.loom.rows.length === LOOM_ROWS) return [];
  const free = range(tray.length).filter((spool) => !(line.spools & (1 << spool)));
  for (const second of free) {
    add(tray[second], { type: 'weave', spool: second }, 1 << second, 0);
    for (const first of free) {
      const fits = (kind: (typeof beads)[number], i: number): boolean =>
        !(line.beads & (1 << i)) && !spliceFault(kind, tray[first], tray[second]);
      const bead = first === second ? -1 : beads.findIndex(fits);
      if (bead < 0) continue;
      const spool = joined(state, first, second);
      add(spool, { type: 'splice', bead, first, second }, (1 << first) | (1 << second), 1 << bead);
    }
  }
  return lines;
}

function search(state: MackerelState): MackerelMove | undefined {
  let beam: Line[] = [{ loom: state, spools: 0, beads: 0, gained: 0, value: 0 }];
  for (let depth = 0; depth < DEPTH; depth++) {
    // A line that has filled the loom, or used up a closed game's spools, stays in the running as it is.
    const next = beam.flatMap((line) => {
      const longer = extend(state, line, PATIENCE ** depth);
      return longer.length ? longer : [line];
    });
    beam = next.sort((a, b) => b.value - a.value).slice(0, BEAM);
  }
  return beam[0].first;
}

function choose(state: MackerelState): MackerelMove {
  const { rows, pattern } = state;
  const row = best(matchingRows(state), (at) => (matchAt(rows, pattern, at) === 'tapestry' ? LOOM_ROWS : 0) - at);
  // Before the cut that starts overtime, a full loom is so many more rows to score.
  const last = !inOvertime(state) && state.cut + pattern.length >= levelOf(state).target && rows.length < LOOM_ROWS;
  if (row !== undefined && !last) return { type: 'take', row };
  const widest = Math.max(...levelOf(state).widths);
  if (!inOvertime(state) && state.width < widest && inchesOn(state) * WASTE_COST < widest) {
    return { type: 'resize', width: widest };
  }
  const hopeless = rows.length + pattern.length > LOOM_ROWS && !state.chain && !patternValue(state, state);
  const stuck = inOvertime(state) || (hopeless && !last);
  return (!stuck && search(state)) || { type: 'snip', row: 0 };
}

export const mackerelBot: Bot<MackerelState, MackerelMove> = (state) => (state.over ? [] : [choose(state)]);
