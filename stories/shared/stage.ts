/** Puts a puzzle on a story's canvas. The element outlives a change of controls, so its game does too. */
import { Directive, directive } from 'lit/directive.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import type { StoryState } from '../states/state.js';
import { forget } from './mishaps.js';
import { reach } from './reach.js';

/** Attributes by name. `false`, `''` and `undefined` leave one out. */
export type Attributes = Readonly<Record<string, unknown>>;

function textOf(value: unknown): string | undefined {
  if (value === true) return '';
  if (value === false || value === '' || value === undefined || value === null) return undefined;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** The tag as a page would write it. */
export function markup(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    const text = textOf(value)?.replaceAll('&', '&amp;').replaceAll("'", '&#39;');
    if (!text) return text === '' ? ` ${name}` : '';
    return text.includes('"') ? ` ${name}='${text}'` : ` ${name}="${text}"`;
  });
  return `<${tag}${written.join('')}></${tag}>`;
}

const firstSight = (el: Element): Promise<void> =>
  new Promise((resolve) => {
    new IntersectionObserver((entries, observer) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    }).observe(el);
  });

class Stage extends Directive {
  #el?: PuzzleElement;
  #attributes: Attributes = {};
  #applied = new Set<string>();

  render(tag: string, state: StoryState, attributes: Attributes): PuzzleElement {
    if (!this.#el) {
      if (typeof attributes.persist === 'string' && attributes.persist.startsWith('story-')) forget(attributes.persist);
      this.#el = document.createElement(tag) as PuzzleElement;
      void this.#perform(this.#el, state);
    }
    this.#attributes = attributes;
    this.#apply(this.#el);
    return this.#el;
  }

  /** A docs page plays only the stories that the reader scrolls to. `data-reached` marks the end. */
  async #perform(el: PuzzleElement, state: StoryState): Promise<void> {
    await firstSight(el);
    await reach(el, state);
    el.toggleAttribute('data-reached', true);
    this.#apply(el);
  }

  #apply(el: PuzzleElement): void {
    // A paused puzzle would refuse the moves that lead to its state.
    const attributes: Attributes = { ...this.#attributes, ...(!el.hasAttribute('data-reached') && { paused: false }) };
    this.#applied = new Set([...this.#applied, ...Object.keys(attributes)]);
    for (const name of this.#applied) {
      const text = textOf(attributes[name]);
      if (text === (el.getAttribute(name) ?? undefined)) continue;
      if (text === undefined) el.removeAttribute(name);
      else el.setAttribute(name, text);
    }
  }
}

export const staged = directive(Stage);
