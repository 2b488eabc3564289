/** `shoal-puzzles/build`: how to bundle a puzzle of your own as a plain script, with esbuild. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildOptions, Plugin } from 'esbuild';

const LIT_FILES = /node_modules[\\/](@lit|lit|lit-html|lit-element)[\\/].*\.js$/;
const LIT_SCOPE = fileURLToPath(new URL('lit-scope.js', import.meta.url));

/** Lit lists its versions on the global object, so the bundled copy is given an object of its own under that name. */
const privateLit: Plugin = {
  name: 'private-lit',
  setup(build) {
    const scope = `import { globalThis, litPropertyMetadata } from ${JSON.stringify(LIT_SCOPE)};`;
    build.onLoad({ filter: LIT_FILES }, async ({ path }) => ({ contents: scope + (await readFile(path, 'utf8')) }));
  },
};

/** Stands in for the entry: it runs that module, and then loads every part of each puzzle that it exports. */
const preloading: Plugin = {
  name: 'preloading',
  setup(build) {
    const namespace = 'preloading';
    build.onResolve({ filter: /./ }, ({ kind, path }) => (kind === 'entry-point' ? { path, namespace } : undefined));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `
        import * as exported from ${JSON.stringify(resolve(path))};
        for (const each of Object.values(exported)) each?.preload?.();`,
      resolveDir: resolve(),
    }));
  },
};

/**
 * The options for esbuild that make one self-contained script of a module which exports its puzzle's class. The script
 * loads every part at once, adds no global, and shares Lit's Trusted Types policy with the other puzzles on its page.
 */
export function plainScript(entry: string, outfile: string): BuildOptions {
  return {
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    plugins: [preloading, privateLit],
  };
}
