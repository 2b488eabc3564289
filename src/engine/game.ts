/** One game in play: its state, its record, and what undo and redo can return to. It knows nothing of the page. */
import { byteLength } from '../core/json.js';
import { MAX_BYTES, MAX_MOVES } from '../core/limits.js';
import { type Assist, ASSISTS, FORMAT, type GameRecord, TOO_LARGE, TOO_MANY_MOVES } from '../core/record.js';
import { replayRecord, type VerifyResult } from '../core/replay.js';
import { type GameEvent, type GameState, isWait, type Move, type PlayResult, type Settings } from '../core/rules.js';
import type { Playbook } from '../core/playbook.js';

/** The moves so far, newest first. Sharing its tail makes a move, an undo and a copy cheap in a game of any length. */
interface Log {
  readonly json: string;
  /** The milliseconds, if the move is a wait. */
  readonly wait?: number;
  readonly earlier?: Log;
  readonly count: number;
  readonly bytes: number;
}

/** A point in the game that undo or redo can return to. */
interface Moment {
  readonly state: GameState;
  readonly log?: Log;
}

/** Hosts are handed the state itself, so it must be safe from them. What an earlier state shared is frozen already. */
function freeze<T>(value: T): T {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}

/** Adds a move to the log. Waits that follow each other become one, so a record does not grow with every tick. */
function logged(log: Log | undefined, move: Move): Log {
  const wait = isWait(move) ? Math.min(move.ms + (log?.wait ?? 0), Number.MAX_SAFE_INTEGER) : undefined;
  const earlier = wait !== undefined && log?.wait !== undefined ? log.earlier : log;
  const json = JSON.stringify(wait === undefined ? move : { type: 'wait', ms: wait });
  return { json, wait, earlier, count: (earlier?.count ?? 0) + 1, bytes: (earlier?.bytes ?? 0) + json.length + 1 };
}

export const endsAction = (playbook: Playbook, move: Move, events: readonly GameEvent[]): boolean =>
  playbook.endsAction?.(move, events) ?? (!isWait(move) || events.length > 0);

export class Game {
  readonly setup?: object;
  readonly assists = new Set<Assist>();
  /** Until an action has made something happen, which planning does not, the player is shown where to press. */
  fresh = true;
  /** The milliseconds that have been spent playing it. They are no part of the record. */
  played = 0;
  readonly #playbook: Playbook;
  /** What is left of the size limit for the moves. */
  readonly #room: number;
  #now: Moment;
  /** Where the action now being made began. */
  #actionStart: Moment;
  readonly #past: Moment[] = [];
  #future: Moment[] = [];

  constructor(playbook: Playbook, state: GameState, setup?: object) {
    this.#playbook = playbook;
    this.setup = setup;
    this.#now = this.#actionStart = { state: freeze(state) };
    // The margin is for the assists and the score's digits.
    this.#room = MAX_BYTES - byteLength(this.record()()) - 64;
  }

  /** Replays a record. There is a game only if it holds. */
  static from(playbook: Playbook, input: unknown): { result: VerifyResult; game?: Game } {
    let game: Game | undefined;
    const result = replayRecord([playbook.rules], input, {
      start(record, state) {
        game = new Game(playbook, state, record.setup);
        for (const assist of record.assists) game.assists.add(assist);
      },
      move: (move, state, events) => game && game.#advance(move, logged(game.#now.log, move), state, events, false),
    });
    return { result, game: result.ok ? game : undefined };
  }

  get state(): GameState {
    return this.#now.state;
  }

  /** The settings that deal this very game. */
  get deal(): Settings {
    const { rules, difficulty, seed, options, goal } = this.state;
    return { rules, difficulty, seed, options, goal, setup: this.setup };
  }

  get moveCount(): number {
    return this.#now.log?.count ?? 0;
  }

  /** A finished game is further than any that is not, and otherwise the one with more moves is. */
  isFurtherThan(other: Game): boolean {
    return this.state.over === other.state.over ? this.moveCount > other.moveCount : this.state.over;
  }

  /** Whether this game is an earlier one of the same deal, played on. */
  continues(earlier: Game): boolean {
    let theirs = earlier.#now.log;
    let ours = this.#now.log;
    while (ours && ours.count > earlier.moveCount) ours = ours.earlier;
    // The earlier game's last wait may have grown since.
    if (theirs?.wait !== undefined && (ours?.wait ?? -1) >= theirs.wait) {
      theirs = theirs.earlier;
      ours = ours?.earlier;
    }
    for (; theirs; theirs = theirs.earlier, ours = ours?.earlier) if (theirs.json !== ours?.json) return false;
    return true;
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
    const result = this.#playbook.rules.play(this.state, move);
    if (!result.ok) return result;
    const log = logged(this.#now.log, move);
    if (log.count > MAX_MOVES) return TOO_MANY_MOVES;
    if (log.bytes > this.#room) return TOO_LARGE;
    this.#advance(move, log, result.state, result.events, joins);
    return freeze(result);
  }

  undo(): boolean {
    return this.#returnTo(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#returnTo(this.#future, this.#past);
  }

  /** The record's JSON as it is now, written only if and when it is asked for. */
  record(): () => string {
    const { state, log } = this.#now;
    const { puzzle, rules, difficulty, seed, options, goal, score } = state;
    const assists = ASSISTS.filter((assist) => this.assists.has(assist));
    const head = { format: FORMAT, puzzle, rules, difficulty, seed, options, setup: this.setup, goal, assists };
    return () => {
      const moves: string[] = [];
      for (let entry = log; entry; entry = entry.earlier) moves.push(entry.json);
      return `${JSON.stringify(head satisfies Partial<GameRecord>).slice(0, -1)},"moves":[${moves.reverse()}],"score":${score}}`;
    };
  }

  #advance(move: Move, log: Log, state: GameState, events: readonly GameEvent[], joins: boolean): void {
    const betweenActions = this.#actionStart === this.#now;
    this.#now = { state: freeze(state), log };
    const ends = state.over || endsAction(this.#playbook, move, events);
    if (ends || !isWait(move)) this.#future = [];
    if (!ends) return;
    if (events.length) this.fresh = false;
    if (!joins || !betweenActions) this.#past.push(this.#actionStart);
    this.#actionStart = this.#now;
  }

  /** Goes to the newest moment of one list, and adds the present one to the other. */
  #returnTo(from: Moment[], to: Moment[]): boolean {
    const moment = from.pop();
    if (!moment) return false;
    to.push(this.#actionStart);
    this.#now = this.#actionStart = moment;
    this.assists.add('undo');
    return true;
  }
}
