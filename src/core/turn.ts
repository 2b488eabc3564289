/** Playing one well-formed move: the puzzle's own rules, and round them the score, the random stream and the goal. */
import { endedByGoal, goalLeft } from './goal.js';
import { Random } from './random.js';
import { type GameEvent, type GameState, isScore, isWait, type Move, type WaitMove } from './rules.js';

/** A move being played. */
export interface Turn<S extends GameState, E extends GameEvent> {
  /** A shallow copy of the state: assign to its fields, and never change what they hold in place. */
  readonly state: { -readonly [K in keyof S]: S[K] };
  readonly random: Random;
  /** Tells what happened. A `score` event also adds its points to the state, and is dropped if it has none. */
  emit(event: E): void;
  /** Emits a cost of the game's natural end. It is taken back if the same move ends the game by its goal. */
  emitClosingCost(event: E): void;
}

/** The part of a puzzle's definition that plays moves. All but `apply` serve goals. */
export interface Mechanics<S extends GameState, M extends Move, E extends GameEvent, Code extends string> {
  /** Plays a well-formed move in a game that is not over, or returns a code, and then the turn is thrown away. */
  apply(turn: Turn<S, E>, move: M): Code | undefined;
  /** Whether a move, which made these events, counts against a goal's limit. If left out, all do but waits. */
  counts?(move: M, events: readonly E[]): boolean;
  /**
   * For a puzzle with a clock: the milliseconds until the clock next scores or makes a counted move, or `Infinity`.
   * A long wait is played in steps of this length, so that the game can end in the middle of it.
   */
  untilClockActs?(state: S): number;
  /** What happens after a goal's last counted move, unless that move has reached the target. */
  afterLastMove?(turn: Turn<S, E>): void;
}

/** The fields that end a game whose goal is met or spent, and that give a finished game its outcome. */
export function goalEnding(state: GameState): Partial<Pick<GameState, 'over' | 'outcome'>> {
  if (!state.goal || !(state.over || endedByGoal(state))) return {};
  const wanted = goalLeft(state).score;
  return wanted === undefined ? { over: true } : { over: true, outcome: wanted ? 'lost' : 'won' };
}

/** The state and events after a move, or the code of its refusal. `timed` says whether the puzzle itself takes waits. */
export function playTurn<S extends GameState, M extends Move, E extends GameEvent, Code extends string>(
  mechanics: Mechanics<S, M, E, Code>,
  timed: boolean,
  before: S,
  move: M | WaitMove,
): { state: S; events: E[] } | Code {
  let events: E[] = [];
  const closingCosts: E[] = [];
  const state: Turn<S, E>['state'] = { ...before };
  const turn: Turn<S, E> = {
    state,
    random: new Random(before.random),
    emit(event) {
      if (isScore(event)) {
        if (!event.points) return;
        state.score += event.points;
      }
      events.push(event);
    },
    emitClosingCost(event) {
      closingCosts.push(event);
      turn.emit(event);
    },
  };

  /** Plays a move, or one step of a wait, and then sees whether the goal ends the game. */
  function step(part: M | WaitMove): Code | undefined {
    const earlier = events.length;
    const code = timed || !isWait(part) ? mechanics.apply(turn, part as M) : undefined;
    if (code || !state.spent) return code;

    const counted = mechanics.counts?.(part as M, events.slice(earlier)) ?? !isWait(part);
    const ms = isWait(part) && state.goal?.seconds ? part.ms : 0;
    state.spent = { moves: state.spent.moves + Number(counted), ms: state.spent.ms + ms };
    const left = goalLeft(state);
    if (left.moves === 0 && left.score !== 0 && !state.over) mechanics.afterLastMove?.(turn);

    const score = closingCosts.filter(isScore).reduce((total, { points }) => total - points, state.score as number);
    if (closingCosts.length && endedByGoal({ ...state, score })) {
      state.score = score;
      events = events.filter((event) => !closingCosts.includes(event));
    }
    Object.assign(state, goalEnding(state));
  }

  if (before.goal && isWait(move)) {
    let rest = move.ms;
    do {
      const ms = Math.min(rest, goalLeft(state).ms ?? rest, mechanics.untilClockActs?.(state) ?? rest);
      step({ type: 'wait', ms });
      rest -= ms;
    } while (rest && !state.over);
  } else {
    const code = step(move);
    if (code) return code;
  }
  state.random = turn.random.state;
  return { state, events };
}
