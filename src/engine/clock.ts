/**
 * Turns real time into game time. It has no timer: it says when it is next due, and is told the time with each command.
 * While it runs it is due at least once a second, so a command that comes much later than that shows that the page
 * stood still, as in an `alert()` or a laptop's sleep. Nobody could play during such a gap, and it is left out.
 */

/** A command that is later than this, in milliseconds, follows a gap. */
const GAP = 500;
/** After a gap of this length the player has lost the thread, so the game pauses too. */
const LONG_GAP = 3000;

export interface Conditions {
  /** This game has a clock, and it is not turned off. */
  readonly applies: boolean;
  /** The board can be seen, and has the focus if it needs that. */
  readonly attended: boolean;
  /** Nothing else lies over the board or stands in its place. */
  readonly clear: boolean;
  readonly speed: number;
  /** The times, in game milliseconds, that are running down. With none the clock has nothing to count. */
  readonly timers: readonly number[];
}

export class Clock {
  /** `waiting` for the player's first action; `wanted` once time should pass; `begun` once it has. */
  #phase: 'waiting' | 'wanted' | 'begun' = 'waiting';
  #pause?: 'player' | 'away';
  /** While it runs: the time up to which the game has been played, when that is next due, and at what speed. */
  #run?: { since: number; due: number; speed: number };

  /** Why the board is covered: the player asked, or they went away in mid-game. */
  get pause(): 'player' | 'away' | undefined {
    return this.#pause;
  }

  get running(): boolean {
    return !!this.#run;
  }

  get started(): boolean {
    return this.#phase !== 'waiting' || !!this.#pause;
  }

  get dueAt(): number | undefined {
    return this.#run?.due;
  }

  /** Lifts a pause, and lets time pass as soon as the conditions allow. */
  start(): void {
    this.#pause = undefined;
    if (this.#phase === 'waiting') this.#phase = 'wanted';
  }

  hold(): void {
    this.#pause = 'player';
  }

  /** Covers a game that was left in the middle, so that it cannot be studied with the clock stopped. */
  cover(): void {
    this.#pause ??= 'away';
  }

  /** Stands still, uncovered, until the first action in a new position. */
  reset(): void {
    this.#phase = 'waiting';
    this.#pause = this.#run = undefined;
  }

  /** The whole game milliseconds that have passed since it was last asked. */
  take(now: number): number {
    const run = this.#run;
    if (!run) return 0;
    if (now - run.due > GAP) {
      if (now - run.due > LONG_GAP) this.#pause ??= 'away';
      run.since = now;
      return 0;
    }
    // The small addition keeps a product such as 2500 × 0.4 from rounding down.
    const ms = Math.max(0, Math.floor((now - run.since) * run.speed + 1e-6));
    run.since += ms / run.speed;
    return ms;
  }

  /** Starts or stops. Call it at the end of every command. */
  settle({ applies, attended, clear, speed, timers }: Conditions, now: number): void {
    if (!applies) return this.reset();
    if (this.#phase === 'begun' && !attended) {
      this.#phase = 'waiting';
      if (timers.length) this.#pause ??= 'away';
    }
    if (this.#phase === 'waiting' || this.#pause || !attended || !clear || !timers.length) {
      this.#run = undefined;
      return;
    }
    this.#phase = 'begun';
    const since = this.#run?.since ?? now;
    // Each timer is due when it runs out, and at each whole real second before that, when its face changes.
    const next = Math.min(...timers.map((ms) => Math.ceil(ms / speed - 1e-6) % 1000 || 1000));
    this.#run = { since, due: since + Math.max(next, 1 / speed), speed };
  }
}
