/** The set that is being made. It is plain JSON, and is never changed in place. */
import type { Marks } from '../../src/core/challenge.js';
import type { Move, Options } from '../../src/core/rules.js';
import { type Editor, findEditor } from '../../src/kit/editor.js';
import type { Attributes } from '../page.js';
import { SetError } from '../sets/link.js';

/** What wins a puzzle, and what earns its stars: three scores, or else few moves. */
export type Stars = { readonly score: number } & (
  { readonly marks: Marks; readonly par?: undefined } | { readonly par: number; readonly marks?: undefined }
);

/** One puzzle of a set. */
export interface Entry {
  readonly title: string;
  readonly note: string;
  readonly rules: number;
  readonly difficulty: number;
  readonly seed: string;
  readonly options: Options;
  /** The last position that could be drawn. */
  readonly setup: object;
  /** The position as it was typed, faults and all. Painting drops it. */
  readonly text?: string;
  readonly moves: number;
  /** Left out, they follow the best score that is known. */
  readonly stars?: Stars;
  /** The author's own best game. It is played again before it counts, so it may be of an earlier position. */
  readonly line?: readonly Move[];
}

export interface Draft {
  readonly puzzle: string;
  readonly title: string;
  readonly attributes: Attributes;
  readonly entries: readonly Entry[];
  /** The index of the entry on the board. */
  readonly current: number;
}

export const randomSeed = (): string => Math.random().toString(36).slice(2, 8);

export function editorOf(puzzle: string): Editor {
  const editor = findEditor(puzzle);
  if (!editor) throw new SetError('set-unknown-puzzle');
  return editor;
}

export function newEntry(puzzle: string): Entry {
  const { rules, starter } = editorOf(puzzle);
  const { difficulty = 1, setup, moves } = starter;
  const options = rules.options.dealing ? { dealing: 'closed', ...starter.options } : { ...starter.options };
  return { title: '', note: '', rules: rules.version, difficulty, seed: randomSeed(), options, setup, moves };
}

export const newDraft = (puzzle: string): Draft => ({
  puzzle,
  title: '',
  attributes: {},
  entries: [newEntry(puzzle)],
  current: 0,
});
