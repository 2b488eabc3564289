/** The weight of each built script. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundles, fromRoot } from './project.mjs';

export const SIZES_FILE = fromRoot('bench/sizes.json');

/** Bytes after gzip at level 9, by the file's name in `dist/`. */
export const measureSizes = (): Record<string, number> =>
  Object.fromEntries(
    bundles.map(([file]) => [file, gzipSync(readFileSync(fromRoot('dist', file)), { level: 9 }).length]),
  );
