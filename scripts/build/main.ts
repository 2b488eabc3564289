/** `npm run build`: writes `dist/` and `custom-elements.json`, and with `--site`, the gallery in `site/`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import scripts, { plainScript } from '../../rollup.config.mjs';
import { filesUnder, fromRoot, locales, ROOT } from '../project.mjs';
import { bundle } from './bundle.js';
import { bundleCommand } from './command.js';
import { englishMessages } from './english.js';
import { buildEsm } from './esm.js';
import { reactTypes, svelteTypes, vueTypes } from './framework-types.js';
import { analyze, tagsOf } from './manifest.js';
import { buildWordPress } from './wordpress.js';

async function compile(): Promise<void> {
  const args = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json'];
  const [status] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 2, 2] }), 'close');
  if (status !== 0) throw new Error('TypeScript could not compile the source.');
  await bundleCommand();
}

function describeElements(): void {
  const manifest = analyze();
  writeFileSync(fromRoot('custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const [name, typesOf] of Object.entries({ react: reactTypes, vue: vueTypes, svelte: svelteTypes })) {
    writeFileSync(fromRoot(`dist/lib/${name}.d.ts`), typesOf(tagsOf(manifest)));
    writeFileSync(fromRoot(`dist/lib/${name}.js`), '// This entry has only types.\nexport {};\n');
  }
}

const SITE_SCRIPTS = {
  'main.ts': 'main.js',
  'maker/main.ts': 'maker.js',
  'maker/worker.ts': 'solver.js',
  'sets/play.ts': 'play.js',
};

/** The gallery's own files, a script for each of its pages, and the files that a host would serve under `dist/`. */
async function buildSite(): Promise<void> {
  rmSync(fromRoot('site'), { recursive: true, force: true });
  for (const file of filesUnder('dist')) {
    if (!file.startsWith('dist/lib/')) cpSync(fromRoot(file), fromRoot('site', file));
  }
  cpSync(fromRoot('gallery'), fromRoot('site'), {
    recursive: true,
    filter: (path) => !/(\.ts|maker|sets|locales)$/.test(path),
  });
  for (const [source, file] of Object.entries(SITE_SCRIPTS)) {
    const script = plainScript(`gallery/${source}`, `site/${file}`);
    await bundle({ ...script, output: { ...script.output, intro: `const LOCALES = ${JSON.stringify(locales)};` } });
  }
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
await Promise.all([compile().then(describeElements), buildEsm(), ...scripts.map(bundle)]);
writeFileSync(fromRoot('dist/locales/en.json'), `${JSON.stringify(await englishMessages(), null, 2)}\n`);
cpSync(fromRoot('src/embed/embed.html'), fromRoot('dist/embed.html'));
buildWordPress();
if (process.argv.includes('--site')) await buildSite();
