/** The events that a puzzle fires at its page. */
import type { Rating } from '../core/rating.js';
import type { GameRecord } from '../core/record.js';
import type { GameEvent, Move } from '../core/rules.js';

/** `end` is a move that ended the game. `assist` is a hint or untimed play being marked in the record. */
export type ChangeCause = 'start' | 'move' | 'end' | 'undo' | 'redo' | 'pause' | 'resume' | 'assist';

/** What one of the built-in buttons offers now. `perform(id)` presses it. */
export interface PuzzleAction {
  id: string;
  label: string;
  disabled: boolean;
}

/** The `detail` of each event, by the event's type. */
export interface PuzzleEventDetails {
  'puzzle-start': { puzzle: string; difficulty: number; seed: string; resumed: boolean };
  /** `attempt` counts from 1. */
  'puzzle-begin': { puzzle: string; difficulty: number; seed: string; attempt: number };
  'puzzle-move': { move: Move; events: readonly GameEvent[] };
  'puzzle-score': { score: number; delta: number; reasons: string[] };
  'puzzle-end': {
    puzzle: string;
    difficulty: number;
    seed: string;
    score: number;
    rating: Rating;
    record: GameRecord;
    /** The time that was spent playing, by the player's own device. */
    seconds: number;
    /** In a game with a target. */
    outcome?: 'won' | 'lost';
    /** In a challenge, from 0 to 3. */
    stars?: number;
  };
  'puzzle-change': {
    cause: ChangeCause;
    score: number;
    over: boolean;
    paused: boolean;
    seconds: number;
    record: GameRecord;
  };
  'puzzle-tutorial-end': { completed: boolean };
  'puzzle-error': { code: string; reason: string };
  'puzzle-actions': { actions: PuzzleAction[] };
  'puzzle-tick': { seconds: number };
  'puzzle-restart': Record<string, never>;
  'puzzle-open': { card: 'menu' | 'help' | 'lesson' | 'replay' | 'picker' | 'stats' };
  'puzzle-share': { text: string; url: string | null };
}

export type EventType = keyof PuzzleEventDetails;

export const EVENT_TYPES: readonly EventType[] = [
  'puzzle-start',
  'puzzle-begin',
  'puzzle-move',
  'puzzle-score',
  'puzzle-end',
  'puzzle-change',
  'puzzle-tutorial-end',
  'puzzle-error',
  'puzzle-actions',
  'puzzle-tick',
  'puzzle-restart',
  'puzzle-open',
  'puzzle-share',
];

/** Each event that a puzzle fires, by its type. */
export type PuzzleEventMap = { [Type in EventType]: CustomEvent<PuzzleEventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging needs an interface
  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}
