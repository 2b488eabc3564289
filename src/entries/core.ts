/** `shoal-puzzles/core`: the rules of every puzzle, and `verify`. It uses no DOM, no clock and no `Math.random`. */
import { copyJson } from '../core/json.js';
import { PUZZLES } from '../puzzles/all/list.js';
import type { Expect } from '../core/expect.js';
import type { VerifyResult } from '../core/replay.js';
import type { GameState } from '../core/rules.js';
import { demand } from '../core/shape.js';
import { createVerifier } from '../core/verify.js';

export * from '../puzzles/all/rules.js';

export { dailySeed } from '../core/daily.js';
export type { Challenge, DailyChallenge } from '../core/challenge.js';
export type { Goal } from '../core/goal.js';
export type { Rating, Standing } from '../core/rating.js';
export type { Assist, GameRecord } from '../core/record.js';
export type { GameEvent, GameState, Move, PlayResult, Refusal, Rules, ScoreEvent, Settings } from '../core/rules.js';
export type { Expect } from '../core/expect.js';
export type { Verified, VerifyResult } from '../core/replay.js';

const verifier = /* @__PURE__ */ createVerifier(...PUZZLES);

/**
 * Replays a record, or its JSON text, and accepts only a finished game that is as expected. Whatever `expect` leaves
 * out must be the default: no setup, no goal, no assist, and the default options. It never throws.
 */
export const verify = (record: unknown, expect?: Expect | null): VerifyResult => verifier.verify(record, expect);

/** Replays any record and says what it holds. Do not rank by it: the record may bring an easy position of its own. */
export const inspect = (record: unknown): VerifyResult => verifier.inspect(record);

/** Whether both records hold, and `later` is `earlier` played on, or just the same. */
export const continues = (earlier: unknown, later: unknown): boolean => verifier.continues(earlier, later);

/** The `setup` that deals a state's position again, at the same level and with the same options. */
export function toSetup(state: GameState): object {
  const fields = PUZZLES.find(({ name }) => name === state?.puzzle)?.at(state.rules).setupFields;
  demand(fields, 'state', 'be the state of a game');
  return copyJson(Object.fromEntries(Object.entries(state).filter(([field]) => fields.includes(field))));
}
