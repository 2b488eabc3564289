/** Builds what is measured. The peers go through the same Rollup and Terser as the puzzles. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build as esbuild } from 'esbuild';
import { plainScript } from '../rollup.config.mjs';
import { bundle } from '../scripts/build/bundle.js';
import { buildEsm } from '../scripts/build/esm.js';
import { bundles, fromRoot } from '../scripts/project.mjs';

/** Each peer's board in its starting position, and what selects a piece in its shadow root. */
export const PEERS = {
  gchessboard: { tag: '<g-chess-board fen="start" interactive></g-chess-board>', piece: '.piece' },
  'chessboard-element': {
    tag: '<chess-board position="start" draggable-pieces></chess-board>',
    piece: '[part~=piece] > svg',
  },
};

export const scriptOf = (puzzle: string): string => `puzzle-${puzzle}.js`;

export async function build(folder: string, puzzles: readonly string[]): Promise<void> {
  const wanted = ['puzzles.js', ...puzzles.map(scriptOf)];
  const { resolve } = createRequire(import.meta.url);
  const scripts = [
    ...bundles
      .filter(([file]) => wanted.includes(file))
      .map(([file, source]) => plainScript(source, join(folder, file))),
    ...Object.keys(PEERS).map((peer) => plainScript(resolve(peer), join(folder, `${peer}.js`), { foreign: true })),
  ];
  await Promise.all([buildEsm(join(folder, 'esm')), ...scripts.map(bundle)]);
  // The loader that runs this file names every closure as it is made, which would slow the rules down.
  await esbuild({
    entryPoints: [fromRoot('src/entries/core.ts')],
    outfile: join(folder, 'core.mjs'),
    bundle: true,
    format: 'esm',
  });
}
