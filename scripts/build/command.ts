/** Bundles the command with the libraries that only it uses, so that the package does not depend on them. */
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { fromRoot } from '../project.mjs';

const LIBRARIES = ['@exodus/bytes', 'tinyglobby', 'fdir', 'picomatch'];

const licenseOf = (name: string): string =>
  `/*! Includes ${name}\n\n${readFileSync(fromRoot('node_modules', name, 'LICENSE'), 'utf8')}*/`;

export async function bundleCommand(): Promise<void> {
  const outfile = fromRoot('dist/lib/cli/main.js');
  rmSync(fromRoot('dist/lib/cli'), { recursive: true, force: true });
  await build({
    entryPoints: [fromRoot('src/cli/main.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    footer: { js: LIBRARIES.map(licenseOf).join('\n') },
  });
  chmodSync(outfile, 0o755);
}
