/** The frame, driven by its parent. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { firstMove, hostOpener, movesOf } from '../support/host.js';
import { frames, painted } from '../support/pages.js';

const host = hostOpener();
const framed = (query) =>
  `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe width="640" height="600" src="embed.html?${query}"></iframe>`;

async function open(query, options) {
  const { page, url } = await host(null, framed(`puzzle=mackerel&seed=harbor&${query}`), options);
  const puzzle = page.frameLocator('iframe').locator('puzzle-mackerel');
  await painted(puzzle);
  /** Posts messages, and returns what the frame posts back until it has answered one more. */
  const post = (...messages) =>
    page.evaluate(async (all) => {
      const from = globalThis.heard.length;
      for (const message of [...all, { type: 'puzzle-call', method: 'score', id: 'last' }])
        window[0].postMessage(message, '*');
      const answer = () => globalThis.heard.findIndex(({ detail }, index) => index >= from && detail?.id === 'last');
      while (answer() < 0) await new Promise(requestAnimationFrame);
      return globalThis.heard.slice(from, answer()).filter(({ type }) => type !== 'puzzle-actions');
    }, messages);
  return { page, puzzle, post, url };
}

it('obeys its parent’s settings and calls, and answers', async () => {
  const { puzzle, post } = await open('');
  const heard = await post(
    { type: 'puzzle-set', settings: { difficulty: 2, moveLimit: 1, target: 999, '--puzzle-hud': '#123456' } },
    { type: 'puzzle-call', method: 'play', args: [{ type: 'weave', spool: 0 }], id: 7 },
  );
  const detailOf = (type) => heard.find((message) => message.type === type).detail;
  assert.deepEqual([detailOf('puzzle-start').difficulty, detailOf('puzzle-end').outcome], [2, 'lost']);
  assert.deepEqual([detailOf('puzzle-result').id, detailOf('puzzle-result').result.ok], [7, true]);
  assert.equal(
    await puzzle.locator('[part=hud]').evaluate((hud) => getComputedStyle(hud).backgroundColor),
    'rgb(18, 52, 86)',
  );
});

it('gives an error for a bad command, and changes nothing', async () => {
  const { puzzle, post } = await open('');
  const bad = [
    { type: 'puzzle-set', settings: { difficulty: 3, innerHTML: '<b>x</b>' } },
    { type: 'puzzle-set', settings: { difficulty: 3, '--puzzle-hud': 'url(a.png)' } },
    { type: 'puzzle-set' },
    { type: 'puzzle-call', method: 'remove' },
    { type: 'puzzle-call', method: 'play', args: 5 },
    { type: 'puzzle-explode' },
  ];
  const heard = await post(...bad, 'a message for someone else');
  assert.deepEqual(
    heard.map(({ detail }) => detail.code),
    bad.map(() => 'bad-command'),
  );
  assert.equal(await puzzle.evaluate((el) => el.isConnected && el.difficulty), 1);
});

it('ignores any window but its parent', async () => {
  const { page, puzzle, post } = await open('');
  const message = { type: 'puzzle-set', settings: { difficulty: 3 } };
  await puzzle.evaluate((_el, data) => postMessage(data, '*'), message);
  await page.evaluate((data) => {
    const sibling = document.body.appendChild(document.createElement('iframe'));
    const arrived = new Promise((done) => window[0].addEventListener('message', () => done(), { once: true }));
    sibling.contentWindow.eval(`parent[0].postMessage(${JSON.stringify(data)}, '*')`);
    return arrived.then(() => sibling.remove());
  }, message);
  await frames(page);
  await post();
  assert.equal(await puzzle.evaluate((el) => el.difficulty), 1);
});

it('takes the new attributes and colors in its query, and any file in locales/', async () => {
  const pages = {
    '/locales/it.js': "customElements.get('puzzle-mackerel').registerLocale('it', { shared: { menu: 'Menù' } })",
  };
  const { puzzle } = await open('lang=it&Move-Limit=3&picker&--puzzle-accent=0055cc', { pages });
  await puzzle.getByRole('button', { name: 'Menù' }).waitFor();
  const settings = await puzzle.evaluate((el) => [
    el.moveLimit,
    el.picker,
    el.style.getPropertyValue('--puzzle-accent'),
  ]);
  assert.deepEqual(settings, [3, true, '#0055cc']);
});

it('loads a translation under Trusted Types', async () => {
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html" };
  const prepare = (page) => page.removeAllListeners('console');
  const { puzzle } = await open('lang=de', { headers, prepare });
  await puzzle.getByRole('button', { name: 'Menü' }).waitFor();
});

it('keeps a save for each page that frames one address', async () => {
  const pages = {
    '/other.html': `<!doctype html><title>Other</title>${framed('puzzle=mackerel&seed=harbor&persist')}`,
  };
  const { page, puzzle, url } = await open('persist', { pages });
  const moves = await firstMove(puzzle);
  for (const [address, expected] of [
    [`${url}other.html`, []],
    [url, moves],
  ]) {
    await page.goto(address);
    await painted(puzzle);
    assert.deepEqual(await movesOf(puzzle), expected);
  }
});

it('keeps the saves that were made under one site from any other that frames it', async (t) => {
  const { url } = await host(null, '');
  const pages = {
    '/index.html': framed('puzzle=mackerel&seed=harbor&persist=club').replace('embed.html', `${url}embed.html`),
  };
  const sites = await Promise.all([1, 2].map(() => serve(fromRoot('dist'), { pages })));
  t.after(() => Promise.all(sites.map((site) => site.close())));
  const { page, puzzle } = await open('');
  const movesAt = async (site) => (await page.goto(site.url), await painted(puzzle), movesOf(puzzle));
  await movesAt(sites[0]);
  const moves = await firstMove(puzzle);
  assert.deepEqual(await movesAt(sites[1]), []);
  await puzzle.evaluate((el) => el.restart());
  assert.deepEqual(await movesAt(sites[0]), moves);
});

it('turns back to left-to-right when its language does', async () => {
  const { puzzle, post } = await open('lang=ar');
  const direction = () => puzzle.evaluate((el) => getComputedStyle(el).direction);
  const before = await direction();
  await post({ type: 'puzzle-set', settings: { lang: 'de' } });
  assert.deepEqual([before, await direction()], ['rtl', 'ltr']);
});

it('links a bare share-url to itself with its settings, and nothing else of its query', async () => {
  const { puzzle, url } = await open('share-url&move-limit=1&persist=ann&token=secret');
  const link = await puzzle.evaluate((el) => {
    let shared;
    el.addEventListener('puzzle-share', (event) => (event.preventDefault(), (shared = event.detail.url)));
    el.play({ type: 'weave', spool: 0 });
    el.perform('share');
    return shared;
  });
  assert.equal(link.split('#')[0], `${url}embed.html?puzzle=mackerel&seed=harbor&share-url=&move-limit=1&persist=`);
});

it('the manual’s frame may copy and share', () => {
  assert.match(readFileSync(fromRoot('docs/embedding.md'), 'utf8'), /<iframe[^>]* allow="clipboard-write; web-share"/);
});
