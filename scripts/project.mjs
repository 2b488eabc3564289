/** What the project holds, read from its folders, so that a new puzzle, locale or test needs no change to the tooling. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {...string} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/** @param {string} folder */
const namesIn = (folder) => (existsSync(fromRoot(folder)) ? readdirSync(fromRoot(folder)).sort() : []);

/**
 * Every file below a folder, as a path from the root with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export const filesUnder = (folder) =>
  readdirSync(fromRoot(folder), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .sort();

/** @type {string[]} */
export const puzzles = JSON.parse(readFileSync(fromRoot('src/puzzles/list.json'), 'utf8'));

/** A locale's file is named for its language tag, such as `de.ts` or `pt-BR.ts`. */
export const locales = namesIn('src/locales').flatMap((name) => /^([a-z]{2}(?:-\w+)?)\.ts$/.exec(name)?.[1] ?? []);

/** The plain scripts, as pairs of a file in `dist/` and its source. */
export const bundles = [
  ['puzzles.js', 'src/entries/index.ts'],
  ...puzzles.map((name) => [`puzzle-${name}.js`, `src/puzzles/${name}/index.ts`]),
  ...locales.map((lang) => [`locales/${lang}.js`, `src/puzzles/all/locales/${lang}.ts`]),
  ['progress.js', 'src/entries/progress-script.ts'],
  ['embed.js', 'src/embed/index.ts'],
].filter(([, source]) => existsSync(fromRoot(source)));

/** The folders whose tests run in a browser. All other tests run in Node. */
export const BROWSER_FOLDERS = ['test/element', 'test/puzzles'];
