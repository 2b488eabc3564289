/** The package as a host gets it: packed, and installed in an empty project. */
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { build as buildWithVite } from 'vite';
import { bundles, fromRoot, locales, puzzles, ROOT } from '../../scripts/project.mjs';
import { mackerel } from '../../src/entries/core.js';
import { playedRecord } from '../cli/records.js';
import { evaluate, install, lend, pack, readJson, run, scratch } from './consumer.js';

const folder = scratch();
const tarball = pack(folder);
const project = install(join(folder, 'host'), tarball);
const entries = [
  '.',
  ...[
    'core',
    'bots',
    'rules',
    'kit',
    'solver',
    'challenges',
    'progress',
    'lazy',
    'react',
    'vue',
    'svelte',
    ...puzzles,
    ...locales.map((lang) => `locales/${lang}`),
  ].map((name) => `./${name}`),
];
const classOf = (puzzle) => `Puzzle${puzzle[0].toUpperCase()}${puzzle.slice(1)}`;
const tool = (name, ...args) => run(project, fromRoot('node_modules/.bin', name), ...args);

function assertWorks(host) {
  const exported = evaluate(
    host,
    `const names = {};
     for (const entry of ${JSON.stringify(entries)}) names[entry] = Object.keys(await import(entry.replace('.', 'shoal-puzzles')));
     console.log(JSON.stringify(names));`,
  );
  const expected = {
    '.': [...puzzles.map(classOf), 'gameContext', 'registerLocale'],
    './core': [...puzzles, 'verify', 'dailySeed', 'toSetup'],
    './bots': ['suggest'],
    ...Object.fromEntries(puzzles.map((name) => [`./${name}`, [classOf(name), 'gameContext', 'registerLocale']])),
  };
  for (const [entry, names] of Object.entries(expected)) {
    for (const name of names) assert.ok(exported[entry].includes(name), `${entry} exports ${name}`);
  }

  const files = [...bundles.map(([file]) => `dist/${file}`), 'custom-elements.json', 'package.json'];
  const resolve = `console.log(JSON.stringify(${JSON.stringify(files)}.map((file) => import.meta.resolve('shoal-puzzles/' + file))))`;
  for (const url of evaluate(host, resolve)) assert.ok(existsSync(new URL(url)), url);

  writeFileSync(join(host, 'game.json'), JSON.stringify(playedRecord(mackerel).record));
  assert.match(run(host, join(host, 'node_modules/.bin/shoal-puzzles'), 'verify', 'game.json'), /^game.json: ok/);
}

/** What a bundler that heeds `sideEffects` keeps of the package. */
async function shaken(contents) {
  const options = { bundle: true, write: false, metafile: true, format: 'esm', absWorkingDir: project } as const;
  const { metafile } = await build({ stdin: { contents, resolveDir: project }, ...options });
  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs)
    .filter((path) => inputs[path].bytesInOutput > 0)
    .join('\n');
}

describe('the installed package', () => {
  it('gives every entry to Node, its files, and its command', () => assertWorks(project));

  it('does so from a git URL too', () => {
    const repository = join(folder, 'repository');
    for (const file of run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n')) {
      if (existsSync(fromRoot(file))) cpSync(fromRoot(file), join(repository, file));
    }
    const git = (...args) =>
      run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
    git('init');
    git('add', '.');
    git('commit', '--no-gpg-sign', '--message', 'All');
    assertWorks(install(join(folder, 'from-git'), `git+${pathToFileURL(repository)}`));
  });

  it('can be loaded as two copies, which share their context key', () => {
    cpSync(join(project, 'node_modules/shoal-puzzles'), join(project, 'node_modules/twin'), { recursive: true });
    const source = `
      const [first, second] = [await import('shoal-puzzles'), await import('twin')];
      const kept = customElements.get('puzzle-mackerel') === first.PuzzleMackerel;
      console.log(JSON.stringify([first.PuzzleMackerel !== second.PuzzleMackerel, kept, first.gameContext === second.gameContext]));`;
    assert.deepEqual(evaluate(project, source), [true, true, true]);
  });

  it('lets a bundler keep the imported tag, and leave out the other puzzles', async () => {
    for (const puzzle of puzzles) {
      const kept = await shaken(`import 'shoal-puzzles/${puzzle}';`);
      assert.match(kept, RegExp(`lib/puzzles/${puzzle}/index.js`));
      for (const other of puzzles) if (other !== puzzle) assert.doesNotMatch(kept, RegExp(other));
    }
    const all = await shaken(`import 'shoal-puzzles';`);
    for (const puzzle of puzzles) assert.match(all, RegExp(`lib/puzzles/${puzzle}/index.js`));
    for (const lang of locales)
      assert.match(await shaken(`import 'shoal-puzzles/locales/${lang}';`), RegExp(`locales/${lang}.js`));
  });

  it('is split by Vite as by the loader, so that a first move needs no feature', async () => {
    writeFileSync(join(project, 'main.js'), "import 'shoal-puzzles/mackerel';");
    const options = { write: false, rollupOptions: { input: join(project, 'main.js') } };
    const { output } = await buildWithVite({ root: project, configFile: false, logLevel: 'silent', build: options });
    const first = new Set(output.filter(({ isEntry }) => isEntry));
    for (const { imports } of first)
      for (const file of imports) first.add(output.find(({ fileName }) => fileName === file));
    const modulesOf = (chunks) => [...chunks].flatMap(({ moduleIds = [] }) => moduleIds);
    const isLater = (id) =>
      /features\/[\w-]+\/(?!entry)|storage\/|mackerel\/(bot|teaching|ending|challenges|daily)\//.test(id);
    assert.deepEqual(modulesOf(first).filter(isLater), []);
    for (const file of ['features/saves/saves.js', 'mackerel/teaching/teaching.js']) {
      assert.ok(
        modulesOf(output).some((id) => id.endsWith(file)),
        file,
      );
    }
  });

  it('exports of dist/ only the files that the manual names', () => {
    const refusal =
      "import('shoal-puzzles/dist/lib/engine/engine.js').catch(({ code }) => console.log(JSON.stringify(code)))";
    assert.equal(evaluate(project, refusal), 'ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  it("lets a bundler take one puzzle's rules alone", async () => {
    const kept = await shaken(`export { mackerel } from 'shoal-puzzles/core';`);
    assert.match(kept, /mackerel\/rules\/rules.js/);
    assert.doesNotMatch(kept, /mullet|snook|\/element\/|\blit\b/);
  });

  it('carries the manual, and every file that its links lead to', () => {
    const root = join(project, 'node_modules/shoal-puzzles');
    const pages = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.md'));
    assert.ok(pages.includes(join('docs', 'embedding.md')));
    const broken = pages.flatMap((page) =>
      [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!\w+:)([^)#\s]+)[^)]*\)/g)]
        .filter(([, path]) => !existsSync(join(root, dirname(page), path)))
        .map(([, path]) => `${page} → ${path}`),
    );
    assert.deepEqual(broken, []);
  });

  it('carries the English messages, for a translator to start from', () => {
    const english = readJson(join(project, 'node_modules/shoal-puzzles/dist/locales/en.json'));
    assert.deepEqual(Object.keys(english), ['shared', ...puzzles]);
    assert.deepEqual([english.shared.score, english.mullet.name], ['Score', 'Mullet']);
  });

  it('passes publint', () => assert.match(tool('publint', 'run', tarball, '--strict'), /All good/));

  it('passes arethetypeswrong', () => {
    assert.match(tool('attw', tarball, '--profile', 'esm-only', '--entrypoints', ...entries), /shoal-puzzles\/core/);
  });
});

describe('the framework types', () => {
  lend(project, '@types/react', 'vue', 'svelte');
  const check = (checker, file, source) => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'preserve',
      moduleResolution: 'bundler',
      jsx: 'preserve',
      types: [],
    };
    const config = { compilerOptions, vueCompilerOptions: { strictTemplates: true }, files: [file] };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
    writeFileSync(join(project, file), source);
    tool(checker);
  };
  const each = (line) => puzzles.map((puzzle) => line(`puzzle-${puzzle}`)).join('\n');

  it('let React check props, refs and events', () => {
    const source = `
      import 'react';
      import 'shoal-puzzles/react';
      export const right = <>${each(
        (tag) => `<${tag} difficulty={2} seed="a" practice persist animation-speed="2" className="b"
          ref={(element) => void element?.restart()} onpuzzle-end={(event) => event.detail.record.moves} />`,
      )}</>;
      // @ts-expect-error
      export const wrongValue = <puzzle-mackerel difficulty={[2]} />;
      // @ts-expect-error
      export const readOnly = <puzzle-mackerel score={2} />;
      // @ts-expect-error
      export const wrongDetail = <puzzle-mackerel onpuzzle-score={(event) => event.detail.record} />;`;
    check('tsc', 'app.tsx', source);
  });

  it('let Svelte check props and events', () => {
    const app = (tags) => `<script lang="ts">import type {} from 'shoal-puzzles/svelte';</script>${tags}`;
    const right = each(
      (tag) => `<${tag} difficulty={2} practice class="b" onpuzzle-end={(event) => event.detail.record}></${tag}>`,
    );
    check('svelte-check', 'App.svelte', app(right));
    const wrong = '<puzzle-mackerel onpuzzle-score={(event) => event.detail.record}></puzzle-mackerel>';
    assert.throws(() => check('svelte-check', 'App.svelte', app(wrong)), /'record' does not exist/);
  });

  it('let Vue check props and events', () => {
    const source = `
      <script setup lang="ts">import 'shoal-puzzles/vue';</script>
      <template>
        ${each((tag) => `<${tag} :difficulty="2" practice persist animation-speed="2" class="b" @puzzle-end="String($event.detail.record)" />`)}
        <!-- @vue-expect-error -->
        <puzzle-mackerel :difficulty="[2]" />
        <!-- @vue-expect-error -->
        <puzzle-mackerel @puzzle-score="String($event.detail.record)" />
      </template>`;
    check('vue-tsc', 'App.vue', source);
  });
});
