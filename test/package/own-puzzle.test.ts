/** `examples/own-puzzle/`, built on the packed package, has all that the five have. */
import assert from 'node:assert/strict';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { findChrome } from '../../scripts/browsers/chrome.mjs';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { assertAccessible } from '../support/axe.js';
import { pageOpener, painted } from '../support/pages.js';
import { copyExample, evaluate, install, lend, pack, run, scratch } from './consumer.js';

const open = pageOpener();
const folder = scratch();
const project = install(join(folder, 'project'), pack(folder));
lend(project, 'esbuild', 'chrome-launcher', 'playwright-core', '.bin/tsc', '.bin/tsx', '@types/react', 'vue', 'svelte');
const oyster = copyExample(project, 'own-puzzle');
run(oyster, 'npm', 'run', 'build');
symlinkSync(oyster, join(project, 'node_modules/puzzle-oyster'), 'junction');

const dist = join(project, 'node_modules/shoal-puzzles/dist');
cpSync(join(oyster, 'dist/puzzle-oyster.js'), join(dist, 'puzzle-oyster.js'));
const pages = {};
const server = await serve(dist, { pages });
after(server.close);

/** The places of six red pearls, which bend twice. */
const SIX = [6, 11, 16, 17, 18, 23];
const SETUP = JSON.stringify({ bed: [...'2121210212201211000221201'].map(Number) });
const SCRIPT = '<script src="puzzle-oyster.js"></script>';
const TAG = `<puzzle-oyster seed="a" strings="1" setup='${SETUP}' share-url></puzzle-oyster>`;

let visits = 0;

async function visit(body, options, lang = 'en') {
  const path = `page-${++visits}.html`;
  pages[`/${path}`] = `<!doctype html><html lang="${lang}"><title>Games</title>${body}`;
  const page = await open(server.url + path, options);
  return { page, puzzle: page.locator('puzzle-oyster:defined') };
}

async function middleOf(puzzle, place) {
  const { x, y, width, height } = await puzzle.locator(`[data-twin=pearl-${place}]`).boundingBox();
  return { x: x + width / 2 + 4, y: y + height / 2 };
}

async function drag(page, puzzle, places) {
  await painted(puzzle);
  for (const [index, place] of places.entries()) {
    const { x, y } = await middleOf(puzzle, place);
    await page.mouse.move(x, y, { steps: 3 });
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

const movesOf = (puzzle) => puzzle.evaluate((el) => el.record.moves.map(({ places }) => places));

it('passes its own tests, with every contract', async () => {
  process.env.CHROME_PATH = await findChrome();
  assert.match(run(oyster, 'npm', 'test'), /✔ oyster element[^]*ℹ fail 0/);
});

it('is played by a drag that may go back, and its record passes verify and the command', async () => {
  const { page, puzzle } = await visit(SCRIPT + TAG);
  await drag(page, puzzle, [6, 11, 16, 11, 16, 17, 18, 23]);
  assert.deepEqual(await movesOf(puzzle), [SIX]);
  const record = JSON.stringify(await puzzle.evaluate((el) => el.record));
  const results = evaluate(
    project,
    `import { rules } from 'puzzle-oyster/dist/lib/rules.js';
     import { mako } from 'shoal-puzzles/core';
     import { createVerifier } from 'shoal-puzzles/rules';
     const { verify } = createVerifier(mako, rules);
     const expected = { setup: ${SETUP}, options: { strings: 1 } };
     console.log(JSON.stringify([verify(${record}, expected).score, verify(${record}).code]));`,
  );
  assert.deepEqual(results, [30, 'unexpected-game']);
  writeFileSync(join(project, 'game.json'), record);
  const flags = ['--with', 'puzzle-oyster/dist/lib/rules.js', '--setup', SETUP, '--options', '{"strings":1}'];
  assert.match(run(project, 'npx', 'shoal-puzzles', 'verify', ...flags, 'game.json'), /^game.json: ok.*30/);
});

it('is played by a finger', async () => {
  const { page, puzzle } = await visit(SCRIPT + TAG, { hasTouch: true });
  await painted(puzzle);
  const screen = await page.context().newCDPSession(page);
  for (const [index, place] of SIX.entries()) {
    const type = index ? 'touchMove' : 'touchStart';
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [await middleOf(puzzle, place)] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await puzzle.locator('[part=end]').waitFor();
  assert.deepEqual(await movesOf(puzzle), [SIX]);
});

it('is played by keys, and gives axe nothing to report', async () => {
  const { page, puzzle } = await visit(`${SCRIPT}<main><h1>Oyster</h1>${TAG}</main>`);
  await painted(puzzle);
  await assertAccessible(page);
  await puzzle.locator('[data-twin=pearl-6]').focus();
  for (const key of ['Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await puzzle.getByText('A string is all of one color.').first().waitFor({ state: 'attached' });
  await puzzle.getByRole('button', { name: 'Tie' }).press('Enter');
  assert.deepEqual(await movesOf(puzzle), [[6, 11]]);
});

for (const scripts of [
  ['oyster', 'mackerel'],
  ['mackerel', 'oyster'],
]) {
  it(`loads as ${scripts.join(' and then ')} under Trusted Types, and adds no global`, async () => {
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
    const { page, puzzle } = await visit(`<meta http-equiv="Content-Security-Policy" content="${policy}">
      <script>const before = Object.getOwnPropertyNames(window);</script>
      ${scripts.map((name) => `<script src="puzzle-${name}.js"></script>`).join('')}
      ${TAG}<puzzle-mackerel></puzzle-mackerel>
      <script>const added = Object.getOwnPropertyNames(window).filter((name) => !before.includes(name));</script>`);
    await drag(page, puzzle, SIX);
    await puzzle.locator('[part=end]').waitFor();
    await page.locator('puzzle-mackerel').scrollIntoViewIfNeeded();
    await painted(page.locator('puzzle-mackerel'));
    assert.deepEqual(await page.evaluate('added'), []);
  });
}

it('has every part at hand as soon as its script has run', async () => {
  const { page } = await visit(SCRIPT);
  const goal = await page.evaluate(
    () => Object.assign(document.createElement('puzzle-oyster'), { challenge: 1 }).state.goal,
  );
  assert.deepEqual(goal, { score: 30, moves: 4 });
});

it('is fetched by the loader once it comes near the screen', async () => {
  const { page, puzzle } = await visit(`<div style="height:3000px"></div>${TAG}
    <script type="module">
      import { add } from './esm/loader.js';
      add({ 'puzzle-oyster': () => import('./puzzle-oyster.js') });
    </script>`);
  assert.equal(await puzzle.count(), 0);
  await page.locator('puzzle-oyster').scrollIntoViewIfNeeded();
  await painted(puzzle);
});

it('plays in the frame, with its own option in the query, and tells the parent', async () => {
  const query = new URLSearchParams({ puzzle: 'oyster', strings: '1', setup: SETUP });
  const { page } = await visit(`<iframe src="embed.html?${query}" width="400" height="680"></iframe>
    <script>onmessage = ({ data }) => data.type === 'puzzle-end' && (document.title = data.detail.score);</script>`);
  await drag(page, page.frameLocator('iframe').locator('puzzle-oyster'), SIX);
  await page.waitForFunction(() => document.title === '30');
});

it('offers its challenges and levels in the picker, and gives stars', async () => {
  const { page, puzzle } = await visit(`${SCRIPT}<puzzle-oyster picker></puzzle-oyster>`);
  await puzzle.evaluate((el) => el.updateComplete.then(() => el.perform('picker')));
  await puzzle.getByRole('button', { name: /^Level 3/ }).waitFor();
  await puzzle.getByRole('button', { name: /A grain of grit/ }).click();
  await puzzle.evaluate((el) => el.play({ type: 'string', places: [17] }));
  await page.evaluate(() => addEventListener('puzzle-end', ({ detail }) => (document.title = detail.stars)));
  await puzzle.evaluate((el) => el.play({ type: 'string', places: [15, 16, 17, 18, 19, 24] }));
  assert.equal(await page.title(), '3');
});

it('shares a link that deals a friend the same game', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, puzzle } = await visit(`${SCRIPT}<puzzle-oyster share-url></puzzle-oyster>`, { permissions });
  await puzzle.evaluate((el) => Object.assign(el, { strings: 1, difficulty: 2 }).updateComplete);
  const start = await puzzle.evaluate((el) => el.state);
  await puzzle.evaluate((el) => el.play({ type: 'string', places: [0] }));
  await puzzle.locator('[part~=button-copy]').click();
  await puzzle.getByRole('button', { name: 'Copied' }).waitFor();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  const theirs = (await open(link)).locator('puzzle-oyster');
  assert.deepEqual(await theirs.evaluate((el) => el.updateComplete.then(() => el.state)), start);
});

it("speaks its own German together with the package's, whichever comes first", async () => {
  const ours = '<script src="locales/de.js"></script>';
  for (const scripts of [ours + SCRIPT, SCRIPT + ours]) {
    const { puzzle } = await visit(scripts + TAG, {}, 'de');
    for (const name of ['Verknoten', 'Menü', /^rot, Spalte 2, Reihe 2/i])
      await puzzle.getByRole('button', { name }).waitFor();
  }
});

const FRAMEWORKS = {
  react: ['tsc', 'app.tsx'],
  vue: ['vue-tsc', 'App.vue'],
  svelte: ['tsc', 'app.ts'],
};
const SOURCES = {
  react: `
    import 'puzzle-oyster';
    import type {} from 'shoal-puzzles/react';
    export const right = <puzzle-oyster strings={3} difficulty={2} persist
      ref={(element) => void element?.state.bed[element.strings]} onpuzzle-score={(event) => event.detail.delta} />;
    // @ts-expect-error
    export const wrongOption = <puzzle-oyster strings={[3]} />;
    // @ts-expect-error
    export const anothersOption = <puzzle-oyster shifts={3} />;`,
  vue: `
    <script setup lang="ts">
    import 'puzzle-oyster';
    import type {} from 'shoal-puzzles/vue';
    </script>
    <template>
      <puzzle-oyster :strings="3" :difficulty="2" @puzzle-score="(event) => event.detail.delta" />
      <!-- @vue-expect-error -->
      <puzzle-oyster :strings="[3]" />
    </template>`,
  svelte: `
    import 'puzzle-oyster';
    import type {} from 'shoal-puzzles/svelte';
    import type { SvelteHTMLElements } from 'svelte/elements';
    export const right: SvelteHTMLElements['puzzle-oyster'] = { strings: 3, 'onpuzzle-score': (event) => event.detail.delta };
    // @ts-expect-error
    export const wrong: SvelteHTMLElements['puzzle-oyster'] = { strings: [3] };`,
};

for (const [framework, [checker, file]] of Object.entries(FRAMEWORKS)) {
  it(`has typed props and events in ${framework}`, () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'preserve',
      target: 'es2022',
      jsx: 'preserve',
      types: [],
    };
    const config = { compilerOptions, vueCompilerOptions: { strictTemplates: true }, files: [file] };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
    writeFileSync(join(project, file), SOURCES[framework]);
    run(project, fromRoot('node_modules/.bin', checker));
  });
}
