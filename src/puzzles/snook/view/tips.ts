/** The things in Snook that may be new to a player. */
import { present } from '../../../kit/index.js';
import { moodOf } from '../rules/cloth.js';
import type { SnookState } from '../rules/state.js';
import { hasPlan } from './spots.js';

/** Tips wait for the start of a turn, so that none hides the prompt while a plan is being made. */
export const tips = (state: SnookState): string[] =>
  hasPlan(state) || !state.turns
    ? []
    : present({
        cookie: state.cookie,
        restless: state.customers.some((each) => moodOf(each) !== 'smiling'),
        scissors: state.scissors.length,
        block: state.blocks.length,
        obstacle: state.obstacles.length,
        spool: state.benches.some(({ spool }) => spool),
        wildcard: state.wildcard,
        closing: !state.storeroom,
        black: [...state.shelf, ...state.hangers].some((thing) => thing?.color === 'black'),
      });
