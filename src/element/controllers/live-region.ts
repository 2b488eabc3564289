/** Tells a screen reader. Each line is a new node, so the same words twice are spoken twice. */
import type { ReactiveController } from 'lit';
import type { Translate } from '../../kit/stage.js';
import { findIn, type Host } from './host.js';

const KEPT_LINES = 4;

export class LiveRegion implements ReactiveController {
  readonly #host: Host;
  /** Whether a hint or a lesson is leading the player, who must then be told of each thing that is ringed. */
  readonly #leading: () => boolean;
  readonly #t: Translate;
  #waiting: string[] = [];
  #ringed?: string;

  constructor(host: Host, leading: () => boolean, t: Translate) {
    this.#host = host;
    this.#leading = leading;
    this.#t = t;
    host.addController(this);
  }

  say(text: string | undefined): void {
    if (!text) return;
    this.#waiting = [...this.#waiting, text].slice(-KEPT_LINES);
    this.#host.requestUpdate();
  }

  /** A new hint or step has begun, so its ring is news even if it is where the last one was. */
  forgetRing(): void {
    this.#ringed = undefined;
  }

  hostUpdated(): void {
    const ring = this.#leading() ? findIn(this.#host, '.target') : null;
    const id = ring?.dataset.twin ?? ring?.dataset.id;
    if (id && id !== this.#ringed)
      this.#waiting.push(this.#t('press-next', { label: ring?.getAttribute('aria-label') ?? '' }));
    this.#ringed = id;
    const region = this.#waiting.length ? findIn(this.#host, '[aria-live]') : null;
    if (!region) return;
    for (const textContent of this.#waiting.splice(0)) {
      region.append(Object.assign(this.#host.ownerDocument.createElement('p'), { textContent }));
    }
    while (region.children.length > KEPT_LINES) region.firstElementChild?.remove();
  }
}
