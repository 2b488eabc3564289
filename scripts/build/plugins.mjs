/** The small Rollup plugins of the build. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';

/** @typedef {import('rollup').Plugin} Plugin */

const PRELOAD = 'for (const each of Object.values(all)) each.preload?.();';

/**
 * An entry that runs a module and exports nothing. A plain script holds every part of its puzzles, so it loads them all.
 * @param {string} name
 * @param {string} path
 * @returns {Plugin}
 */
export const effectsOf = (name, path) => ({
  name: 'effects-of',
  resolveId: (id) => (id === name ? `\0${name}` : id === path ? path : null),
  load: (id) => (id === `\0${name}` ? `import * as all from ${JSON.stringify(path)};${PRELOAD}` : null),
});

/**
 * The bundles share most of their files, so each is stripped once.
 * @type {Map<string, Promise<{ code: string }>>}
 */
const stripped = new Map();

/**
 * Strips types without checking them, and finds the `.ts` file behind a `.js` import.
 * @param {string} tsconfig
 * @returns {Plugin}
 */
export function typescript(tsconfig) {
  const tsconfigRaw = readFileSync(tsconfig, 'utf8');
  return {
    name: 'typescript',
    resolveId(id, importer) {
      if (!importer?.endsWith('.ts') || !id.startsWith('.')) return null;
      const path = resolve(dirname(importer), id.replace(/\.js$/, '.ts'));
      return existsSync(path) ? path : null;
    },
    async transform(source, sourcefile) {
      if (!sourcefile.endsWith('.ts')) return null;
      const result =
        stripped.get(source) ?? transform(source, { loader: 'ts', target: 'es2022', tsconfigRaw, sourcefile });
      stripped.set(source, result);
      return (await result).code;
    },
  };
}

/** @param {string} id */
const isLit = (id) => /node_modules[\\/](@lit|lit|lit-html|lit-element)[\\/]/.test(id);

/**
 * Lit lists its versions and keeps its decorators' data on the global object. A bundled copy is given an object of its
 * own under that name, so it adds nothing to the host's page, and a host's own Lit does not warn of a second version.
 * @param {string} scope The module that exports the names which Lit takes to be global.
 * @returns {Plugin}
 */
export const privateLit = (scope) => ({
  name: 'private-lit',
  transform: (source, id) =>
    isLit(id) ? `import { globalThis, litPropertyMetadata } from ${JSON.stringify(scope)};${source}` : null,
});

/**
 * One line of credit in place of the notice that each of Lit's files has.
 * @returns {Plugin}
 */
export const litNotice = () => ({
  name: 'lit-notice',
  renderChunk: {
    order: 'post',
    handler: (code, { moduleIds }) =>
      moduleIds.some(isLit) ? `/*! Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause */\n${code}` : null,
  },
});
