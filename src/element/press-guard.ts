/**
 * The one guard against moves that the player did not mean. A press counts only if it was aimed at something that the
 * player has had time to see. A press in another place is never held up, so quick play stays quick.
 */
import type { Point } from '../kit/paint/box.js';

/** A press that comes this many milliseconds after the last, or sooner, can be the second half of a double press. */
const DOUBLE_TIME = 400;
/** How long it takes to notice that the screen has changed by itself, and to hold back a press that was on its way. */
const REACTION_TIME = 600;
/** What a press causes, it causes within this time. */
const EFFECT_TIME = 100;
/** How far apart the halves of a double press can be, in pixels. */
const MOUSE_SLIP = 10;
const FINGER_SLIP = 24;

export interface Press extends Point {
  readonly touch: boolean;
  /** The id of the button that is there, or `board`. */
  readonly target?: string;
}

export class PressGuard {
  /** The last press that counted. It is `spent` if it has changed what its place means. */
  #last?: Press & { time: number; spent: boolean };
  #surprisedUntil = 0;

  /** Call as a pointer goes down. It returns false for the second half of a double press. */
  allows(press: Press, time: number): boolean {
    const last = this.#last;
    const slip = press.touch ? FINGER_SLIP : MOUSE_SLIP;
    const isSecond = last && time - last.time < DOUBLE_TIME && Math.hypot(press.x - last.x, press.y - last.y) <= slip;
    if (isSecond && (last.spent || last.target !== press.target)) return false;
    this.#last = { ...press, time, spent: false };
    return true;
  }

  /** The press that was allowed has been let go where it began. */
  released(time: number): void {
    if (this.#last) this.#last.time = time;
  }

  /** An action has been completed, or a card or a step has come or gone. */
  spend(time: number): void {
    if (this.#last && time - this.#last.time < EFFECT_TIME) this.#last.spent = true;
  }

  /** The screen has changed, or will at this time, without the player's doing. */
  surprise(time: number): void {
    this.#surprisedUntil = time + REACTION_TIME;
  }

  /** The screen has been replaced on purpose, so nothing that came before is a surprise any more. */
  settle(): void {
    this.#surprisedUntil = 0;
  }

  /** While this holds, nothing that completes an action or gives something up is taken as meant, from a key either. */
  isSurprised(time: number): boolean {
    return time < this.#surprisedUntil;
  }
}
