/** What the gallery's parts share. The elements come from the built script, as they would on any site. */
import type { Puzzle } from '../src/kit/puzzle.js';
import type { PuzzleElement } from '../src/element/puzzle-element.js';

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as T;
}

export const create = (name: string): PuzzleElement => document.createElement(`puzzle-${name}`) as PuzzleElement;

export const definitionOf = (name: string): Puzzle =>
  (customElements.get(`puzzle-${name}`) as unknown as { puzzle: Puzzle }).puzzle;

export const titleOf = (name: string): string => String(definitionOf(name).messages.name);
