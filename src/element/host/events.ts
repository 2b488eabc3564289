/** The events that a puzzle fires at its page. */
import type { Rating } from '../../core/rating.js';
import type { GameRecord } from '../../core/record.js';
import type { GameEvent, Move } from '../../core/rules.js';

/** `end` is a move that ended the game. `assist` is a hint or untimed play being marked in the record. */
export type ChangeCause = 'start' | 'move' | 'end' | 'undo' | 'redo' | 'pause' | 'resume' | 'assist';

export interface PuzzleEventDetails {
  'puzzle-start': { puzzle: string; difficulty: number; seed: string; resumed: boolean };
  'puzzle-move': { move: Move; events: readonly GameEvent[] };
  'puzzle-score': { score: number; delta: number; reasons: string[] };
  'puzzle-end': { puzzle: string; difficulty: number; seed: string; score: number; rating: Rating; record: GameRecord };
  'puzzle-change': { cause: ChangeCause; score: number; over: boolean; paused: boolean; record: GameRecord };
  'puzzle-tutorial-end': { completed: boolean };
  'puzzle-error': { code: string; reason: string };
}

export const EVENT_TYPES: readonly (keyof PuzzleEventDetails)[] = [
  'puzzle-start',
  'puzzle-move',
  'puzzle-score',
  'puzzle-end',
  'puzzle-change',
  'puzzle-tutorial-end',
  'puzzle-error',
];

export type PuzzleEventMap = { [Type in keyof PuzzleEventDetails]: CustomEvent<PuzzleEventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging needs an interface
  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}

type Fire = <Type extends keyof PuzzleEventDetails>(type: Type, detail: PuzzleEventDetails[Type]) => void;

/** Fires events in the order that things happened, even when a listener makes a move of its own. */
export class Herald {
  readonly #host: HTMLElement;
  readonly #queue: Event[] = [];
  #busy = false;
  /** Until the first batch, the page may not be listening yet. */
  #open = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Every event of a batch is made before the first is fired, so no listener can change what a later one says. */
  batch(make: (fire: Fire) => void): void {
    const nested = this.#busy;
    this.#open = this.#busy = true;
    make(this.#add);
    if (nested) return;
    for (let event; (event = this.#queue.shift());) this.#host.dispatchEvent(event);
    this.#busy = false;
  }

  error({ code, reason }: PuzzleEventDetails['puzzle-error']): void {
    if (this.#open) this.batch((fire) => fire('puzzle-error', { code, reason }));
    else this.#add('puzzle-error', { code, reason });
  }

  readonly #add: Fire = (type, detail) => {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };
}
