/**
 * Writes `src/puzzles/all/` from the names in `src/puzzles/list.json`. Each entry of the package needs another part of
 * every puzzle, and must load no more than that part, so each has a list of its own.
 */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { filesUnder, fromRoot, locales, puzzles } from '../project.mjs';

/** @param {string} name */
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);

/**
 * One line for each puzzle, or for each that has a certain file.
 * @param {(name: string) => string} line
 * @param {string} [file]
 */
const lines = (line, file = 'index.ts') =>
  puzzles
    .filter((name) => existsSync(fromRoot('src/puzzles', name, file)))
    .map(line)
    .join('\n');

/**
 * A module that gathers one export of every puzzle into an object, by the puzzles' names.
 * @param {string} constant
 * @param {string} file
 * @param {(name: string) => string} exported
 */
const gathered = (constant, file, exported) => `\
${lines((name) => `import { ${exported(name)} as ${name} } from '../${name}/${file}.js';`, `${file}.ts`)}

export const ${constant} = {
${lines((name) => `  ${name},`, `${file}.ts`)}
};`;

/** @param {string} lang */
const locale = (lang) => `\
import { registerLocale } from '../../../element/locales.js';
import { shared } from '../../../locales/${lang}.js';
${lines((name) => `import { ${name} } from '../../${name}/locales/${lang}.js';`, `locales/${lang}.ts`)}
import type { Translation } from '../translation.js';

const table: Translation = {
  shared,
${lines((name) => `  ${name},`, `locales/${lang}.ts`)}
};
registerLocale('${lang}', table);

export default table;`;

/** @param {string} name */
const entry = (name) => `\
export * from '../../${name}/index.js';
export * from '../../../entries/common.js';`;

const FILES = {
  'rules.ts': lines((name) => `export * from '../${name}/rules/index.js';`),
  'list.ts': `\
import type { Rules } from '../../core/rules.js';
${lines((name) => `import { ${name} } from '../${name}/rules/index.js';`)}

export const PUZZLES: readonly Rules[] = [
${lines((name) => `  ${name},`)}
];`,
  'bots.ts': gathered('BOTS', 'bot/bot', (name) => `${name}Bot`),
  'challenges.ts': gathered('CHALLENGES', 'challenges/challenges', () => 'challenges'),
  'guides.ts': gathered('GUIDES', 'bot/model', (name) => `${name}Guide`),
  'recipes.ts': gathered('RECIPES', 'daily/generate', () => 'recipe'),
  'editors.ts': gathered('EDITORS', 'editor/index', () => 'editor'),
  'banks.ts': gathered('BANKS', 'daily/bank/whole', () => 'bank'),
  'elements.ts': lines((name) => `export { Puzzle${capitalized(name)} } from '../${name}/index.js';`),
  'importers.ts': `\
export const IMPORTERS = {
${lines((name) => `  'puzzle-${name}': () => import('../${name}/index.js'),`)}
};`,
  ...Object.fromEntries(puzzles.map((name) => [`entries/${name}.ts`, entry(name)])),
  'translation.ts': `\
import type { SharedTable } from '../../locales/table.js';
${lines((name) => `import type { Table as ${capitalized(name)} } from '../${name}/locales/table.js';`, 'locales/table.ts')}

/** A translation, whole or in part. What it leaves out falls back to English. */
export type Translation = {
  readonly shared?: SharedTable;
${lines((name) => `  readonly ${name}?: ${capitalized(name)};`, 'locales/table.ts')}
};`,
  ...Object.fromEntries(locales.map((lang) => [`locales/${lang}.ts`, locale(lang)])),
};

// The entry of a puzzle that has left the list goes with it.
for (const path of filesUnder('src/puzzles/all'))
  if (!(path.slice('src/puzzles/all/'.length) in FILES)) rmSync(fromRoot(path));

for (const [name, body] of Object.entries(FILES)) {
  const path = fromRoot('src/puzzles/all', name);
  const text = `// The build writes this file from src/puzzles/list.json. Do not edit it.\n${body}\n`;
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
