/**
 * Mako's bot. It cools the blade from the bottom up, chasing the heat over the line, and plans two strikes at a time.
 * When its tools cannot help, it spends one above the line to draw another, if that is likely to pay. It spares all
 * enamel. It ignores the clock, so that a hint does not change while the player reads it.
 */
import { best, type Bot, type Cell, type Cells, type Placements, sum, times, triangles } from '../../../core/index.js';
import { cellsOf, letterAt, onBlade } from '../rules/blade.js';
import { usableSlots } from '../rules/deal.js';
import { COLUMNS, LEVELS, ROWS, SCORED_ROWS } from '../rules/levels.js';
import { perfectBonus, previewShift, previewStrike, struck } from '../rules/preview.js';
import type { Letter, MakoMove, MakoState, StrikeMove, Tool } from '../rules/state.js';
import { cellsOfTool, HAMMERS, placementsOfTool } from '../rules/tools.js';

/** In points, so a strike costs 1. Found by trying values on seeds other than those that are measured. */
const WEIGHTS = {
  /** A step toward cool in the row just below the line, and how many times more it counts in each lower row. */
  step: 20,
  deeper: 10,
  /** A step in the row just above the line, and the share of that which each higher row keeps. */
  ahead: 1,
  higher: 0.3,
  /** How many steps from cool a hot cell counts as. */
  hot: 2.5,
  /** How many times more a step counts beside junk. */
  junk: 4,
  /** For each cell of the tool that is spent: large ones are better out of the way. */
  bulk: 0.05,
  /** The draws that a flawed cell is thought to need, for each one in which a new hammer would help. */
  doubt: 0.1,
  /** How many first strikes of each slot are followed up, and how much the second strike counts. */
  tries: 5,
  second: 0.999,
};

/** Rows this high are too far from the line to plan for. */
const HORIZON = 10;

type Steps = Readonly<Partial<Record<Letter, number>>>;
const TO_COOL: Steps = { C: 0, S: 1, H: WEIGHTS.hot, R: WEIGHTS.hot + 1 };
const TO_HOT: Steps = { H: 0, R: 0, C: 1, S: 2 };

const ROW_WEIGHTS = /* @__PURE__ */ times(ROWS, (y) =>
  y < SCORED_ROWS
    ? WEIGHTS.step * WEIGHTS.deeper ** (SCORED_ROWS - 1 - y)
    : WEIGHTS.ahead * WEIGHTS.higher ** (y - SCORED_ROWS),
);

const indexOf = ([x, y]: Cell): number => y * COLUMNS + x;

/** What a tool of this kind would gain on each cell, by `indexOf`. */
function gainsOn({ blade, shifted, options }: MakoState, kind: Tool['kind']): number[] {
  const weightAt = (y: number): number => (y < (options.shifts - shifted) * SCORED_ROWS ? ROW_WEIGHTS[y] : 0);
  const gain = (from: Letter, weight: number, steps: Steps): number => {
    const to = struck(kind, from);
    if (to === from) return kind === 'hammer' ? -Infinity : 0;
    if (from === 'E' || from === 'W') return -Infinity;
    return weight * ((steps[from] ?? 0) - (steps[to] ?? 0));
  };
  const gains: number[] = [];
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) gains.push(gain(blade[y][x] as Letter, weightAt(y), TO_COOL));
  }
  // Junk goes once its neighbors are hot, but no cell is heated for junk that a later shift will score.
  for (const junk of cellsOf(blade, 'J').reverse()) {
    for (const cell of triangles.neighbors(junk).filter(onBlade)) {
      if (cell[1] < SCORED_ROWS && junk[1] >= SCORED_ROWS) continue;
      gains[indexOf(cell)] = gain(letterAt(blade, cell), weightAt(junk[1]) * WEIGHTS.junk, TO_HOT);
    }
  }
  return gains;
}

/** Placements of a tool, each with the `indexOf` its cells. */
type Reach = (tool: Tool) => readonly { cells: Cells; indexes: readonly number[] }[];

/** The placements whose lowest cell is in a row from `low` to below `high`, remembered for each shape. */
function reach(low: number, high: number): Reach {
  const known = new WeakMap<Placements, ReturnType<Reach>>();
  return (tool) => {
    const ways = placementsOfTool(tool);
    let places = known.get(ways);
    if (!places) {
      const within = ways.places.filter(([[, y]]) => y >= low && y < high);
      known.set(ways, (places = within.map((cells) => ({ cells, indexes: cells.map(indexOf) }))));
    }
    return places;
  };
}

const planning = /* @__PURE__ */ reach(0, HORIZON);
const atTheLine = /* @__PURE__ */ reach(0, SCORED_ROWS + 1);
const clearOfTheLine = /* @__PURE__ */ reach(SCORED_ROWS + 1, ROWS);

interface Option {
  move: StrikeMove;
  /** After the point that the strike costs. */
  gain: number;
}

function gainOver(gains: readonly number[], indexes: readonly number[]): number {
  let total = 0;
  for (const index of indexes) total += gains[index];
  return total - 1;
}

/** The `count` best strikes within reach for each of these slots. */
function optionsFor(state: MakoState, slots: readonly number[], count: number, within: Reach): Option[] {
  const hammered = gainsOn(state, 'hammer');
  return slots.flatMap((slot) => {
    const tool = state.slots[slot];
    const gains = tool.kind === 'hammer' ? hammered : gainsOn(state, tool.kind);
    const kept: Option[] = [];
    for (const { cells, indexes } of within(tool)) {
      const gain = gainOver(gains, indexes);
      if (gain <= (kept.length < count ? -Infinity : kept[count - 1].gain)) continue;
      let rank = Math.min(kept.length, count - 1);
      for (; rank && kept[rank - 1].gain < gain; rank--) kept[rank] = kept[rank - 1];
      kept[rank] = { move: { type: 'strike', slot, cells }, gain };
    }
    return kept;
  });
}

const bulkOf = ({ slots }: MakoState, { slot }: StrikeMove): number =>
  slots[slot].kind === 'tongs' ? 1 : WEIGHTS.bulk * cellsOfTool(slots[slot]).length;

/** The first strike of the best plan of one or two, if any plan gains. */
function planned(state: MakoState): StrikeMove | undefined {
  const usable = usableSlots(state);
  const plans = optionsFor(state, usable, WEIGHTS.tries, planning).map(({ move, gain }) => {
    const after = { ...state, blade: previewStrike(state, move.slot, move.cells).blade };
    const others = usable.filter((slot) => slot !== move.slot);
    const next = optionsFor(after, others, 1, planning);
    // The second strike counts for a little less, so that the better of the two comes first.
    return { move, gain: gain + WEIGHTS.second * Math.max(0, ...next.map((option) => option.gain)) };
  });
  return best(
    plans.filter(({ gain }) => gain > 0),
    ({ move, gain }) => gain + bulkOf(state, move),
  )?.move;
}

/** A strike above the line that frees a slot, if new hammers are likely to win more than they cost to draw. */
function discard(state: MakoState): StrikeMove | undefined {
  const gains = gainsOn(state, 'hammer');
  const helps = (cells: Cells): boolean =>
    atTheLine({ kind: 'hammer', cells }).some(({ indexes }) => gainOver(gains, indexes) > 0);
  const percents = LEVELS[state.difficulty - 1].hammers;
  const chance =
    sum(HAMMERS.map((group, i) => percents[i] && (percents[i] * group.filter(helps).length) / group.length)) / 100;
  const flaws = previewShift(state).scores.filter(({ points }) => points < 0);
  const stake = perfectBonus(state.chain) - sum(flaws.map(({ points }) => points));
  if (chance * stake <= WEIGHTS.doubt * sum(flaws.map(({ cells }) => cells.length))) return undefined;
  const spare = optionsFor(state, usableSlots(state), 1, clearOfTheLine);
  return best(spare, ({ move, gain }) => gain + 4 * bulkOf(state, move))?.move;
}

export const makoBot: Bot<MakoState, MakoMove> = (state) => {
  if (state.over) return [];
  const strike = previewShift(state).perfect ? undefined : (planned(state) ?? discard(state));
  return [strike ?? { type: 'shift' }];
};
