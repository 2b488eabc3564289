/** Replays a record to see that it holds. It takes the rules as an argument, so an element bundles only its own. */
import type { Goal } from './goal.js';
import { MAX_CLOCK_EVENTS } from './limits.js';
import type { Rating } from './rating.js';
import { type Assist, type GameRecord, readRecord } from './record.js';
import { isWait, refusal } from './rules.js';
import type { GameEvent, GameState, Move, Options, Refusal, Rules } from './rules.js';
import { causeOf, quote } from './shape.js';

/** What a record that holds has in it. */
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

/** What a record holds, or why it is refused. `move` is the index of an illegal move. */
export type VerifyResult<S extends GameState = GameState> = Verified<S> | (Refusal & { readonly move?: number });

/** Lets a caller keep what a replay passes through, so that it need not play the record twice. */
export interface Witness {
  start(record: GameRecord, state: GameState): void;
  move(move: Move, state: GameState, events: readonly GameEvent[]): void;
}

/** A record that has been read and dealt, and not yet played. */
export interface Dealt {
  readonly ok: true;
  readonly rules: Rules;
  readonly record: GameRecord;
  readonly state: GameState;
}

/** A seed that a program has changed on the way may look much the same, but it deals another game. */
export function seedNote(seed: unknown): string {
  if (typeof seed !== 'string') return '';
  if (seed.includes('\ufffd')) return ' The seed has a character that could not be read. Save the record as UTF-8.';
  if (seed === seed.normalize()) return '';
  return ' The seed has a decomposed accent (Unicode NFD), so a program may have changed it, and with it the deal.';
}

export function dealRecord(known: readonly Rules[], input: unknown): Dealt | Refusal {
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
  try {
    return { ok: true, rules: rules.at(record.rules), record, state: rules.start(record) };
  } catch (error) {
    return refusal('bad-record', `record.${causeOf(error)}`);
  }
}

export function playRecord({ rules, record, state }: Dealt, witness?: Witness): VerifyResult {
  const note = seedNote(record.seed);
  let clockEvents = 0;
  witness?.start(record, state);
  for (const [index, move] of record.moves.entries()) {
    const result = rules.play(state, move);
    if (!result.ok) {
      return { ...refusal('illegal-move', `Move ${index} is not legal: ${result.reason}${note}`), move: index };
    }
    if (isWait(move)) clockEvents += result.events.length;
    if (clockEvents > MAX_CLOCK_EVENTS) return refusal('too-many-moves', "A record's waits may cause 30,000 events.");
    state = result.state;
    witness?.move(move, state, result.events);
  }

  const { puzzle, difficulty, seed, options, score, over, goal, outcome } = state;
  if (score !== record.score) {
    return refusal('wrong-score', `The record claims ${record.score} points, and its moves give ${score}.${note}`);
  }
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

/** Replays any record of the known puzzles, finished or not, with no expectation. It never throws. */
export function replayRecord(known: readonly Rules[], input: unknown, witness?: Witness): VerifyResult {
  const dealt = dealRecord(known, input);
  return dealt.ok ? playRecord(dealt, witness) : dealt;
}
