/** Writes `dist/shoal-puzzles-wordpress.zip`: the files of `wordpress/`, with the loader, its chunks and the translations. */
import { readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { filesUnder, fromRoot } from '../project.mjs';

/** One date for every file, so that the same source gives the same zip. */
const DATE = new Date(2020, 0, 1);

const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

/** Call it once the rest of `dist/` is written. */
export function buildWordPress(): void {
  const { version } = JSON.parse(read('package.json')) as { version: string };
  const english = JSON.parse(read('dist/locales/en.json')) as Record<string, { name?: string }>;
  const puzzles = PUZZLES.map(({ name, maxDifficulty }) => [
    name,
    { title: english[name].name ?? name, levels: maxDifficulty },
  ]);
  const texts: Record<string, string> = {
    LICENSE: read('LICENSE'),
    'puzzles.json': JSON.stringify(Object.fromEntries(puzzles)),
  };
  for (const path of filesUnder('wordpress')) {
    texts[path.replace('wordpress/', '')] = read(path).replaceAll('{version}', version);
  }
  for (const path of [...filesUnder('dist/esm'), ...filesUnder('dist/locales')]) {
    if (path.endsWith('.js')) texts[path.replace('dist/', '')] = read(path);
  }
  const files = Object.entries(texts).map(([path, text]) => [`shoal-puzzles/${path}`, strToU8(text)]);
  writeFileSync(fromRoot('dist/shoal-puzzles-wordpress.zip'), zipSync(Object.fromEntries(files), { mtime: DATE }));
}
