/** The self-contained scripts in `dist/`, one for each entry of `bundles`. */
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { effectsOf, litNotice, privateLit, typescript } from './scripts/build/plugins.mjs';
import { bundles, fromRoot, ROOT } from './scripts/project.mjs';

/**
 * A script that exports nothing and keeps to its own scope, so that it works with or without `type="module"`.
 * @param {string} source
 * @param {string} file
 * @param {{ foreign?: boolean }} [options] `foreign` is for another project's code, which keeps its own Lit and its warnings.
 * @returns {import('rollup').RollupOptions & { output: import('rollup').OutputOptions }}
 */
export const plainScript = (source, file, { foreign = false } = {}) => ({
  input: 'entry',
  output: { file: resolve(ROOT, file), format: 'iife', generatedCode: 'es2015' },
  plugins: [
    effectsOf('entry', resolve(ROOT, source)),
    typescript(fromRoot('tsconfig.json')),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyTemplates(),
    !foreign && privateLit(),
    // @ts-expect-error -- the plugin's types describe its CommonJS build
    terser({
      ecma: 2020,
      compress: { passes: 2, unsafe_arrows: true },
      // A page that declares no encoding would misread anything but ASCII.
      format: { comments: false, ascii_only: true, wrap_func_args: false },
    }),
    litNotice(),
  ],
  onwarn(warning) {
    if (!foreign && warning.code !== 'CIRCULAR_DEPENDENCY') throw new Error(`${source}: ${warning.message}`);
  },
});

export default bundles.map(([file, source]) => plainScript(source, `dist/${file}`));
