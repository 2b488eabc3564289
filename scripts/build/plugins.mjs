/** The small Rollup plugins of the build. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';

/** @typedef {import('rollup').Plugin} Plugin */

/**
 * An entry that runs a module and takes none of its exports.
 * @param {string} name
 * @param {string} path
 * @returns {Plugin}
 */
export const effectsOf = (name, path) => ({
  name: 'effects-of',
  resolveId: (id) => (id === name ? `\0${name}` : id === path ? path : null),
  load: (id) => (id === `\0${name}` ? `import ${JSON.stringify(path)};` : null),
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

/** Changes to Lit's minified text. The build fails if one of them finds nothing to change. */
const LIT_PATCHES = new Map([
  [/\([\w$]+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, 'void 0'],
  [/Symbol\.metadata\?\?=Symbol\("metadata"\),[\w$]+\.litPropertyMetadata\?\?=new WeakMap/, 'void 0'],
  [/[\w$]+\.createPolicy\("lit-html",\{[^}]+\}\)/, '(globalThis[Symbol.for("shoal-puzzles.policy")]??=$&)'],
  [/litPropertyMetadata\.get\([\w$]+\)/, 'void 0'],
]);

/**
 * Lit lists its versions and keeps its decorators' data on the global object. A bundled copy does neither, so it adds
 * nothing to the host's page, and a host's own Lit does not warn of a second version. Under Trusted Types a policy's name
 * may be used only once, so the bundles on a page share the policy that the first one made.
 * @returns {Plugin}
 */
export function privateLit() {
  const unused = new Set(LIT_PATCHES.keys());
  let hasLit = false;
  return {
    name: 'private-lit',
    transform(source, id) {
      if (!isLit(id)) return null;
      hasLit = true;
      let code = source;
      for (const [pattern, replacement] of LIT_PATCHES) {
        const patched = code.replace(pattern, replacement);
        if (patched !== code) unused.delete(pattern);
        code = patched;
      }
      if (/\.\w+Versions\b|\.litPropertyMetadata\?\?=/.test(code))
        this.error('This version of Lit sets other globals.');
      return code;
    },
    buildEnd(error) {
      if (!error && hasLit && unused.size)
        this.error(`This version of Lit has nothing like ${[...unused].join(' or ')}.`);
    },
  };
}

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
