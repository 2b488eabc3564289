/** Watches the page round a puzzle: whether it can be seen, has focus, is scaled, and which language it is in. */
import { LOCALE_EVENT } from '../text/registry.js';
import type { Workshop } from '../workshop.js';

/** An element and all that it lies in, through shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent ? lineage(parent) : [])];
}

export class Surroundings {
  /** Focus is in the puzzle, or in what the host has slotted into it. */
  focused = false;
  readonly #shop: Workshop;
  #onScreen = false;
  #observed = false;
  #stop?: () => void;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  get visible(): boolean {
    return this.#onScreen && !document.hidden;
  }

  /** The player is here, so the clock may run. */
  get attended(): boolean {
    return this.visible && this.focused;
  }

  get lang(): string {
    const owner = lineage(this.#shop.host).find((element) => element.hasAttribute('lang'));
    return owner?.getAttribute('lang')?.trim() ?? '';
  }

  /** Finds out now whether the puzzle is on screen. The observer would tell only after the next paint. */
  look(): void {
    const { left, top, right, bottom, width } = this.#shop.host.getBoundingClientRect();
    const near = width > 0 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
    if (!this.#observed) this.#see(near);
  }

  start(): void {
    const shop = this.#shop;
    const { host, canvas } = shop;
    const abort = new AbortController();
    const on = (target: EventTarget, type: string, listener: (event: Event) => void, once?: boolean): void =>
      target.addEventListener(type, listener, { signal: abort.signal, passive: true, once });

    const sight = new IntersectionObserver((entries) => {
      // An observer may deliver what it had queued even after it is disconnected.
      if (abort.signal.aborted) return;
      this.#observed = true;
      this.#see(entries[entries.length - 1].isIntersecting);
    });
    sight.observe(host);

    // No observer reports a transform, so watch for what sets one. Measuring waits for the frame, to force no layout.
    let frame = 0;
    const rescale = (): void => {
      if (!this.visible) return;
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        canvas.rescale();
      });
    };
    const ancestors = new MutationObserver((changes) =>
      changes.some(({ attributeName }) => attributeName === 'lang') ? shop.translate() : rescale(),
    );
    const elements = lineage(host);
    for (const element of elements) ancestors.observe(element, { attributeFilter: ['lang', 'style', 'class'] });
    for (const type of ['transitionend', 'animationend']) {
      on(document, type, ({ target }) => elements.includes(target as Element) && rescale());
    }
    const watchRatio = (): void => {
      rescale();
      on(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', watchRatio, true);
    };
    watchRatio();
    on(window, 'resize', rescale);

    const reduced = matchMedia('(prefers-reduced-motion: reduce)');
    shop.motion.reduced = reduced.matches;
    on(reduced, 'change', () => (shop.motion.reduced = reduced.matches));
    on(window, LOCALE_EVENT, () => shop.translate());
    on(document, 'visibilitychange', () => this.#changed());
    on(window, 'pagehide', () => shop.clock.flush());
    on(host, 'focusin', () => this.#focus(true));
    on(host, 'focusout', (event) => {
      // A twin that is being rendered away loses focus too, and the puzzle takes it back at once.
      if (!shop.rendering && !host.contains((event as FocusEvent).relatedTarget as Node | null)) this.#focus(false);
    });

    this.#stop = () => {
      abort.abort();
      sight.disconnect();
      ancestors.disconnect();
      cancelAnimationFrame(frame);
    };
  }

  stop(): void {
    this.#stop?.();
    this.#onScreen = this.#observed = this.focused = false;
    this.#changed();
  }

  #see(onScreen: boolean): void {
    if (onScreen === this.#onScreen) return;
    this.#onScreen = onScreen;
    this.#changed();
  }

  #focus(focused: boolean): void {
    this.focused = focused;
    this.#changed();
  }

  #changed(): void {
    const shop = this.#shop;
    if (!this.visible) shop.replay?.pause();
    if (!this.attended) shop.keys.repeater.stop();
    shop.clock.sync();
    shop.canvas.invalidate();
    shop.update();
  }
}
