/** Reads a wheel and a trackpad alike: each notch is one turn, and so is each flick, however many events it sends. */

/** Events that are closer together than this, in milliseconds, are one stream. */
const STREAM_GAP = 140;
/** No wheel's notch is smaller than this, in pixels. */
const NOTCH = 50;

export class WheelReader {
  /** The first step of the stream, and whether every step since has been the same, as a spun wheel's are. */
  #stream?: { readonly step: number; readonly even: boolean; readonly time: number };

  /** The turn that an event makes, if any. */
  read({ deltaY, deltaMode, timeStamp }: Pick<WheelEvent, 'deltaY' | 'deltaMode' | 'timeStamp'>): -1 | 1 | undefined {
    const stream = this.#stream && timeStamp - this.#stream.time < STREAM_GAP ? this.#stream : undefined;
    const step = Math.abs(deltaY);
    const even = stream ? stream.even && step === stream.step : step >= NOTCH;
    this.#stream = { step: stream?.step ?? step, even, time: timeStamp };
    if (stream && !even && !deltaMode) return undefined;
    return deltaY > 0 ? 1 : -1;
  }
}
