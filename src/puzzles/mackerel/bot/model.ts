/** A closed game of Mackerel as the solver searches it: with a bound, and with equal spools tried once. */
import { goalLeft, type Guide, isClosed, type Model, replaced, sum, times, without } from '../../../core/index.js';
import { levelOf, LOOM_ROWS, WASTE_COST } from '../rules/levels.js';
import { inchesOn, joined, type Loom, matchAt, patternPoints, spliceFault, weaving } from '../rules/loom.js';
import type { MackerelMove, MackerelState, Spool } from '../rules/state.js';

interface Position extends Loom, Pick<MackerelState, 'tray' | 'beads' | 'score'> {
  /** The moves that are left. */
  readonly left: number;
  readonly move?: MackerelMove;
  readonly from?: Position;
}

const nameOf = ({ color, length }: Spool): string => color[0] + length;

/** The indexes of the spools that have no twin before them, leaving one aside. */
function distinct(tray: readonly Spool[], aside = -1): number[] {
  const indexes: number[] = [];
  tray.forEach(({ color, length }, index) => {
    const twin = indexes.some((other) => tray[other].color === color && tray[other].length === length);
    if (index !== aside && !twin) indexes.push(index);
  });
  return indexes;
}

function after(from: Position, move: MackerelMove, points: number, change: Partial<Position>): Position {
  const { difficulty } = from;
  const { width = from.width, rows = from.rows, partial = from.partial, chain = from.chain } = change;
  const { tray = from.tray, beads = from.beads } = change;
  const score = from.score + points;
  return { difficulty, width, rows, partial, chain, tray, beads, score, left: from.left - 1, move, from };
}

function weaves(from: Position): Position[] {
  if (from.rows.length === LOOM_ROWS) return [];
  return distinct(from.tray).map((spool) => {
    const { finished, partial, chain, points } = weaving(from, from.tray[spool]);
    const rows = from.rows.concat(times(finished, () => from.tray[spool].color));
    return after(from, { type: 'weave', spool }, points, { rows, partial, chain, tray: without(from.tray, spool) });
  });
}

function splices(from: Position): Position[] {
  const found: Position[] = [];
  from.beads.forEach((kind, bead) => {
    if (from.beads.indexOf(kind) < bead) return;
    const beads = without(from.beads, bead);
    for (const first of distinct(from.tray)) {
      for (const second of distinct(from.tray, first)) {
        if (spliceFault(kind, from.tray[first], from.tray[second])) continue;
        const tray = without(replaced(from.tray, second, joined(from, first, second)), first);
        found.push(after(from, { type: 'splice', bead, first, second }, 0, { tray, beads }));
      }
    }
  });
  return found;
}

function cuts(from: Position, { pattern }: MackerelState): Position[] {
  const { rows, width, partial } = from;
  const found: Position[] = [];
  for (let row = 0; row < rows.length; row++) {
    const points = (rows.length - row) * width - WASTE_COST * (partial?.inches ?? 0);
    found.push(after(from, { type: 'snip', row }, points, { rows: rows.slice(0, row), partial: null, chain: 0 }));
    const match = matchAt(rows, pattern, row);
    if (!match) continue;
    const rest = [...rows.slice(0, row), ...rows.slice(row + pattern.length)];
    found.push(after(from, { type: 'take', row }, patternPoints(from, pattern.length, match), { rows: rest }));
  }
  return found;
}

function resizes(from: Position): Position[] {
  const lost = inchesOn(from);
  const chain = lost ? 0 : from.chain;
  return levelOf(from)
    .widths.filter((width) => width !== from.width)
    .map((width) =>
      after(from, { type: 'resize', width }, -WASTE_COST * lost, { width, rows: [], partial: null, chain }),
    );
}

/** The most that `left` moves could win at one width, if every weave were perfect and every pattern a tapestry. */
function mostPoints(loom: Loom, lengths: readonly number[], beads: number, left: number, patternRows: number): number {
  const { width, chain, difficulty } = loom;
  const tapestry = patternPoints(loom, patternRows, 'tapestry');
  let most = 0;
  for (let spliced = 0; spliced <= beads; spliced++) {
    let inches = (loom.partial?.inches ?? 0) + sum(lengths.slice(0, spliced));
    let perfect = 0;
    for (let woven = 0; woven + spliced <= Math.min(left, lengths.length); woven++) {
      // With its knot or its wrap, a row takes one inch more than the width.
      const rows = loom.rows.length + Math.floor(inches / (width + 1));
      const cutsLeft = left - woven - spliced;
      const takes = Math.min(cutsLeft, Math.floor(rows / patternRows));
      const snipped = cutsLeft > takes ? rows - takes * patternRows : 0;
      most = Math.max(most, perfect + takes * tapestry + snipped * width);
      inches += lengths[woven + spliced] ?? 0;
      perfect += width * (chain + woven + 1 + difficulty);
    }
  }
  return most;
}

function boundOf(position: Position, { pattern }: MackerelState): number {
  const { score, left, tray, beads, width } = position;
  if (!left) return score;
  const lengths = tray.map(({ length }) => length).sort((a, b) => b - a);
  let most = mostPoints(position, lengths, beads.length, left, pattern.length);
  // A change of width takes a move. Whatever is won before and after it is counted as if at the widest, in the
  // number of rows that the narrowest would give.
  const { widths } = levelOf(position);
  if (left > 1) {
    const narrow = { ...position, width: widths[0] };
    const atNarrowest = mostPoints(narrow, lengths, beads.length, left - 1, pattern.length);
    most = Math.max(most, (atNarrowest * Math.max(width, ...widths)) / widths[0]);
  }
  return score + most;
}

function labelOf({ move, from }: Position): string {
  if (!move || !from) return '';
  if (move.type === 'weave') return nameOf(from.tray[move.spool]);
  if (move.type === 'resize') return `width ${move.width}`;
  if (move.type !== 'splice') return move.type;
  return [nameOf(from.tray[move.first]), nameOf(from.tray[move.second])].sort().join('+');
}

function keyOf({ left, width, chain, rows, partial, tray, beads }: Position): string {
  const unfinished = partial ? partial.color[0] + partial.inches : '';
  return `${left} ${width} ${chain} ${rows.join('')} ${unfinished} ${tray.map(nameOf).sort().join('')} ${beads.join('')}`;
}

/** The model knows nothing of overtime, so a game that could get there is left to the rules. */
function canReachOvertime(state: MackerelState): boolean {
  const inches = (state.partial?.inches ?? 0) + sum(state.tray.map(({ length }) => length));
  return state.cut + state.rows.length + inches / (levelOf(state).widths[0] + 1) >= levelOf(state).target;
}

export const mackerelGuide: Guide<MackerelState, MackerelMove> = (state) => {
  const left = goalLeft(state).moves;
  if (!isClosed(state) || !left || canReachOvertime(state)) return undefined;
  const model: Model<Position, MackerelMove> = {
    start: { ...state, left },
    next(from) {
      if (!from.left || !(from.tray.length || from.rows.length)) return [];
      return weaves(from).concat(cuts(from, state), splices(from), resizes(from));
    },
    movesOf: (line) => line.flatMap(({ move }) => move ?? []),
    label: labelOf,
    key: keyOf,
    bound: (position) => boundOf(position, state),
    // A row on the loom looks as good as the points that the scissors would give for it, and a little more.
    promise: ({ score, rows, width, left: moves }) => score + (moves ? 1.25 * rows.length * width : 0),
  };
  return model;
};
