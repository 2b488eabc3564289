/** Mackerel: weave spools into rows, and cut out the pattern. */
import {
  byPoints,
  dealingOption,
  defineRules,
  int,
  isClosed,
  range,
  replaced,
  type Rules,
  times,
  type Turn,
  without,
} from '../../../core/index.js';
import { deal, dealBead, dealPattern, dealSpool, setupShapes } from './deal.js';
import { inOvertime, levelOf, LEVELS, LOOM_ROWS, MAX_BEADS, TRAY_SIZE, WASTE_COST } from './levels.js';
import { inchesOn, joined, matchAt, matchingRows, patternPoints, spliceFault, weaving } from './loom.js';
import { MARKS } from './marks.js';
import { type RefusalCode, REFUSALS } from './refusals.js';
import type { MackerelEvent, MackerelFields, MackerelMove, MackerelState } from './state.js';

type Play = Turn<MackerelState, MackerelEvent>;
type Outcome = RefusalCode | undefined;

const wasted = (inches: number): MackerelEvent => ({ type: 'score', points: -WASTE_COST * inches, reason: 'waste' });
const waste = (turn: Play, inches: number): void => turn.emit(wasted(inches));

function offerBead({ state, random, emit }: Play): void {
  const bead = isClosed(state) ? undefined : dealBead(state, random);
  if (!bead) return;
  state.beads = [...state.beads, bead];
  emit({ type: 'bead', bead });
}

/** Fills the place of a spool that has been used. In a closed game, the spools after it move up instead. */
function refill({ state, random }: Play, index: number): void {
  state.tray = isClosed(state) ? without(state.tray, index) : replaced(state.tray, index, dealSpool(state, random));
}

/** Takes finished rows off the loom, and starts overtime or ends the game if that follows. */
function removeRows(turn: Play, row: number, count: number): void {
  const { state } = turn;
  state.rows = state.rows.filter((_, i) => i < row || i >= row + count);
  state.cut += count;
  if (!inOvertime(state)) return;
  if (state.tray.length) turn.emit({ type: 'overtime' });
  state.tray = [];
  state.beads = [];
  if (state.rows.length) return;
  if (!isClosed(state)) turn.emitClosingCost(wasted(state.partial?.inches ?? 0));
  state.partial = null;
  state.over = true;
}

function weave(turn: Play, index: number): Outcome {
  const { state } = turn;
  if (index >= state.tray.length) return 'no-spool';
  if (state.rows.length === LOOM_ROWS) return 'loom-full';
  const { color } = state.tray[index];
  const { finished, partial, chain, unpicked, overrun, perfect } = weaving(state, state.tray[index]);
  waste(turn, unpicked);
  state.rows = [...state.rows, ...times(finished, () => color)];
  state.partial = partial;
  state.chain = chain;
  turn.emit({ type: 'woven', color, rows: finished, chain });
  turn.emit({ type: 'score', points: perfect, reason: 'perfect-row' });
  waste(turn, overrun);
  if (perfect) offerBead(turn);
  refill(turn, index);
}

function splice(turn: Play, bead: number, first: number, second: number): Outcome {
  const { state, emit } = turn;
  const { tray, beads } = state;
  if (bead >= beads.length) return 'no-bead';
  if (Math.max(first, second) >= tray.length) return 'no-spool';
  if (first === second) return 'same-spool';
  const fault = spliceFault(beads[bead], tray[first], tray[second]);
  if (fault) return fault;
  const spool = joined(state, first, second);
  state.beads = without(beads, bead);
  state.tray = replaced(tray, second, spool);
  refill(turn, first);
  emit({ type: 'spliced', spool });
}

function take(turn: Play, row: number): Outcome {
  const { state } = turn;
  const match = matchAt(state.rows, state.pattern, row);
  if (!match) return 'no-match';
  const rows = state.pattern.length;
  turn.emit({ type: 'cut', by: match, row, rows });
  turn.emit({ type: 'score', points: patternPoints(state, rows, match), reason: match });
  removeRows(turn, row, rows);
  if (!isClosed(state)) state.pattern = dealPattern(state, turn.random);
  offerBead(turn);
}

function snip(turn: Play, row: number): Outcome {
  const { state } = turn;
  const rows = state.rows.length - row;
  if (rows < 1) return 'no-row';
  turn.emit({ type: 'cut', by: 'scissors', row, rows });
  turn.emit({ type: 'score', points: rows * state.width, reason: 'scissors' });
  waste(turn, state.partial?.inches ?? 0);
  state.partial = null;
  state.chain = 0;
  removeRows(turn, row, rows);
}

function resize(turn: Play, width: number): Outcome {
  const { state } = turn;
  if (width === state.width) return 'same-width';
  if (!levelOf(state).widths.includes(width)) return 'no-width';
  const lost = inchesOn(state);
  turn.emit({ type: 'cut', by: 'resize', row: 0, rows: state.rows.length });
  waste(turn, lost);
  if (lost) state.chain = 0;
  state.partial = null;
  state.width = width;
  removeRows(turn, 0, state.rows.length);
}

function act(turn: Play, move: MackerelMove): Outcome {
  if (move.type === 'take') return take(turn, move.row);
  if (move.type === 'snip') return snip(turn, move.row);
  if (inOvertime(turn.state)) return 'overtime';
  if (move.type === 'weave') return weave(turn, move.spool);
  return move.type === 'resize' ? resize(turn, move.width) : splice(turn, move.bead, move.first, move.second);
}

function apply(turn: Play, move: MackerelMove): Outcome {
  const { state } = turn;
  const refusal = act(turn, move);
  if (isClosed(state) && !state.tray.length && !state.rows.length) state.over = true;
  return refusal;
}

function moves(state: MackerelState): MackerelMove[] {
  const { tray, beads, rows } = state;
  const spools = range(tray.length);
  const widths = inOvertime(state) ? [] : levelOf(state).widths.filter((width) => width !== state.width);
  return [
    ...(rows.length < LOOM_ROWS ? spools : []).map((spool) => ({ type: 'weave', spool }) as const),
    ...beads.flatMap((kind, bead) =>
      spools.flatMap((first) =>
        spools
          .filter((second) => first !== second && !spliceFault(kind, tray[first], tray[second]))
          .map((second) => ({ type: 'splice', bead, first, second }) as const),
      ),
    ),
    ...matchingRows(state).map((row) => ({ type: 'take', row }) as const),
    ...rows.map((_, row) => ({ type: 'snip', row }) as const),
    ...widths.map((width) => ({ type: 'resize', width }) as const),
  ];
}

function define(): Rules<MackerelState, MackerelMove, MackerelEvent> {
  const spool = int(0, TRAY_SIZE - 1);
  const row = int(0, LOOM_ROWS - 1);
  return defineRules<MackerelState, MackerelMove, MackerelEvent, MackerelFields, RefusalCode>({
    name: 'mackerel',
    maxDifficulty: LEVELS.length,
    options: { dealing: dealingOption },
    setupShapes: setupShapes(),
    moveShapes: {
      weave: { spool },
      splice: { bead: int(0, MAX_BEADS - 1), first: spool, second: spool },
      take: { row },
      snip: { row },
      resize: { width: int(4, 7) },
    },
    refusals: REFUSALS,
    deal,
    apply,
    moves,
    standing: ({ score, difficulty }, share) => byPoints(score, MARKS[difficulty - 1], share),
    length: (state) => ({ moves: levelOf(state).target, seconds: 5 * levelOf(state).target }),
    hasOpening: (state) => state.tray.some((each) => weaving(state, each).points > 0),
  });
}

export const mackerel = /* @__PURE__ */ define();
