/** `shoal-puzzles/core`: the rules of every puzzle, and `verify`. It uses no DOM, no clock and no `Math.random`. */
import { copyJson } from './json.js';
import { PUZZLES } from './puzzles.js';
import type { GameState } from './rules.js';
import { demand } from './shape.js';
import { type Expect, type VerifyResult, verifyWith } from './verify.js';

export { mackerel } from './mackerel/rules.js';
export type { MackerelEvent, MackerelMove, MackerelState } from './mackerel/state.js';
export { mullet } from './mullet/rules.js';
export type { MulletEvent, MulletMove, MulletState } from './mullet/state.js';
export { marlin } from './marlin/rules.js';
export type { MarlinEvent, MarlinMove, MarlinState } from './marlin/state.js';
export { mako } from './mako/rules.js';
export type { MakoEvent, MakoMove, MakoState } from './mako/state.js';
export { snook } from './snook/rules.js';
export type { SnookEvent, SnookMove, SnookState } from './snook/state.js';

export { dailySeed } from './daily.js';
export type { Challenge } from './challenge.js';
export type { Goal } from './goal.js';
export type { Rating, Standing } from './rating.js';
export type { Assist, GameRecord } from './record.js';
export type { GameEvent, GameState, Move, PlayResult, Refusal, Rules, ScoreEvent, Settings } from './rules.js';
export type { Expect, Verified, VerifyResult } from './verify.js';

/**
 * Replays a record, or its JSON text, and tells whether it holds. It never throws. With `expect`, it also refuses a
 * record of any other game, and one that is unfinished.
 */
export const verify = (record: unknown, expect?: Expect): VerifyResult => verifyWith(PUZZLES, record, expect);

/** The `setup` that deals a state's position again, at the same level and with the same options. */
export function toSetup(state: GameState): object {
  const fields = PUZZLES.find(({ name }) => name === state?.puzzle)?.setupFields;
  demand(fields, 'state', 'be the state of a game');
  return copyJson(Object.fromEntries(Object.entries(state).filter(([field]) => fields.includes(field))));
}
