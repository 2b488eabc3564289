/** A record being watched. States are kept at intervals, so that seeking costs little however long the record is. */
import { clamp } from '../../core/lists.js';
import { type GameState, isWait, type Move } from '../../core/rules.js';
import { verifyWith, type VerifyResult } from '../../core/verify.js';
import type { Workshop } from '../workshop.js';
import { endsAction } from './game.js';

const INTERVAL = 20;
const SPEEDS = [1, 2, 4, 0.5];

export class Replay {
  readonly result: VerifyResult;
  moves: readonly Move[] = [];
  /** How many moves have been shown. */
  position = 0;
  state: GameState;
  speed = 1;
  readonly #shop: Workshop;
  readonly #kept: GameState[] = [];
  #timer?: number;

  constructor(shop: Workshop, input: unknown) {
    this.#shop = shop;
    let count = 0;
    this.result = verifyWith([shop.puzzle.rules], input, null, {
      start: (record, state) => {
        this.moves = record.moves;
        this.#kept.push(state);
      },
      move: (_move, state) => ++count % INTERVAL || this.#kept.push(state),
    });
    this.state = this.#kept[0];
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  seek(position: number): void {
    this.pause();
    this.position = clamp(position, 0, this.moves.length);
    const kept = Math.floor(this.position / INTERVAL);
    this.state = this.#kept[kept];
    for (const move of this.moves.slice(kept * INTERVAL, this.position)) {
      const result = this.#shop.puzzle.rules.play(this.state, move);
      if (result.ok) this.state = result.state;
    }
    this.#shop.reset();
  }

  /** Shows the next move, and returns how long to dwell on it. */
  step(): number {
    const { puzzle } = this.#shop;
    const before = this.state;
    const move = this.moves[this.position];
    const result = puzzle.rules.play(before, move);
    if (!result.ok) return 0;
    this.position++;
    this.state = result.state;
    this.#shop.show(move, result.events, before);
    return endsAction(puzzle, move, result.events) ? 600 : isWait(move) ? Math.min(move.ms, 200) : 140;
  }

  play(): void {
    if (this.position === this.moves.length) this.seek(0);
    this.#after(300);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  faster(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#shop.update();
  }

  #after(ms: number): void {
    this.pause();
    if (this.position === this.moves.length) return;
    const delay = Math.max(ms / this.speed, this.#shop.motion.remaining);
    this.#timer = window.setTimeout(() => this.#after(this.step()), delay);
  }
}
