/** Writes `dist/esm/`: the puzzles in chunks, and the loader that knows which chunks each tag needs. */
import type { OutputChunk, PreRenderedChunk } from 'rollup';
import { failOnWarning, sourcePlugins, treeshake } from '../../rollup.config.mjs';
import { fromRoot, puzzles } from '../project.mjs';
import { bundle } from './bundle.js';
import { retryableImports } from './chunk-plugins.mjs';

/** A chunk that is fetched by `import()` is named for its folder and its file. Any other holds shared code. */
function chunkName({ facadeModuleId }: PreRenderedChunk): string {
  const steps = facadeModuleId
    ?.replace(/\.ts$/, '')
    .split(/[\\/]src[\\/]/)
    .at(-1)
    ?.split(/[\\/]/)
    .slice(1) ?? ['shared'];
  return `${[...new Set(steps)].filter((step) => step !== 'index').join('-')}-[hash].js`;
}

export async function buildEsm(dir: string = fromRoot('dist/esm')): Promise<void> {
  const output = { dir, format: 'es', generatedCode: 'es2015' } as const;
  const files = await bundle({
    input: Object.fromEntries(puzzles.map((name) => [`puzzle-${name}`, fromRoot(`src/puzzles/${name}/index.ts`)])),
    preserveEntrySignatures: false,
    treeshake,
    output: {
      ...output,
      // The hashes keep a cache from mixing the chunks of two releases.
      entryFileNames: '[name]-[hash].js',
      chunkFileNames: chunkName,
    },
    plugins: [retryableImports(), sourcePlugins({ module: true })],
    onwarn: failOnWarning,
  });
  const entries = files.filter((file): file is OutputChunk => file.type === 'chunk' && file.isEntry);
  // Rollup lists under an entry's imports what those import too, so the loader can ask for all of it at once.
  const chunks = Object.fromEntries(entries.map(({ name, imports, fileName }) => [name, [...imports, fileName]]));
  await bundle({
    input: { loader: fromRoot('src/loader/index.ts') },
    output: { ...output, intro: `const CHUNKS = ${JSON.stringify(chunks)};` },
    plugins: sourcePlugins({ module: true }),
    onwarn: failOnWarning,
  });
}
