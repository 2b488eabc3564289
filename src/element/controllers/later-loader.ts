/** Gets what a first move does not need. In a plain script it is there from the start; the loader's chunks fetch it. */
import type { ReactiveController } from 'lit';
import { causeOf } from '../../core/shape.js';
import type { Deferred } from '../../kit/puzzle.js';
import { type Host, windowOf } from './host.js';

/** The wait before a failed fetch is tried again, in milliseconds. It doubles each time, up to a minute. */
const FIRST_RETRY = 1000;

export interface LoaderListener {
  arrived(): void;
  failed(reason: string): void;
}

const fetched = <T extends object>(part: Deferred<T>): Promise<T> =>
  typeof part === 'function' ? part() : Promise.resolve(part);

export class LaterLoader<Shared extends object, Own extends object> implements ReactiveController {
  readonly #host: Host;
  readonly #sources: [Deferred<Shared>, Deferred<Own>];
  readonly #listener: LoaderListener;
  #parts?: { readonly shared: Shared; readonly own: Own };
  #step: 'idle' | 'waiting' | 'fetching' | 'failed' = 'idle';
  #failures = 0;
  #timer?: number;

  constructor(host: Host, shared: Deferred<Shared>, own: Deferred<Own>, listener: LoaderListener) {
    this.#host = host;
    this.#sources = [shared, own];
    this.#listener = listener;
    if (typeof shared !== 'function' && typeof own !== 'function') this.#parts = { shared, own };
    host.addController(this);
  }

  get parts(): { readonly shared: Shared; readonly own: Own } | undefined {
    return this.#parts;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    if (this.#step === 'failed') this.#step = 'idle';
  }

  /** Fetches once the page has nothing better to do. */
  whenIdle(): void {
    if (this.#parts || this.#step !== 'idle') return;
    this.#step = 'waiting';
    const view = windowOf(this.#host);
    // Safari has no idle callback.
    (view.requestIdleCallback ?? view.setTimeout).call(view, () => this.need());
  }

  /** Fetches now, as the player is waiting for it. */
  need(): void {
    if (this.#parts || this.#step === 'fetching' || this.#step === 'failed') return;
    this.#step = 'fetching';
    Promise.all([fetched(this.#sources[0]), fetched(this.#sources[1])]).then(
      ([shared, own]) => {
        this.#parts = { shared, own };
        this.#listener.arrived();
      },
      (error: unknown) => {
        this.#step = 'failed';
        const retry = (): void => {
          this.#step = 'idle';
          if (this.#host.isConnected) this.need();
        };
        this.#timer = window.setTimeout(retry, Math.min(FIRST_RETRY * 2 ** this.#failures++, 60_000));
        this.#listener.failed(`Part of the puzzle could not be fetched, and will be tried again: ${causeOf(error)}`);
      },
    );
  }
}
