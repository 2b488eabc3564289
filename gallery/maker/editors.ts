/** The puzzles that the maker offers: this package's, and any other whose two scripts lie in `dist/`. */
import { findEditor } from '../../src/kit/editor.js';
import { EDITORS } from '../../src/puzzles/all/editors.js';
import { loadPuzzle, loadScript } from '../scripts.js';
import { isPuzzleName, SetError } from '../sets/link.js';

const offered = new Set(Object.keys(EDITORS));

export const offeredPuzzles = (): string[] => [...offered];

/** Only this package's puzzles have a generator. */
export const canSuggest = (puzzle: string): boolean => Object.hasOwn(EDITORS, puzzle);

/** It rejects with a `SetError` if either script is missing. */
export async function loadEditor(puzzle: string): Promise<void> {
  if (offered.has(puzzle)) return;
  if (!isPuzzleName(puzzle)) throw new SetError('set-unknown-puzzle');
  await loadPuzzle(puzzle);
  await loadScript(`dist/editor-${puzzle}.js`);
  if (!findEditor(puzzle)) throw new SetError('set-unknown-puzzle');
  offered.add(puzzle);
}
