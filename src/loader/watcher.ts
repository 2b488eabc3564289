/** Fetches a puzzle once one of its tags comes near the screen, and holds the tag's place until then. */
import { placeholderRules } from './placeholder.js';

/** Fetches the code that defines one tag. */
export type Importer = () => Promise<unknown>;

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;
/** `scrollMargin` is the same margin inside a container that scrolls. */
const NEAR = { rootMargin: '400px', scrollMargin: '400px' };

export class Watcher {
  readonly #importers: Record<string, Importer> = {};
  readonly #retryDelays = new WeakMap<Element, number>();
  readonly #roots = new Set<WeakRef<ParentNode>>();
  /** A constructed sheet needs no leave from a Content Security Policy. */
  readonly #placeholders = new CSSStyleSheet();
  #waiting = '';

  readonly #nearby = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) void this.#load(target);
  }, NEAR);

  readonly #additions = new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof Element)) continue;
      if (node.matches(this.#waiting)) this.#nearby.observe(node);
      this.#observeInside(node);
    }
  });

  constructor(importers: Record<string, Importer>) {
    this.add(importers);
    this.watch(document);
  }

  add(importers: Record<string, Importer>): void {
    for (const [tag, importer] of Object.entries(importers)) {
      if (!/^puzzle-[a-z\d-]+$/.test(tag) || typeof importer !== 'function') {
        throw new TypeError('add() takes a function that imports each tag, as in { "puzzle-pike": () => import(…) }.');
      }
      this.#importers[tag] = importer;
    }
    this.#waiting = `:is(${Object.keys(this.#importers)}):not(:defined)`;
    this.#placeholders.replaceSync(placeholderRules(this.#waiting));
    for (const root of this.#roots) this.#observeInside(root.deref());
  }

  watch(root: Document | ShadowRoot): void {
    if (!root?.adoptedStyleSheets) throw new TypeError('watch() takes a shadow root.');
    if (!root.adoptedStyleSheets.includes(this.#placeholders)) root.adoptedStyleSheets.unshift(this.#placeholders);
    this.#roots.add(new WeakRef(root));
    this.#additions.observe(root, { childList: true, subtree: true });
    this.#observeInside(root);
  }

  #observeInside(parent: ParentNode | undefined): void {
    for (const element of parent?.querySelectorAll(this.#waiting) ?? []) this.#nearby.observe(element);
  }

  async #load(element: Element): Promise<void> {
    const tag = element.localName;
    this.#nearby.unobserve(element);
    // A plain script may have defined the tag in the meantime.
    if (customElements.get(tag)) return;
    try {
      await this.#importers[tag]();
    } catch (error) {
      const detail = { code: 'load-failed', reason: `<${tag}> could not be loaded: ${error}` };
      element.dispatchEvent(new CustomEvent('puzzle-error', { detail, bubbles: true, composed: true }));
      // Observing it again, rather than loading it, spares a puzzle that has left the page or the viewport.
      const delay = this.#retryDelays.get(element) ?? FIRST_RETRY_MS;
      this.#retryDelays.set(element, Math.min(delay * 2, LAST_RETRY_MS));
      setTimeout(() => this.#nearby.observe(element), delay);
    }
  }
}
