/** Holds a record against what a host expects. What the host has not allowed is refused. */
import { continuesRecord } from './continues.js';
import { checkExpect, type Expect, mismatch } from './expect.js';
import { type Dealt, dealRecord, playRecord, replayRecord, seedNote, type VerifyResult } from './replay.js';
import { type Refusal, refusal, type Rules } from './rules.js';
import { causeOf, demand } from './shape.js';

/** What a server needs to judge records. Each function takes a record or its JSON text, and never throws. */
export interface Verifier {
  /**
   * Accepts only a finished game that is as expected. Whatever `expect` leaves out must be the default: no setup, no
   * goal, no assist, and the default options.
   */
  readonly verify: (record: unknown, expect?: Expect | null) => VerifyResult;
  /** Replays any record and says what it holds. Do not rank by it: the record may bring an easy position of its own. */
  readonly inspect: (record: unknown) => VerifyResult;
  /** Whether both records hold, and `later` is `earlier` played on, or just the same. */
  readonly continues: (earlier: unknown, later: unknown) => boolean;
}

const badExpect = (error: unknown): Refusal => refusal('bad-expect', `In what is expected, ${causeOf(error)}`);

/** Why a record is not of the expected game, if it is not. Nothing has been replayed yet. */
function refuseGame(dealt: Dealt, expect: Expect): Refusal | undefined {
  const { record } = dealt;
  let field: string | undefined;
  try {
    field = mismatch(dealt, expect);
  } catch (error) {
    return badExpect(error);
  }
  if (field) {
    const note = field === 'seed' ? seedNote(record.seed) || seedNote(expect.seed) : '';
    return refusal('unexpected-game', `The record differs from the expected game in its ${field}.${note}`);
  }
  const barred = record.assists.find((assist) => !expect.allowAssists?.includes(assist));
  return barred && refusal('assisted', `The game was played with the assist "${barred}", which is not allowed.`);
}

function verifyRecord(known: readonly Rules[], input: unknown, expect: Expect): VerifyResult {
  try {
    checkExpect(expect);
  } catch (error) {
    return badExpect(error);
  }
  const dealt = dealRecord(known, input);
  if (!dealt.ok) return dealt;
  const result = refuseGame(dealt, expect) ?? playRecord(dealt);
  return result.ok && !result.over ? refusal('unfinished', 'The game is not finished.') : result;
}

/** Makes `verify`, `inspect` and `continues` for these puzzles, each of which comes from `defineRules`. */
export function createVerifier(...known: readonly Rules[]): Verifier {
  demand(known.length, 'createVerifier', 'be given the rules of a puzzle');
  known.forEach((rules, index) => {
    demand(typeof rules?.play === 'function', `Argument ${index + 1} of createVerifier`, 'come from defineRules');
    const first = known.find(({ name }) => name === rules.name);
    demand(first === rules, `The name ${rules.name}`, 'belong to one puzzle only');
  });
  return {
    verify: (record, expect) => verifyRecord(known, record, expect ?? {}),
    inspect: (record) => replayRecord(known, record),
    continues: (earlier, later) => continuesRecord(known, earlier, later),
  };
}
