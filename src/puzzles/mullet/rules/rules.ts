/** Mullet: six-square shapes are cut from a plank, for dark varnish and long runs without waste. */
import {
  byPoints,
  cellShape,
  dealingOption,
  defineRules,
  int,
  isClosed,
  list,
  replaced,
  sortCells,
  type Turn,
  without,
} from '../../../core/index.js';
import { previewCut, refuseCut } from './cut.js';
import { deal, dealShape, setupShapes } from './deal.js';
import { LENGTH, PIECE_SIZE, TRAY_SIZE, WIDTH } from './levels.js';
import { MARKS } from './marks.js';
import { cutsOf, lettersAt } from './plank.js';
import { type MulletRefusal, REFUSALS } from './refusals.js';
import { type MulletEvent, type MulletFields, type MulletMove, type MulletState, SCORINGS } from './state.js';

function cut({ state, random, emit }: Turn<MulletState, MulletEvent>, move: MulletMove): MulletRefusal | undefined {
  const { shape } = move;
  const cells = sortCells(move.cells);
  const refusal = refuseCut(state, shape, cells);
  if (refusal) return refusal;

  const { plank } = state;
  const { varnish, length, chain, dropped, waste, penalty, points, wood, ending } = previewCut(state, cells);
  emit({ type: 'cut', shape, cells, letters: lettersAt(plank, cells), varnish, length, chain });
  if (dropped.length) emit({ type: 'drop', cells: dropped, letters: lettersAt(plank, dropped), waste });
  emit({ type: 'score', points: points + penalty, reason: 'piece', cells });
  emit({ type: 'score', points: -penalty, reason: 'waste', cells: dropped });
  state.run = waste ? [] : [...state.run, varnish];
  state.pieces = [...state.pieces, { cells, varnish }];

  Object.assign(state, wood);
  if (wood.plank.length < plank.length) emit({ type: 'advance', rows: plank.length - wood.plank.length });

  const others = without(state.tray, shape);
  if (isClosed(state)) state.tray = others;
  else {
    const dealt = dealShape(random, wood, others);
    state.tray = replaced(state.tray, shape, dealt);
    emit({ type: 'deal', shape, cells: dealt });
  }

  if (ending) {
    state.over = true;
    emit({ type: 'end', ending });
  }
  return undefined;
}

export const mullet = /* @__PURE__ */ defineRules<MulletState, MulletMove, MulletEvent, MulletFields, MulletRefusal>({
  name: 'mullet',
  maxDifficulty: 4,
  options: { scoring: { default: 'doubling', choices: SCORINGS }, dealing: dealingOption },
  setupShapes: /* @__PURE__ */ setupShapes(),
  moveShapes: {
    cut: {
      shape: /* @__PURE__ */ int(0, TRAY_SIZE - 1),
      cells: /* @__PURE__ */ list(/* @__PURE__ */ cellShape(WIDTH, LENGTH), PIECE_SIZE),
    },
  },
  refusals: REFUSALS,
  deal,
  apply: cut,
  moves: (state) =>
    state.tray.flatMap((held, shape) =>
      cutsOf(state, held).map((cells): MulletMove => ({ type: 'cut', shape, cells })),
    ),
  // Each piece of a run is worth more than the last, so a short game scores less than its share of a whole one.
  standing: ({ score, difficulty, options }, share) =>
    byPoints(score, MARKS[options.scoring][difficulty - 1], share * Math.sqrt(share)),
  length: () => ({ moves: 28, seconds: 140 }),
});
