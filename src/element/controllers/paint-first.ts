/** Lets the board answer a press in the very next frame, by holding the words and buttons round it back for one more. */
import { Listening, windowOf } from './host.js';

export class PaintFirst extends Listening {
  #painted?: Promise<void>;

  /** What a render must wait for, if the board has just been pressed. */
  get painted(): Promise<void> | undefined {
    return this.#painted;
  }

  hostConnected(): void {
    this.onInside(
      'pointerdown pointerup',
      ({ isTrusted }, target) => {
        if (isTrusted && target.closest('.board')) this.#painted ??= this.#afterNextFrame();
      },
      { capture: true },
    );
  }

  async #afterNextFrame(): Promise<void> {
    // The first callback comes before the frame is painted, and the second one after.
    const view = windowOf(this.host);
    await new Promise((resolve) => view.requestAnimationFrame(() => view.requestAnimationFrame(resolve)));
    this.#painted = undefined;
  }
}
