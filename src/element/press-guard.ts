/**
 * The one guard against moves that the player did not mean. A press counts only if it was aimed at something that the
 * player has had time to see. Presses elsewhere, and presses that cost nothing, are never held up, so quick play stays quick.
 */
import type { Point } from '../kit/paint/box.js';

/** How long it takes to notice that the screen has changed, in milliseconds. */
const NOTICE_TIME = 400;
/** Two presses within this many pixels of each other can be one double press. */
const SAME_PLACE = 24;

export class PressGuard {
  #lastPress?: Point & { readonly time: number };
  /** When what is on screen last took another meaning, and the press that caused it, if one did. */
  #upset?: { readonly time: number; readonly press?: Point };

  /** A card or a step has come or gone, a costly act was made, or the clock has changed the board. */
  upset(time: number, cause: 'player' | 'clock'): void {
    const press = this.#lastPress;
    const byPress = cause === 'player' && press && time - press.time < NOTICE_TIME;
    if (byPress || !this.#upset?.press || this.allowsCostly(time))
      this.#upset = { time, press: byPress ? press : undefined };
  }

  /** Notes a press at a place in the window. It returns false for the second half of a double press. */
  allowsPress({ x, y }: Point, time: number): boolean {
    const first = this.allowsCostly(time) ? undefined : this.#upset?.press;
    this.#lastPress = { x, y, time };
    return !first || Math.hypot(x - first.x, y - first.y) > SAME_PLACE;
  }

  allowsCostly(time: number): boolean {
    return !this.#upset || time - this.#upset.time >= NOTICE_TIME;
  }
}
