/** Adds up the time that a player spends on a game. It has no timer, and is read at each command. */
import type { Game } from './game.js';

/** A longer time without any input, in milliseconds, is taken for a break, and only this much of it counts. */
const LONGEST_THOUGHT = 300_000;

export class Stopwatch {
  #running?: { readonly game: Game; readonly since: number };

  /** Gives the game that was being played its time up to now. */
  stop(now: number): void {
    if (this.#running) this.#running.game.played += Math.min(now - this.#running.since, LONGEST_THOUGHT);
    this.#running = undefined;
  }

  start(game: Game, now: number): void {
    this.#running = { game, since: now };
  }
}
