/** Turns real time into `wait` moves. It sleeps until the board is next due to change, and runs no frames. */
import type { WaitMove } from '../../core/rules.js';
import type { Workshop } from '../workshop.js';

export class Clock {
  /** Why the board is covered: the player asked, or they went away in mid-game. */
  pause?: 'player' | 'away';
  readonly #shop: Workshop;
  /** The player has acted, so time should pass. */
  #awake = false;
  /** While it runs: the moment up to which time has been played. */
  #since?: number;
  #timer?: number;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  /** Whether this game has a clock at all, now. */
  get applies(): boolean {
    const shop = this.#shop;
    return shop.puzzle.rules.timed && !shop.untimed && !shop.replay && !shop.state.over;
  }

  /** The player acts. That starts the clock, and lifts their pause. */
  wake(): void {
    this.pause = undefined;
    this.#awake ||= this.applies && this.#shop.surroundings.attended;
    this.sync();
  }

  hold(): void {
    this.flush();
    if (this.applies) this.pause = 'player';
    this.sync();
  }

  /** Stands still, uncovered, until the player's first action in a new position. */
  reset(): void {
    this.#awake = false;
    this.pause = this.#since = undefined;
    this.sync();
  }

  /** Plays the time that has passed, so that a move comes after it in the record. */
  flush(): void {
    if (this.#since === undefined) return;
    const ms = Math.floor(performance.now() - this.#since);
    this.#since += ms;
    const wait: WaitMove = { type: 'wait', ms };
    // A wait is refused only at a record's limit, and then every later one would be.
    if (ms > 0 && !this.#shop.session.play(wait).ok) this.reset();
  }

  /** Starts, stops or sets the timer anew. Call it after anything that the clock depends on has changed. */
  sync(): void {
    const shop = this.#shop;
    const due = (): number | undefined =>
      this.#awake && this.applies && shop.live && shop.surroundings.attended
        ? shop.puzzle.due?.(shop.state)
        : undefined;
    if (due() === undefined) {
      this.flush();
      this.#since = undefined;
    }
    if (!this.applies) {
      const started = this.#awake || this.pause;
      this.#awake = false;
      this.pause = undefined;
      // Turning the clock off in mid-game is an assist, even if no move is made meanwhile.
      if (started && shop.preferences.untimed) shop.session.assist('untimed');
    } else if (this.#awake && !shop.surroundings.attended) {
      this.#awake = false;
      if (shop.puzzle.due?.(shop.state) !== undefined) this.pause ??= 'away';
    }

    clearTimeout(this.#timer);
    const ms = due();
    if (ms !== undefined) {
      const now = performance.now();
      this.#since ??= now;
      const tick = (): void => {
        this.flush();
        this.sync();
      };
      this.#timer = window.setTimeout(tick, Math.ceil(this.#since + ms - now));
    }
    shop.session.notePause();
  }
}
