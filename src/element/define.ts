/** Makes a puzzle's element, and defines its tag. */
import { Lazy } from '../core/lazy.js';
import type { GameEvent, GameState, Move } from '../core/rules.js';
import { demand } from '../core/shape.js';
import { allOptions } from '../engine/settings.js';
import { FEATURES } from '../features/list.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Locale } from './locales.js';
import { PuzzleElement } from './puzzle-element.js';
import { readersFor } from './settings/table.js';

/** A property for each of a puzzle's options. */
export type OptionProperties<S extends GameState> = {
  -readonly [Name in keyof S['options'] as string extends Name ? never : Name]-?: NonNullable<S['options'][Name]>;
};

/** The class of a puzzle's element. */
export interface PuzzleClass<Element> {
  new (): Element;
  readonly prototype: Element;
  /** What `definePuzzle` was given. */
  readonly puzzle: Puzzle;
  readonly observedAttributes: string[];
  /** It is `registerLocale`, for pages without modules. */
  registerLocale(lang: string, table: Locale): void;
  /** Fetches every feature and every part of the puzzle now, so that nothing is waited for later. */
  preload(): Promise<void>;
}

/** An option and an aid each become a property, which must not hide one that the element has. */
function checkNames(puzzle: Puzzle): void {
  const { rules, aid } = puzzle;
  const taken = 'be renamed: the element has that name already';
  for (const name in allOptions(rules))
    demand(!(name in PuzzleElement.prototype), `${rules.name}.options.${name}`, taken);
  if (!aid) return;
  const settings = readersFor({ ...puzzle, aid: undefined });
  demand(!(aid.name in PuzzleElement.prototype || aid.name in settings), `${rules.name}.aid ${aid.name}`, taken);
}

function checkPuzzle(puzzle: Puzzle): void {
  const { rules, messages, view } = puzzle;
  demand(typeof rules?.at === 'function', 'definePuzzle: rules', 'come from defineRules');
  demand(typeof view === 'function', `${rules.name}.view`, 'be a function that makes a View');
  demand(messages?.name, `${rules.name}.messages`, 'have a name, which is the title of the puzzle');
  checkNames(puzzle);
}

/** A second copy of a puzzle's script finds its own tag defined, and that is no mistake. A server has no registry. */
function register(element: PuzzleClass<HTMLElement>): void {
  const { rules, messages } = element.puzzle;
  const tag = `puzzle-${rules.name}`;
  const holder = globalThis.customElements?.get(tag) as Partial<PuzzleClass<HTMLElement>> | undefined;
  if (!holder) return globalThis.customElements?.define(tag, element);
  const isCopy = holder.puzzle?.messages.name === messages.name;
  demand(isCopy, `The name ${rules.name}`, `be changed: <${tag}> is another element already`);
}

/**
 * Defines `<puzzle-NAME>`, and returns its class, which has a typed property for each option. It throws a `RangeError`
 * that names any mistake in the puzzle.
 */
export function definePuzzle<S extends GameState, M extends Move, E extends GameEvent, L>(
  definition: Puzzle<S, M, E, L>,
): PuzzleClass<PuzzleElement<S, M, E> & OptionProperties<S>> {
  // The types have been checked at the door. From here on, every puzzle is alike.
  const puzzle = definition as unknown as Puzzle;
  checkPuzzle(puzzle);
  class Element extends PuzzleElement<S, M, E> {
    static async preload(): Promise<void> {
      const parts = [...FEATURES.map(({ code }) => code), ...Object.values(puzzle)];
      await Promise.all(parts.map((part) => part instanceof Lazy && part.load()));
    }
  }
  Element.adopt(puzzle);
  register(Element);
  return Element as unknown as PuzzleClass<PuzzleElement<S, M, E> & OptionProperties<S>>;
}
