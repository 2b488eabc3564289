/** The one timer of a puzzle. It is set only while the engine is waiting for a time, so a game at rest costs nothing. */
import type { ReactiveController } from 'lit';
import type { Host } from './host.js';

export class Timer implements ReactiveController {
  readonly #host: Host;
  readonly #ring: () => void;
  #id?: number;

  constructor(host: Host, ring: () => void) {
    this.#host = host;
    this.#ring = ring;
    host.addController(this);
  }

  /** `at` is on the clock of `performance.now()`. */
  set(at: number | undefined): void {
    clearTimeout(this.#id);
    const waits = at !== undefined && this.#host.isConnected;
    this.#id = waits ? window.setTimeout(this.#ring, Math.ceil(at - performance.now())) : undefined;
  }

  hostDisconnected(): void {
    this.set(undefined);
  }
}
