/** A record being watched. Each change gives a new value. */
import { clamp } from '../core/lists.js';
import type { Playbook } from '../core/playbook.js';
import { type GameEvent, type GameState, isWait, type Move, type Rules } from '../core/rules.js';
import { type VerifyResult, replayRecord } from '../core/replay.js';
import { endsAction } from './game.js';

/** A state is kept after every so many moves, so that seeking costs little however long the record is. */
const INTERVAL = 20;
const SPEEDS = [1, 2, 4, 0.5];
/** How long the replay rests before its first move, in milliseconds. */
const LEAD_IN = 300;

export interface Replay {
  readonly moves: readonly Move[];
  readonly keptStates: readonly GameState[];
  /** How many moves have been shown. */
  readonly position: number;
  readonly state: GameState;
  readonly speed: number;
  /** When the next move is due, while it plays. */
  readonly dueAt?: number;
}

/** There is a replay only if the record holds. */
export function readReplay(rules: Rules, input: unknown): { result: VerifyResult; replay?: Replay } {
  const keptStates: GameState[] = [];
  let moves: readonly Move[] = [];
  let count = 0;
  const result = replayRecord([rules], input, {
    start(record, state) {
      moves = record.moves;
      keptStates.push(state);
    },
    move: (_move, state) => ++count % INTERVAL || keptStates.push(state),
  });
  return { result, replay: result.ok ? { moves, keptStates, position: 0, state: keptStates[0], speed: 1 } : undefined };
}

export const paused = (replay: Replay): Replay => ({ ...replay, dueAt: undefined });

export const playing = (replay: Replay, now: number): Replay =>
  replay.moves.length ? { ...replay, dueAt: now + LEAD_IN / replay.speed } : replay;

export const atNextSpeed = (replay: Replay): Replay => ({
  ...replay,
  speed: SPEEDS[(SPEEDS.indexOf(replay.speed) + 1) % SPEEDS.length],
});

export function seek(rules: Rules, replay: Replay, wanted: number): Replay {
  const position = clamp(wanted, 0, replay.moves.length);
  const kept = Math.floor(position / INTERVAL);
  let state = replay.keptStates[kept];
  for (const move of replay.moves.slice(kept * INTERVAL, position)) {
    const result = rules.play(state, move);
    if (result.ok) state = result.state;
  }
  return { ...paused(replay), position, state };
}

/** Shows the next move, if there is one. A replay that is playing dwells longest on the moves that end an action. */
export function stepForward(
  playbook: Playbook,
  replay: Replay,
  now: number,
): { replay: Replay; move: Move; events: readonly GameEvent[] } | undefined {
  const move = replay.moves[replay.position];
  const result = playbook.rules.play(replay.state, move);
  if (!result.ok) return undefined;
  const { state, events } = result;
  const position = replay.position + 1;
  const dwell = endsAction(playbook, move, events) ? 600 : isWait(move) ? Math.min(move.ms, 200) : 140;
  const goesOn = replay.dueAt !== undefined && position < replay.moves.length;
  return {
    replay: { ...replay, position, state, dueAt: goesOn ? now + dwell / replay.speed : undefined },
    move,
    events,
  };
}
