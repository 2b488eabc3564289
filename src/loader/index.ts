/** `dist/esm/loader.js`. It fetches a puzzle from beside itself once one of that puzzle's tags comes near the viewport. */
import { importChunk } from './import-chunk.js';
import { placeholderSheet } from './placeholder.js';

/** For each tag, the files that a first move needs. The build writes this in. */
declare const CHUNKS: Record<string, string[]>;

const WAITING = `:is(${Object.keys(CHUNKS)}):not(:defined)`;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;

const placeholders = placeholderSheet(WAITING);
const retryDelays = new WeakMap<Element, number>();

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) void load(target);
  },
  { rootMargin: '400px' },
);

const additions = new MutationObserver((records) => {
  for (const { addedNodes } of records) {
    for (const node of addedNodes) {
      if (!(node instanceof Element)) continue;
      if (node.matches(WAITING)) nearby.observe(node);
      observeInside(node);
    }
  }
});

function observeInside(parent: ParentNode): void {
  for (const element of parent.querySelectorAll(WAITING)) nearby.observe(element);
}

async function load(element: Element): Promise<void> {
  nearby.unobserve(element);
  // A plain script may have defined the tag in the meantime.
  if (customElements.get(element.localName)) return;
  try {
    await Promise.all(CHUNKS[element.localName].map((file) => importChunk(file, import.meta.url)));
  } catch (error) {
    const detail = { code: 'load-failed', reason: `<${element.localName}> could not be loaded: ${error}` };
    element.dispatchEvent(new CustomEvent('puzzle-error', { detail, bubbles: true, composed: true }));
    // Observing it again, rather than loading it, spares a puzzle that has left the page or the viewport.
    const delay = retryDelays.get(element) ?? FIRST_RETRY_MS;
    retryDelays.set(element, Math.min(delay * 2, LAST_RETRY_MS));
    setTimeout(() => nearby.observe(element), delay);
  }
}

/** Loads the puzzles in a shadow root too, both those that it has and those that it gains. The document is always watched. */
export function watch(root: Document | ShadowRoot): void {
  if (!root?.adoptedStyleSheets) throw new TypeError('watch() takes a shadow root.');
  if (!root.adoptedStyleSheets.includes(placeholders)) root.adoptedStyleSheets.unshift(placeholders);
  additions.observe(root, { childList: true, subtree: true });
  observeInside(root);
}

watch(document);
