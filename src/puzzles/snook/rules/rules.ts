/** Snook, the tailor's shop: plan paths for bolts and garments, then press Go. */
import { byPoints, dealingOption, defineRules, type Definition, int, isClosed } from '../../../core/index.js';
import { closedShop, openShop } from './deal.js';
import { newWildcard } from './layout.js';
import { figure, MAX_DIFFICULTY } from './levels.js';
import { MARKS } from './marks.js';
import { hasOpening } from './opening.js';
import { editPlan, planMoves } from './plan.js';
import { type RefusalCode, REFUSALS } from './refusals.js';
import { checkSetup, MOST_WALLS, personShape, setupShapes, sourceShapes, wallShapes } from './setup.js';
import type { SnookEvent, SnookMove, SnookSetup, SnookState } from './state.js';
import { close, go, restock } from './turn.js';

/** A function, so that a bundle without Snook can drop the calls that build its shapes. */
const definition = (): Definition<SnookState, SnookMove, SnookEvent, SnookSetup, RefusalCode> => ({
  name: 'snook',
  maxDifficulty: MAX_DIFFICULTY,
  options: { dealing: dealingOption },
  setupShapes: setupShapes(),
  moveShapes: {
    worker: { bench: int(0, 1), worker: personShape() },
    customer: { counter: int(0, 1), customer: personShape() },
    footprint: sourceShapes(),
    wall: wallShapes(),
    lift: { wall: int(0, MOST_WALLS - 1) },
    reset: {},
    go: {},
    restock: {},
    close: {},
  },
  refusals: REFUSALS,

  deal(given) {
    const { random, difficulty, setup } = given;
    const closed = isClosed(given);
    const shop = closed ? closedShop(setup, difficulty) : { ...openShop(random, difficulty), ...setup };
    checkSetup(shop);
    const { difficulty: _level, ...fields } = shop;
    return {
      ...fields,
      wildcard: closed || 'wildcard' in setup ? shop.wildcard : newWildcard(random, shop),
      turns: 0,
      clutter: [shop.obstacles.length + shop.scissors.length, shop.blocks.length],
    };
  },

  apply(turn, move) {
    if (move.type === 'go') go(turn);
    else if (move.type === 'close') close(turn);
    else if (move.type === 'restock') {
      if (!turn.state.storeroom) return 'storeroom-empty';
      restock(turn);
    } else {
      const change = editPlan(turn.state, move);
      if (typeof change === 'string') return change;
      Object.assign(turn.state, change);
    }
  },

  moves: (state) => [
    ...planMoves(state),
    { type: 'go' },
    ...(state.storeroom ? [{ type: 'restock' } as const] : []),
    { type: 'close' },
  ],

  counts: ({ type }) => type === 'go' || type === 'restock',
  standing: ({ score, difficulty }, share) => byPoints(score, MARKS[difficulty - 1], share),
  length: (state) => ({ moves: figure(state, 'bolts'), seconds: 20 * figure(state, 'bolts') }),
  hasOpening,
});

export const snook = /* @__PURE__ */ defineRules(/* @__PURE__ */ definition());
