/** Mako: the triangles of a blade are struck round their cycle until they are cool, before the blade moves on. */
import {
  type Cells,
  dealingOption,
  defineRules,
  int,
  isClosed,
  replaced,
  sortCells,
  type Turn,
  waitShapes,
  without,
} from '../../../core/index.js';
import { purge, purgeScore } from './blade.js';
import { cellsShape, deal, dealRows, dealTool, setupShapes, unlocked, usableSlots } from './deal.js';
import { CLOSED_SLOTS, MAX_SHIFTS, SCORED_ROWS, shiftTime, SLOTS, TONGS_HOLD } from './levels.js';
import { isBlocked, previewShift, previewStrike, refuseStrike } from './preview.js';
import { standing } from './rate.js';
import { type MakoRefusal, REFUSALS } from './refusals.js';
import type { Blade, MakoEvent, MakoFields, MakoMove, MakoState, StrikeMove } from './state.js';
import { placementsOfTool } from './tools.js';

type MakoTurn = Turn<MakoState, MakoEvent>;

function takePurged({ state, emit }: MakoTurn, { blade, waves }: { blade: Blade; waves: readonly Cells[] }): void {
  state.blade = blade;
  for (const cells of waves) {
    emit({ type: 'purge', cells });
    emit(purgeScore(cells));
  }
}

function unlock({ state, random, emit }: MakoTurn): void {
  const slots = unlocked(random, state.difficulty, state);
  if (slots === state.slots) return;
  state.slots = slots;
  for (const slot of usableSlots(state)) emit({ type: 'deal', slot, tool: slots[slot], free: true });
}

function strike(turn: MakoTurn, { slot, cells }: StrikeMove): MakoRefusal | undefined {
  const { state, random, emit } = turn;
  const refusal = refuseStrike(state, slot, cells);
  if (refusal) return refusal;

  const { kind } = state.slots[slot];
  const preview = previewStrike(state, slot, sortCells(cells));
  emit({ type: 'strike', slot, kind, changes: preview.changes });
  preview.costs.forEach(emit);
  if (kind === 'tongs') emit({ type: 'hold', ms: (state.hold += TONGS_HOLD) });
  takePurged(turn, preview);

  if (isClosed(state)) {
    state.slots = without(state.slots, slot);
    if (!state.slots.length) shift(turn, false);
    return undefined;
  }
  const tool = dealTool(random, state.difficulty, without(state.slots, slot));
  state.slots = replaced(state.slots, slot, tool);
  emit({ type: 'deal', slot, tool, free: false });
  unlock(turn);
  return undefined;
}

function shift(turn: MakoTurn, called: boolean): void {
  const { state, random, emit } = turn;
  const { rows, perfect, junk, scores, points } = previewShift(state);
  state.chain = perfect ? state.chain + 1 : 0;
  emit({ type: 'shift', called, rows, points, chain: state.chain, shifted: ++state.shifted });
  scores.forEach(emit);
  if (isClosed(state) || state.shifted === state.options.shifts) {
    state.over = true;
    return emit({ type: 'end' });
  }

  const entering = dealRows(random, state.difficulty, SCORED_ROWS);
  emit({ type: 'advance', rows: entering });
  if (state.disabled !== null) emit({ type: 'enable', slot: state.disabled });
  state.disabled = junk ? random.below(SLOTS) : null;
  if (state.disabled !== null) emit({ type: 'disable', slot: state.disabled });
  state.timeLeft = shiftTime(state.difficulty);
  state.hold = 0;
  takePurged(turn, purge([...state.blade.slice(SCORED_ROWS), ...entering]));
  unlock(turn);
}

function wait(turn: MakoTurn, ms: number): void {
  const { state } = turn;
  if (isClosed(state)) return;
  for (let rest = ms; rest && !state.over;) {
    const clock = state.hold ? 'hold' : 'timeLeft';
    const spent = Math.min(rest, state[clock]);
    state[clock] -= spent;
    rest -= spent;
    if (!state.timeLeft) shift(turn, false);
  }
}

function apply(turn: MakoTurn, move: MakoMove): MakoRefusal | undefined {
  if (move.type === 'strike') return strike(turn, move);
  if (move.type === 'wait') wait(turn, move.ms);
  else shift(turn, true);
  return undefined;
}

function moves(state: MakoState): MakoMove[] {
  const strikes = usableSlots(state).flatMap((slot) =>
    placementsOfTool(state.slots[slot])
      .places.filter((cells) => !isBlocked(state.blade, state.slots[slot], cells))
      .map((cells): MakoMove => ({ type: 'strike', slot, cells })),
  );
  return [...strikes, { type: 'shift' }];
}

export const mako = /* @__PURE__ */ defineRules<MakoState, MakoMove, MakoEvent, MakoFields, MakoRefusal>({
  name: 'mako',
  maxDifficulty: 6,
  options: { shifts: { default: 12, min: 1, max: MAX_SHIFTS }, dealing: dealingOption },
  setupShapes: /* @__PURE__ */ setupShapes(),
  moveShapes: {
    strike: { slot: /* @__PURE__ */ int(0, CLOSED_SLOTS - 1), cells: cellsShape },
    shift: {},
    wait: waitShapes,
  },
  refusals: REFUSALS,
  deal,
  apply,
  moves,
  counts: ({ type }) => type === 'strike',
  untilClockActs: (state) => (isClosed(state) ? Infinity : state.hold + state.timeLeft),
  afterLastMove: (turn) => shift(turn, false),
  standing,
  length: ({ difficulty, options: { shifts } }) => ({
    moves: 18 * shifts,
    seconds: (shiftTime(difficulty) / 1000) * shifts,
  }),
});
