/**
 * How a puzzle is painted in the maker. The maker draws the board with the puzzle's own view, and lays a button over each
 * place that an editor lists. No element imports an editor, so a player never downloads one. See `docs/maker.md`.
 */
import type { GameState, Move, Options, Rules } from '../core/rules.js';
import { demand } from '../core/shape.js';
import type { Guide } from '../core/solver/model.js';
import type { Box, Point } from './paint/box.js';
import type { Brush } from './paint/brush.js';
import type { Translate } from './stage.js';
import type { Messages } from './text/translator.js';

/** Somewhere on the board that a thing can be put, or taken from. Each act returns the fields of the setup that change. */
export interface EditorPlace<S> {
  readonly box: Box;
  /** Its corners, if it is not the whole of its box. */
  readonly outline?: readonly Point[];
  /** Where it is, such as "Column 2, row 1". No two places have one name, but two tools may list the same place. */
  readonly name: string;
  /** What is there now, for a screen reader. */
  readonly holds?: string;
  /** Its part of the setup, such as `tray[2]`. A fault that the rules find there is shown here. */
  readonly path?: string;
  readonly put?: () => Partial<S>;
  readonly erase?: () => Partial<S>;
}

/** One way in which a tool's thing can differ, such as its color. */
export interface EditorChoice {
  readonly name: string;
  /** The name of each variant. */
  readonly variants: readonly string[];
  /** Shows the names as text, in place of pictures. */
  readonly inWords?: boolean;
}

/** A kind of thing that can be placed. `picked` has the index of the chosen variant for each of `choices`. */
export interface EditorTool<S> {
  readonly name: string;
  readonly choices?: readonly EditorChoice[];
  /** A drag puts the thing on every place that it crosses. */
  readonly strokes?: boolean;
  /**
   * Paints the thing in a square of the palette. For the square of a variant, `choice` says which choice that is of.
   * Left out, the palette has only names.
   */
  paint?(brush: Brush, area: Box, picked: readonly number[], choice?: number): void;
  places(picked: readonly number[]): EditorPlace<S>[];
}

/** The position that is being painted. `t` knows the editor's words, the puzzle's messages and the shared ones. */
export interface EditorBoard<S, L> {
  readonly state: S;
  readonly layout: L;
  readonly t: Translate;
}

/** All that `defineEditor` takes. */
export interface Editor<S extends GameState = GameState, M extends Move = Move, L = unknown> {
  readonly rules: Rules<S, M>;
  /** The position that a new puzzle starts from. It is a closed game, if the rules offer those. */
  readonly starter: {
    readonly difficulty?: number;
    readonly options?: Options;
    readonly setup: Partial<S>;
    readonly moves: number;
  };
  /** The same tools in the same order, whatever the position. */
  tools(board: EditorBoard<S, L>): EditorTool<S>[];
  /** A layout with room for what may still be added, in place of the view's own. */
  arrange?(board: EditorBoard<S, L>, width: number, height: number): L;
  /** The words that only the editor needs, by language. English is `en`. */
  readonly words?: Readonly<Record<string, Messages | undefined>>;
  /** Speeds up the solver. */
  readonly guide?: Guide<S, M>;
}

/** They are kept on the global object, so that the maker finds an editor that came in a script of its own. */
function editors(): Map<string, Editor> {
  const holder = globalThis as Record<symbol, Map<string, Editor> | undefined>;
  return (holder[Symbol.for('shoal-puzzles.editors')] ??= new Map());
}

export const findEditor = (name: string): Editor | undefined => editors().get(name);

/** Offers a puzzle to the maker. It throws a `RangeError` that names any mistake. */
export function defineEditor<S extends GameState, M extends Move, L>(editor: Editor<S, M, L>): Editor<S, M, L> {
  const { rules, starter, tools } = editor;
  demand(typeof rules?.at === 'function', 'defineEditor: rules', 'come from defineRules');
  demand(starter?.setup && starter.moves > 0, `${rules.name}'s editor: starter`, 'have a setup and a number of moves');
  demand(typeof tools === 'function', `${rules.name}'s editor: tools`, 'be a function that returns a list');
  editors().set(rules.name, editor as unknown as Editor);
  return editor;
}

/** A row of things with no gaps in it, such as a tray. */
export interface EditorRow<S, T> {
  /** The name of a place, to which its number is added. */
  readonly name: string;
  readonly path: string;
  readonly items: readonly T[];
  /** Every place that the row has, filled or not. */
  readonly boxes: readonly Box[];
  /** The fewest things that it may be left with. */
  readonly fewest?: number;
  /** The thing in hand. */
  readonly item: T;
  describe(item: T): string;
  write(items: T[]): Partial<S>;
}

/** The places of a row: each thing in it, which can be replaced or erased, and the first free place after them. */
export function rowPlaces<S, T>(row: EditorRow<S, T>): EditorPlace<S>[] {
  const { name, path, items, boxes, fewest = 0, item, describe, write } = row;
  return boxes.slice(0, items.length + 1).map((box, index) => {
    const before = items.slice(0, index);
    const after = items.slice(index + 1);
    const isFilled = index < items.length;
    return {
      box,
      name: `${name} ${index + 1}`,
      holds: isFilled ? describe(items[index]) : undefined,
      path: `${path}[${index}]`,
      put: () => write([...before, item, ...after]),
      erase: isFilled && items.length > fewest ? () => write([...before, ...after]) : undefined,
    };
  });
}
