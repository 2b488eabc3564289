/** Lets the board answer a press in the very next frame, by holding the words and buttons round it back for one more. */
import { afterNextFrame, Listening } from './host.js';

/** Presses whose answer is on the board. */
const ANSWERED = '.board, .controls [data-id]:not([data-id=more])';

export class PaintFirst extends Listening {
  #painted?: Promise<void>;

  /** What a render must wait for, if the board has a press to answer. */
  get painted(): Promise<void> | undefined {
    return this.#painted;
  }

  hostConnected(): void {
    this.onInside(
      'pointerdown pointerup',
      ({ isTrusted }, target) => {
        if (!isTrusted || !target.closest(ANSWERED)) return;
        this.#painted ??= afterNextFrame(this.host).then(() => (this.#painted = undefined));
      },
      { capture: true },
    );
  }
}
