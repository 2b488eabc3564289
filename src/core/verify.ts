/** Replays a record to see that it holds. It takes the rules as an argument, so an element bundles only its own. */
import { checkExpect, dealMismatch, type Expect, nameMismatch } from './expect.js';
import type { Goal } from './goal.js';
import type { Rating } from './rating.js';
import { type Assist, formatOf, type GameRecord, readRecord } from './record.js';
import { refusal } from './rules.js';
import type { GameEvent, GameState, Move, Options, Refusal, Rules } from './rules.js';
import { causeOf, quote } from './shape.js';

export type { Expect } from './expect.js';

export interface Verified<S extends GameState = GameState> {
  readonly ok: true;
  readonly puzzle: S['puzzle'];
  readonly rules: number;
  readonly difficulty: number;
  readonly seed: string;
  readonly options: Options;
  readonly score: number;
  readonly over: boolean;
  readonly goal?: Goal;
  /** How a finished game with a target ended. */
  readonly outcome?: 'won' | 'lost';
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

const badExpect = (error: unknown): Refusal => refusal('bad-expect', `In what is expected, ${causeOf(error)}`);

const unexpected = (field: string, note = ''): Refusal =>
  refusal('unexpected-game', `The record differs from the expected game in its ${field}.${note}`);

/** A seed that a program has changed on the way may look much the same, but it deals another game. */
function seedNote(seed: unknown): string {
  if (typeof seed !== 'string') return '';
  if (seed.includes('\ufffd')) return ' The seed has a character that could not be read. Save the record as UTF-8.';
  return seed === seed.normalize()
    ? ''
    : ' The seed has a decomposed accent (Unicode NFD), so a program may have changed it, and with it the deal.';
}

/** The first position of a record's game, unless it cannot be dealt or is not what is expected. */
function dealExpected(rules: Rules, record: GameRecord, expect?: Partial<Expect> | null): GameState | Refusal {
  const name = expect && nameMismatch(record, expect);
  if (name) return unexpected(name, name === 'seed' ? seedNote(record.seed) || seedNote(expect.seed) : '');
  let state: GameState;
  try {
    state = rules.start(record);
  } catch (error) {
    return refusal('bad-record', `record.${causeOf(error)}`);
  }
  if (record.format < formatOf(rules, record)) {
    return refusal('bad-record', 'record.format must be 2 for a game with this goal, setup or options');
  }
  if (!expect) return state;
  try {
    const field = dealMismatch(rules, record, state, expect);
    if (field) return unexpected(field);
  } catch (error) {
    return badExpect(error);
  }
  const barred = record.assists.find((assist) => expect.allowAssists?.includes(assist) === false);
  return barred ? refusal('assisted', `The game was played with the assist "${barred}", which is not allowed.`) : state;
}

export function verifyWith(
  known: readonly Rules[],
  input: unknown,
  expect?: Partial<Expect> | null,
  witness?: Witness,
): VerifyResult {
  try {
    if (expect !== undefined && expect !== null) checkExpect(expect);
  } catch (error) {
    return badExpect(error);
  }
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
  const dealt = dealExpected(rules, record, expect);
  if ('ok' in dealt) return dealt;

  let state = dealt;
  const note = seedNote(record.seed);
  witness?.start(record, state);
  for (const [index, move] of record.moves.entries()) {
    const result = rules.play(state, move);
    if (!result.ok)
      return { ...refusal('illegal-move', `Move ${index} is not legal: ${result.reason}${note}`), move: index };
    state = result.state;
    witness?.move(move, state, result.events);
  }

  const { puzzle, difficulty, seed, options, score, over, goal, outcome } = state;
  if (score !== record.score) {
    return refusal('wrong-score', `The record claims ${record.score} points, and its moves give ${score}.${note}`);
  }
  if (expect && !over) return refusal('unfinished', 'The game is not finished.');
  return {
    ok: true,
    puzzle,
    rules: state.rules,
    difficulty,
    seed,
    options,
    score,
    over,
    ...(goal && { goal }),
    ...(outcome && { outcome }),
    rating: rules.rate(state),
    assists: record.assists,
    hasSetup: Object.keys(record.setup ?? {}).length > 0,
    state,
  };
}
