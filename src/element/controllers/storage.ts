/** Gives the engine the browser's storage and randomness, and tells it where on the site this element stands. */
import type { ReactiveController } from 'lit';
import type { Ports } from '../../engine/ports.js';
import type { Backing } from '../../engine/storage/store.js';
import type { Host } from './host.js';

/** The save that each element on the page holds under a bare `persist`. Two that ask for one save get a seat each. */
const seats = new Map<Host, { readonly place: string; readonly seat: number }>();

export class BrowserStorage implements ReactiveController, Ports {
  readonly storage: Backing = {
    get: (key) => localStorage.getItem(key),
    set: (key, text) => localStorage.setItem(key, text),
    remove: (key) => localStorage.removeItem(key),
    keys: () => Object.keys(localStorage),
  };
  readonly #host: Host;
  #held?: { readonly place: string; readonly seat: number };

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#held) seats.set(this.#host, this.#held);
  }

  hostDisconnected(): void {
    seats.delete(this.#host);
  }

  randomSeed(): string {
    return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  }

  /** The frame's page names the page that it is framed in, since one frame address may serve many. */
  pageKey(): { key: string; formerKey?: string } {
    const { framedIn } = this.#host.dataset;
    return framedIn
      ? { key: `${location.pathname} in ${framedIn}`, formerKey: location.pathname }
      : { key: location.pathname };
  }

  seat(name: string): number {
    const place = `${this.pageKey().key} ${name}`;
    if (this.#held?.place !== place) {
      const taken = [...seats].flatMap(([host, held]) =>
        host !== this.#host && held.place === place ? held.seat : [],
      );
      let seat = 1;
      while (taken.includes(seat)) seat++;
      this.#held = { place, seat };
    }
    if (this.#host.isConnected) this.hostConnected();
    return this.#held.seat;
  }
}
