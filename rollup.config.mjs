/** The self-contained scripts in `dist/`, one for each entry of `bundles`. */
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { effectsOf, litNotice, privateLit, typescript } from './scripts/build/plugins.mjs';
import { bundles, fromRoot, ROOT } from './scripts/project.mjs';

/**
 * What turns the source into small code for a browser.
 * @param {{ foreign?: boolean, module?: boolean }} options `module` is for output that is an ES module.
 * @returns {import('rollup').InputPluginOption[]}
 */
export const sourcePlugins = ({ foreign = false, module = false }) => [
  typescript(fromRoot('tsconfig.json')),
  nodeResolve({ browser: true, exportConditions: ['production'] }),
  minifyTemplates(),
  !foreign && privateLit(fromRoot('src/build/lit-scope.ts')),
  // @ts-expect-error -- the plugin's types describe its CommonJS build
  terser({
    ecma: 2020,
    module,
    compress: { passes: 2, unsafe_arrows: true },
    // A page that declares no encoding would misread anything but ASCII.
    format: { comments: false, ascii_only: true, wrap_func_args: false },
  }),
  litNotice(),
];

/** These only catch an author's slips. The tests run them on our own puzzles, so no visitor need download them. */
export const treeshake = { manualPureFunctions: ['checkDefinition', 'checkPuzzle'] };

/**
 * Circles are left to the linter, which sees those of types too.
 * @param {import('rollup').RollupLog} warning
 */
export function failOnWarning({ code, message }) {
  if (code !== 'CIRCULAR_DEPENDENCY') throw new Error(message);
}

/**
 * A script that exports nothing and keeps to its own scope, so that it works with or without `type="module"`.
 * @param {string} source
 * @param {string} file
 * @param {{ foreign?: boolean }} [options] `foreign` is for another project's code, which keeps its own Lit and its warnings.
 * @returns {import('rollup').RollupOptions & { output: import('rollup').OutputOptions }}
 */
export const plainScript = (source, file, { foreign = false } = {}) => ({
  input: 'entry',
  treeshake,
  output: { file: resolve(ROOT, file), format: 'iife', inlineDynamicImports: true, generatedCode: 'es2015' },
  plugins: [effectsOf('entry', resolve(ROOT, source)), sourcePlugins({ foreign })],
  onwarn: foreign ? () => {} : failOnWarning,
});

export default bundles.map(([file, source]) => plainScript(source, `dist/${file}`));
