/** A record being watched. */
import { clamp } from '../../core/lists.js';
import type { Playbook } from '../../core/playbook.js';
import { replayRecord } from '../../core/replay.js';
import { type GameEvent, type GameState, isWait, type Move, refusal } from '../../core/rules.js';
import type { Change } from '../../engine/changes.js';
import { endsAction } from '../../engine/game.js';
import type { Scene } from '../../engine/scene.js';

/** A state is kept after every so many moves, so that seeking costs little however long the record is. */
const INTERVAL = 20;
const SPEEDS = [1, 2, 4, 0.5];
/** How long the replay rests before its first move, in milliseconds. */
const LEAD_IN = 300;

export interface ReplayRequest {
  /** It must hold. */
  readonly record: unknown;
  /** Whether it starts to play at once. */
  readonly play?: boolean;
  /** The key of the message that names it, if that is not `replay`. */
  readonly title?: string;
}

export class ReplayScene implements Scene {
  readonly name = 'replay';
  readonly live = false;
  readonly title: string;
  moves: readonly Move[] = [];
  /** How many moves have been shown. */
  position = 0;
  state: GameState;
  speed = 1;
  dueAt?: number;
  readonly #playbook: Playbook;
  readonly #keptStates: GameState[] = [];
  readonly #playsAtOnce: boolean;

  constructor(playbook: Playbook, { record, play = false, title = 'replay' }: ReplayRequest) {
    let count = 0;
    replayRecord([playbook.rules], record, {
      start: (read, state) => {
        this.moves = read.moves;
        this.#keptStates.push(state);
      },
      move: (_move, state) => ++count % INTERVAL || this.#keptStates.push(state),
    });
    this.#playbook = playbook;
    this.#playsAtOnce = play;
    this.title = title;
    this.state = this.#keptStates[0];
  }

  play(): Change[] {
    return [{ type: 'refused', refusal: refusal('replaying', 'A replay is on show.') }];
  }

  steer(action: string, now: number, value: number = 0): Change[] {
    switch (action) {
      case 'open':
        if (this.#playsAtOnce) this.#start(now);
        return [{ type: 'notice', notice: 'replay-began', count: this.moves.length }];
      case 'play':
        return this.#start(now);
      case 'seek':
        return this.#seek(value);
      case 'tick':
        return now >= (this.dueAt ?? Infinity) ? this.#step(now) : [];
      case 'speed':
        this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
        return [];
      default:
        this.dueAt = undefined;
        return action === 'step' ? this.#step(now) : [];
    }
  }

  /** From its end, it starts again. */
  #start(now: number): Change[] {
    const changes = this.position === this.moves.length ? this.#seek(0) : [];
    if (this.moves.length) this.dueAt = now + LEAD_IN / this.speed;
    return changes;
  }

  #seek(wanted: number): Change[] {
    const position = clamp(wanted, 0, this.moves.length);
    const kept = Math.floor(position / INTERVAL);
    this.state = this.#keptStates[kept];
    for (const move of this.moves.slice(kept * INTERVAL, position)) {
      const result = this.#playbook.rules.play(this.state, move);
      if (result.ok) this.state = result.state;
    }
    this.position = position;
    this.dueAt = undefined;
    return [{ type: 'replaced', state: this.state }];
  }

  /** Shows the next move, if there is one. */
  #step(now: number): Change[] {
    const before = this.state;
    const move = this.moves[this.position];
    const result = this.#playbook.rules.play(before, move);
    if (!result.ok) return [];
    const { state: after, events } = result;
    this.state = after;
    const isLast = ++this.position === this.moves.length;
    if (this.dueAt !== undefined) this.dueAt = isLast ? undefined : now + this.#dwell(move, events) / this.speed;
    const moved: Change = { type: 'moved', by: 'scene', move, events, before, after };
    return isLast ? [moved, { type: 'notice', notice: 'replay-over' }] : [moved];
  }

  /** A replay dwells longest on the moves that end an action. */
  #dwell(move: Move, events: readonly GameEvent[]): number {
    if (endsAction(this.#playbook, move, events)) return 600;
    return isWait(move) ? Math.min(move.ms, 200) : 140;
  }
}
