/** One game in play: its state, its record, and what undo and redo can return to. It knows nothing of the page. */
import { byteLength } from '../../core/json.js';
import { MAX_BYTES, MAX_MOVES } from '../../core/limits.js';
import { type Assist, ASSISTS, FORMAT, type GameRecord, TOO_LARGE, TOO_MANY_MOVES } from '../../core/record.js';
import { type GameEvent, type GameState, isScore, isWait, type Move, type PlayResult } from '../../core/rules.js';
import { verifyWith, type VerifyResult } from '../../core/verify.js';
import type { Puzzle } from '../puzzle.js';

/** The moves so far, newest first. Sharing its tail makes a move, an undo and a snapshot cheap in a game of any length. */
interface Log {
  readonly json: string;
  /** The milliseconds, if the move is a wait. */
  readonly wait?: number;
  readonly earlier?: Log;
  readonly count: number;
  readonly bytes: number;
}

interface Moment {
  readonly state: GameState;
  readonly log?: Log;
  /** Points by reason. */
  readonly totals: Readonly<Record<string, number>>;
}

/** Hosts are handed the state itself, so it must be safe from them. What an earlier state shared is frozen already. */
function freeze<T>(value: T): T {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}

function logged(log: Log | undefined, move: Move): Log {
  const wait = isWait(move) ? Math.min(move.ms + (log?.wait ?? 0), Number.MAX_SAFE_INTEGER) : undefined;
  const earlier = wait !== undefined && log?.wait !== undefined ? log.earlier : log;
  const json = JSON.stringify(wait === undefined ? move : { type: 'wait', ms: wait });
  return { json, wait, earlier, count: (earlier?.count ?? 0) + 1, bytes: (earlier?.bytes ?? 0) + json.length + 1 };
}

export const endsAction = (puzzle: Puzzle, move: Move, events: readonly GameEvent[]): boolean =>
  puzzle.endsAction?.(move, events) ?? (!isWait(move) || events.length > 0);

export class Game {
  readonly setup?: object;
  readonly assists = new Set<Assist>();
  /** Until an action has made something happen, which planning does not, the player is shown where to press. */
  fresh = true;
  readonly #puzzle: Puzzle;
  /** What is left of the size limit for the moves. */
  readonly #room: number;
  #now: Moment;
  /** Where the action now being made began. */
  #begun: Moment;
  readonly #past: Moment[] = [];
  #future: Moment[] = [];

  constructor(puzzle: Puzzle, state: GameState, setup?: object) {
    this.#puzzle = puzzle;
    this.setup = setup;
    this.#now = this.#begun = { state: freeze(state), totals: {} };
    // The margin is for the assists and the score's digits.
    this.#room = MAX_BYTES - byteLength(this.snapshot()()) - 64;
  }

  /** Replays a record. There is a game only if it holds. */
  static from(puzzle: Puzzle, input: unknown): { result: VerifyResult; game?: Game } {
    let game: Game | undefined;
    const result = verifyWith([puzzle.rules], input, null, {
      start(record, state) {
        game = new Game(puzzle, state, record.setup);
        for (const assist of record.assists) game.assists.add(assist);
      },
      move: (move, state, events) => game && game.#advance(move, logged(game.#now.log, move), state, events, false),
    });
    return { result, game: result.ok ? game : undefined };
  }

  get state(): GameState {
    return this.#now.state;
  }

  get totals(): Moment['totals'] {
    return this.#now.totals;
  }

  /** Whether the player has done more than let the clock run. */
  get begun(): boolean {
    const { log } = this.#now;
    return !!log && (log.count > 1 || log.wait === undefined || this.canUndo);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** `joins` makes the move part of the action before it, so that one undo takes back both. */
  play(move: Move, joins: boolean = false): PlayResult {
    const result = this.#puzzle.rules.play(this.state, move);
    if (!result.ok) return result;
    const log = logged(this.#now.log, move);
    if (log.count > MAX_MOVES) return TOO_MANY_MOVES;
    if (log.bytes > this.#room) return TOO_LARGE;
    this.#advance(move, log, result.state, result.events, joins);
    return freeze(result);
  }

  undo(): boolean {
    return this.#travel(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#travel(this.#future, this.#past);
  }

  /** The record's JSON as it is now, written only if and when it is asked for. */
  snapshot(): () => string {
    const { state, log } = this.#now;
    const { puzzle, rules, difficulty, seed, options, score } = state;
    const assists = ASSISTS.filter((assist) => this.assists.has(assist));
    const head = { format: FORMAT, puzzle, rules, difficulty, seed, options, setup: this.setup, assists };
    return () => {
      const moves: string[] = [];
      for (let entry = log; entry; entry = entry.earlier) moves.push(entry.json);
      return `${JSON.stringify(head satisfies Partial<GameRecord>).slice(0, -1)},"moves":[${moves.reverse()}],"score":${score}}`;
    };
  }

  #advance(move: Move, log: Log, state: GameState, events: readonly GameEvent[], joins: boolean): void {
    const totals = { ...this.#now.totals };
    for (const { reason, points } of events.filter(isScore)) totals[reason] = (totals[reason] ?? 0) + points;
    const between = this.#begun === this.#now;
    this.#now = { state: freeze(state), log, totals };
    const ends = state.over || endsAction(this.#puzzle, move, events);
    if (ends || !isWait(move)) this.#future = [];
    if (!ends) return;
    if (events.length) this.fresh = false;
    if (!joins || !between) this.#past.push(this.#begun);
    this.#begun = this.#now;
  }

  #travel(from: Moment[], to: Moment[]): boolean {
    const moment = from.pop();
    if (!moment) return false;
    to.push(this.#begun);
    this.#now = this.#begun = moment;
    this.assists.add('undo');
    return true;
  }
}
