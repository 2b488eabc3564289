/** `shoal-puzzles/lazy`. For a bundler: it fetches a puzzle once one of its tags comes near the screen. On a server it does nothing. */
import { type Importer, Watcher } from '../loader/watcher.js';
import { IMPORTERS } from '../puzzles/all/importers.js';

const watcher = typeof document === 'undefined' ? undefined : new Watcher(IMPORTERS);

/** Loads the puzzles in a shadow root too, both those that it has and those that it gains. The document is always watched. */
export const watch = (root: Document | ShadowRoot): void => watcher?.watch(root);

/** Loads puzzles from other packages in the same way, as in `add({ 'puzzle-pike': () => import('puzzle-pike') })`. */
export const add = (importers: Record<string, Importer>): void => watcher?.add(importers);
