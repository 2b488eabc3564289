/** `dist/esm/loader.js`, which fetches a puzzle when it is about to be seen. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundles, filesUnder, fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { errorsOf, firstMove, hostOpener, row, tagOf } from '../support/host.js';
import { frames, painted } from '../support/pages.js';

const host = hostOpener();
const LOADER = '<script type="module" src="esm/loader.js"></script>';
const GAP = '<div style="height:3000px"></div>';

/** Opens a page with the loader. `fetched` lists the files of `dist/esm/` that the page asks for. */
async function open(body, { prepare, ...options } = {}) {
  const fetched = [];
  const listen = (page) => page.on('request', (request) => fetched.push(...request.url().split('/esm/').slice(1)));
  const opened = await host(null, body + LOADER, { ...options, prepare: (page) => (listen(page), prepare?.(page)) });
  return { page: opened.page, fetched };
}

/** Fails the first request for each file that matches, and keeps the `puzzle-error` events. */
const failingOnce = (pattern) => async (page) => {
  // The browser logs each failed request.
  page.removeAllListeners('console');
  await page.addInitScript("heard = []; addEventListener('puzzle-error', ({ detail }) => heard.push(detail))");
  await page.route(pattern, (route) => (route.request().url().includes('?') ? route.continue() : route.abort()));
};

it('is at most 2,000 bytes gzipped', () => {
  const { length } = gzipSync(readFileSync(fromRoot('dist/esm/loader.js')));
  assert.ok(length <= 2000, `${length} bytes`);
});

it('has a chunk for each later.ts, while the plain scripts and the entries import nothing later', () => {
  const chunks = readdirSync(fromRoot('dist/esm')).filter((file) => file.includes('-later-'));
  assert.equal(chunks.length, filesUnder('src').filter((file) => file.endsWith('/later.ts')).length);
  const entries = filesUnder('dist/lib').filter((file) => /(?<!\/cli\/.*)\.js$/.test(file));
  // The frame's script fetches the translation that its address names.
  const scripts = bundles.map(([name]) => `dist/${name}`).filter((file) => file !== 'dist/embed.js');
  for (const file of [...scripts, ...entries]) {
    assert.doesNotMatch(readFileSync(fromRoot(file), 'utf8'), /(?<!`)\bimport\(/, file);
  }
});

row('a puzzle below the fold waits, in the space that it will take', async (name) => {
  const { page, fetched } = await open(GAP + tagOf(name));
  const puzzle = page.locator(`puzzle-${name}`);
  const size = () => puzzle.evaluate((el) => [el.offsetWidth, el.offsetHeight]);
  await frames(page, 10);
  assert.deepEqual(fetched, ['loader.js']);
  const reserved = await size();
  await puzzle.scrollIntoViewIfNeeded();
  assert.ok((await firstMove(puzzle)).length);
  assert.deepEqual(await size(), reserved);
  assert.equal(fetched.filter((file) => file.startsWith('puzzle-')).length, 1);
});

it('asks for a puzzle’s own chunk without waiting for the shared one, nor the other way round', async () => {
  const { page, fetched } = await open(tagOf('mackerel'), { prepare: (each) => each.route(/esm\/\w+-/, () => {}) });
  await frames(page, 20);
  for (const start of ['shared-', 'puzzle-mackerel-'])
    assert.ok(
      fetched.some((file) => file.startsWith(start)),
      start,
    );
});

it('loads tags that are added later or are in a watched shadow root, and fetches nothing twice', async () => {
  const { page, fetched } = await open('<main></main><aside></aside>', { viewport: { width: 900, height: 1500 } });
  await page.locator('main').evaluate((main, html) => (main.innerHTML = `<div>${html}</div>`), tagOf('mackerel'));
  await painted(page.locator('puzzle-mackerel'));
  await page.evaluate(`import('./esm/loader.js').then(({ watch }) => {
    const root = document.querySelector('aside').attachShadow({ mode: 'open' });
    watch(root);
    root.innerHTML = '${tagOf('mullet')}';
  })`);
  await painted(page.locator('puzzle-mullet'));
  assert.deepEqual(fetched, [...new Set(fetched)]);
});

for (const start of ['shared-', 'puzzle-']) {
  it(`reports a failed fetch of ${start}*.js, and tries it again`, async () => {
    const { page } = await open(tagOf('mackerel'), { prepare: failingOnce(RegExp(`esm/${start}`)) });
    assert.ok((await firstMove(page.locator('puzzle-mackerel'))).length);
    const [{ code, reason }] = await page.evaluate(() => globalThis.heard);
    assert.equal(code, 'load-failed');
    assert.match(reason, /^<puzzle-mackerel> could not be loaded: .*esm/);
  });
}

it('works from another origin, under a strict policy with Trusted Types', async (t) => {
  const other = await serve(fromRoot('dist'), { headers: { 'access-control-allow-origin': '*' } });
  t.after(other.close);
  const policy = `default-src 'none'; script-src ${other.url}; require-trusted-types-for 'script'; trusted-types lit-html`;
  const { page } = await host(null, tagOf('mackerel') + LOADER.replace('esm/', `${other.url}esm/`), {
    headers: { 'content-security-policy': policy },
  });
  assert.ok((await firstMove(page.locator('puzzle-mackerel'))).length);
  assert.deepEqual(await errorsOf(page), []);
});

it('leaves to a plain script the tag that it defines', async () => {
  const body = `${tagOf('mackerel')}${tagOf('mullet')}<script src="puzzle-mackerel.js"></script>`;
  const { page, fetched } = await open(body, { viewport: { width: 900, height: 1500 } });
  for (const name of ['mackerel', 'mullet']) assert.ok((await firstMove(page.locator(`puzzle-${name}`))).length);
  assert.doesNotMatch(fetched.join(), /mackerel/);
});
