/** `shoal-puzzles/core`: the rules of every puzzle, and `verify`. It uses no DOM, no clock and no `Math.random`. */
import { copyJson } from '../core/json.js';
import { PUZZLES } from '../puzzles/all/list.js';
import type { GameState } from '../core/rules.js';
import { demand } from '../core/shape.js';
import { type Expect, type VerifyResult, verifyWith } from '../core/verify.js';

export * from '../puzzles/all/rules.js';

export { dailySeed } from '../core/daily.js';
export type { Challenge } from '../core/challenge.js';
export type { Goal } from '../core/goal.js';
export type { Rating, Standing } from '../core/rating.js';
export type { Assist, GameRecord } from '../core/record.js';
export type { GameEvent, GameState, Move, PlayResult, Refusal, Rules, ScoreEvent, Settings } from '../core/rules.js';
export type { Expect, Verified, VerifyResult } from '../core/verify.js';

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
