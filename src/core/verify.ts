/** Replays a record to see that it holds. It takes the rules as an argument, so an element bundles only its own. */
import { readOptions } from './define.js';
import { canonical } from './json.js';
import type { Rating } from './rating.js';
import { type Assist, type GameRecord, readRecord } from './record.js';
import { refusal } from './rules.js';
import type { GameEvent, GameState, Move, Options, Refusal, Rules } from './rules.js';
import { causeOf, demand, isObject, quote } from './shape.js';

/** The game that a leaderboard asked for. Left out, `options` means the defaults, `setup` none, and `rules` any. */
export interface Expect {
  readonly puzzle: string;
  readonly difficulty: number;
  readonly seed: string;
  readonly rules?: number;
  readonly options?: Options;
  readonly setup?: object | null;
}

export interface Verified<S extends GameState = GameState> {
  readonly ok: true;
  readonly puzzle: S['puzzle'];
  readonly rules: number;
  readonly difficulty: number;
  readonly seed: string;
  readonly options: Options;
  readonly score: number;
  readonly over: boolean;
  readonly rating: Rating;
  readonly assists: readonly Assist[];
  readonly hasSetup: boolean;
  readonly state: S;
}

/** `move` is the index of an illegal move. */
export type VerifyResult<S extends GameState = GameState> = Verified<S> | (Refusal & { readonly move?: number });

/** Lets a caller keep what a replay passes through, so that it need not play the record twice. */
export interface Witness {
  start(record: GameRecord, state: GameState): void;
  move(move: Move, state: GameState, events: readonly GameEvent[]): void;
}

/** The first field in which the record is not the expected game. */
function mismatch(rules: Rules, record: GameRecord, expect: Partial<Expect>): string | undefined {
  demand(isObject(expect), 'expect', 'be an object');
  const field = (['puzzle', 'rules', 'difficulty', 'seed'] as const).find(
    (name) => expect[name] !== undefined && expect[name] !== record[name],
  );
  if (field) return field;
  const options = canonical(readOptions(rules.options, expect.options));
  if (options !== canonical({ ...readOptions(rules.options, {}), ...record.options })) return 'options';
  return canonical(expect.setup ?? {}) === canonical(record.setup ?? {}) ? undefined : 'setup';
}

export function verifyWith(
  known: readonly Rules[],
  input: unknown,
  expect?: Partial<Expect> | null,
  witness?: Witness,
): VerifyResult {
  const read = readRecord(input);
  if (!read.ok) return read;
  const { record } = read;
  const rules = known.find(({ name }) => name === record.puzzle);
  if (!rules) {
    const names = known.map(({ name }) => name).join(', ');
    return refusal('unknown-puzzle', `The record is of the puzzle ${quote(record.puzzle)}, not of ${names}.`);
  }
  if (record.rules < 1 || record.rules > rules.version) {
    return refusal('unknown-rules', `The record has rules ${record.rules}; the newest here is ${rules.version}.`);
  }
  const expecting = expect !== undefined && expect !== null;
  try {
    const field = expecting && mismatch(rules, record, expect);
    if (field) return refusal('unexpected-game', `The record differs from the expected game in its ${field}.`);
  } catch (error) {
    return refusal('bad-expect', `In what is expected, ${causeOf(error)}`);
  }

  let state: GameState;
  try {
    state = rules.start(record);
  } catch (error) {
    return refusal('bad-record', `record.${causeOf(error)}`);
  }
  witness?.start(record, state);
  for (const [index, move] of record.moves.entries()) {
    const result = rules.play(state, move);
    if (!result.ok) return { ...refusal('illegal-move', `Move ${index} is not legal: ${result.reason}`), move: index };
    state = result.state;
    witness?.move(move, state, result.events);
  }

  const { puzzle, difficulty, seed, options, score, over } = state;
  if (score !== record.score) {
    return refusal('wrong-score', `The record claims ${record.score} points, and its moves give ${score}.`);
  }
  if (expecting && !over) return refusal('unfinished', 'The game is not finished.');
  return {
    ok: true,
    puzzle,
    rules: state.rules,
    difficulty,
    seed,
    options,
    score,
    over,
    rating: rules.rate(state),
    assists: record.assists,
    hasSetup: Object.keys(record.setup ?? {}).length > 0,
    state,
  };
}
