/** `dist/esm/loader.js`. It fetches a puzzle from beside itself once one of that puzzle's tags comes near the screen. */
import { importChunk } from './import-chunk.js';
import { type Importer, Watcher } from './watcher.js';

/** For each tag, the files that a first move needs. The build writes this in. */
declare const CHUNKS: Record<string, string[]>;

const importerOf =
  (files: string[]): Importer =>
  () =>
    Promise.all(files.map((file) => importChunk(file, import.meta.url)));

const watcher = new Watcher(Object.fromEntries(Object.entries(CHUNKS).map(([tag, files]) => [tag, importerOf(files)])));

/** Loads the puzzles in a shadow root too, both those that it has and those that it gains. The document is always watched. */
export const watch = (root: Document | ShadowRoot): void => watcher.watch(root);

/** Loads puzzles from other packages in the same way. */
export const add = (importers: Record<string, Importer>): void => watcher.add(importers);
