/** What the gallery's pages share. The elements come from the built script, as they would on any site. */
import type { Lazy, Part } from '../src/core/lazy.js';
import type { PuzzleElement } from '../src/element/puzzle-element.js';
import type { Puzzle } from '../src/kit/puzzle.js';

/** A puzzle's attributes by name. An empty value is a switch that is on. */
export type Attributes = Readonly<Record<string, string>>;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as T;
}

export function create(name: string, attributes: Attributes = {}): PuzzleElement {
  const element = document.createElement(`puzzle-${name}`) as PuzzleElement;
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export const definitionOf = (name: string): Puzzle =>
  (customElements.get(`puzzle-${name}`) as unknown as { puzzle: Puzzle }).puzzle;

/** A lazy part of one of the five, once it has been loaded. */
export const partOf = <T>(part: Part<T> | undefined): T => (part as Lazy<T>).value as T;

export const titleOf = (name: string): string => String(definitionOf(name).messages.name);

/** Scrolls just far enough to show the whole of an element. */
export const reveal = (element: Element): void => element.scrollIntoView({ block: 'nearest' });

/** Keeps what a press brings up above the fold: a puzzle's cards, and the contents of a `<details>`. */
export function revealWhatOpens(): void {
  for (const type of ['puzzle-open', 'puzzle-end']) {
    document.addEventListener(type, ({ target }) => target instanceof HTMLElement && !target.inert && reveal(target));
  }
  document.addEventListener('click', ({ target }) => {
    const details = (target as Element).closest('summary')?.parentElement;
    // It opens only once the click has been handled.
    if (details) requestAnimationFrame(() => reveal(details));
  });
}

/** What the page has kept in this browser. Storage may be forbidden, and the page then works without it. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
