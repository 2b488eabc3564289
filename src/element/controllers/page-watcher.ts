/** Watches the page round a puzzle: whether the board can be seen, has focus, is scaled, and which language it is in. */
import { LOCALE_EVENT } from '../locales.js';
import { findIn, type Host, Listening, windowOf } from './host.js';

/** This share of the board must be on screen for play, or of the window if the board is higher than that. */
const ENOUGH = 0.4;
const THRESHOLDS = [0, 0.05, 0.1, 0.2, 0.3, ENOUGH, 0.5];

export interface PageListener {
  /** `onScreen`, `inSight` or `focused` has changed, or something may have happened while the page was not looking. */
  attention(): void;
  /** The size of a pixel may have changed. */
  scale(): void;
  language(): void;
  reducedMotion(reduced: boolean): void;
  print(): void;
}

/** An element and all that it lies in, through shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent ? lineage(parent) : [])];
}

export class PageWatcher extends Listening {
  readonly #listener: PageListener;
  #sight: 'none' | 'glimpse' | 'enough' = 'none';
  #observer?: IntersectionObserver;
  #observed = false;
  #printing = false;
  #focused = false;
  #rendering = false;
  #frame = 0;

  constructor(host: Host, listener: PageListener) {
    super(host);
    this.#listener = listener;
  }

  /** Some of the board may be seen, so it must be painted. */
  get onScreen(): boolean {
    return this.#printing || (this.#sight !== 'none' && !this.host.ownerDocument.hidden);
  }

  /** Enough of the board can be seen to play on it. */
  get inSight(): boolean {
    return this.#sight === 'enough' && !this.host.ownerDocument.hidden;
  }

  /** Focus is in the puzzle, or in what the host has slotted into it. */
  get focused(): boolean {
    return this.#focused;
  }

  get lang(): string {
    const owner = lineage(this.host).find((element) => element.hasAttribute('lang'));
    return owner?.getAttribute('lang')?.trim() ?? '';
  }

  /** Finds out now whether the board is on screen. The observer would tell only after the next paint. */
  look(): void {
    const board = !this.#observed && findIn(this.host, '.board')?.getBoundingClientRect();
    if (!board) return;
    const { innerWidth, innerHeight } = windowOf(this.host);
    const width = Math.min(board.right, innerWidth) - Math.max(board.left, 0);
    const height = Math.min(board.bottom, innerHeight) - Math.max(board.top, 0);
    this.#see(width > 0 && height > 0, board, { width, height });
  }

  hostConnected(): void {
    const { host } = this;
    const view = windowOf(host);
    const listener = this.#listener;
    const passive = { passive: true };

    // No observer reports a transform, so watch for what sets one.
    const elements = lineage(host);
    const ancestors = new view.MutationObserver((changes) =>
      changes.some(({ attributeName }) => attributeName === 'lang') ? listener.language() : this.#rescale(),
    );
    for (const element of elements) ancestors.observe(element, { attributeFilter: ['lang', 'style', 'class', 'open'] });
    this.on(
      view.document,
      'transitionend animationend',
      ({ target }) => elements.includes(target as Element) && this.#rescale(),
      passive,
    );
    this.on(view, 'resize', () => this.#rescale(), passive);
    const watchRatio = (): void => {
      this.#rescale();
      this.on(view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`), 'change', watchRatio, { once: true });
    };
    watchRatio();

    const reduced = view.matchMedia('(prefers-reduced-motion: reduce)');
    listener.reducedMotion(reduced.matches);
    this.on(reduced, 'change', () => listener.reducedMotion(reduced.matches));
    // Translations are registered in the script's own window, wherever the element is.
    this.on(window, LOCALE_EVENT, () => listener.language());
    this.on(view.document, 'visibilitychange', () => listener.attention());
    this.on(view, 'pagehide storage hashchange', () => listener.attention());
    this.on(view, 'beforeprint afterprint', ({ type }) => {
      this.#printing = type === 'beforeprint';
      if (this.#printing) listener.print();
      else listener.attention();
    });
    // A press or a key in the puzzle shows that it has focus, even in a window that reports none.
    this.on(host, 'focusin keydown pointerdown', () => this.#focus(true), { capture: true, passive: true });
    this.on<FocusEvent>(host, 'focusout', ({ relatedTarget }) => {
      // A twin that is being rendered away loses focus too, and the puzzle takes it back at once.
      if (!this.#rendering && !host.contains(relatedTarget as Node | null)) this.#focus(false);
    });
    listener.language();

    this.onDisconnect(() => {
      ancestors.disconnect();
      this.#observer?.disconnect();
      view.cancelAnimationFrame(this.#frame);
      this.#observer = undefined;
      this.#observed = false;
      this.#sight = 'none';
      this.#focused = false;
      this.#frame = 0;
      listener.attention();
    });
  }

  hostUpdate(): void {
    this.#rendering = true;
  }

  hostUpdated(): void {
    this.#rendering = false;
    const board = !this.#observer && this.host.isConnected && findIn(this.host, '.board');
    if (!board) return;
    this.#observer = new (windowOf(this.host).IntersectionObserver)(
      (entries, observer) => {
        // An observer may deliver what it had queued even after it is disconnected.
        if (observer !== this.#observer) return;
        const { isIntersecting, boundingClientRect, intersectionRect } = entries[entries.length - 1];
        this.#observed = true;
        this.#see(isIntersecting, boundingClientRect, intersectionRect);
        this.#rescale();
      },
      { threshold: THRESHOLDS },
    );
    this.#observer.observe(board);
  }

  #see(any: boolean, board: DOMRectReadOnly, shown: { width: number; height: number }): void {
    const room = board.width * Math.min(board.height, windowOf(this.host).innerHeight);
    const share = shown.width * shown.height >= room * ENOUGH - 1 ? 'enough' : 'glimpse';
    const sight = any ? share : 'none';
    if (sight === this.#sight) return;
    this.#sight = sight;
    this.#listener.attention();
  }

  #focus(focused: boolean): void {
    if (focused === this.#focused) return;
    this.#focused = focused;
    this.#listener.attention();
  }

  /** Measuring waits for the next frame, so as to force no layout. */
  #rescale(): void {
    if (!this.onScreen) return;
    this.#frame ||= windowOf(this.host).requestAnimationFrame(() => {
      this.#frame = 0;
      this.#listener.scale();
      // An animation that a script has started fires no event when it ends.
      for (const animation of lineage(this.host).flatMap((element) => element.getAnimations())) {
        animation.addEventListener('finish', this.#animationEnded, { once: true });
      }
    });
  }

  readonly #animationEnded = (): void => this.#listener.scale();
}
