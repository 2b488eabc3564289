/** Host pages with strict policies, no storage or hostile text, and sites that allow only a frame. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { suggest } from '../../src/entries/bots.js';
import { inspect } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { errorsOf, firstMove, hostOpener, middle, movesOf, row, tagOf } from '../support/host.js';
import { painted } from '../support/pages.js';

const host = hostOpener();

/** Plays to the end with the bot's moves. */
async function finish(puzzle) {
  let state = await puzzle.evaluate((el) => el.state);
  const rules = PUZZLES.find(({ name }) => name === state.puzzle);
  const moves = [];
  for (let move; (move = suggest(state)); state = rules.play(state, move).state) moves.push(move);
  await puzzle.evaluate((el, all) => all.forEach((move) => el.play(move)), moves);
}

row('a strict content security policy, with Trusted Types', async (name) => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
  const { page, puzzle } = await host(name, tagOf(name, 'practice sound'), {
    headers: { 'content-security-policy': policy },
  });
  await firstMove(puzzle);
  for (const id of ['hint', 'help', 'lesson', 'lesson-skip', 'menu', 'close'])
    await puzzle.evaluate((el, each) => el.perform(each) || Promise.reject(new Error(each)), id);
  await finish(puzzle);
  await puzzle.locator('[data-id=replay]').click();
  assert.ok(await puzzle.locator('[part=replay]').isVisible());
  assert.deepEqual(await errorsOf(page), []);
});

it('runs two puzzles’ scripts under Trusted Types that allow only Lit’s policy', async () => {
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html" };
  const body = `${tagOf('mackerel')}${tagOf('mullet')}<script src="puzzle-mullet.js"></script><script src="puzzle-mullet.js"></script>`;
  const { page, puzzle } = await host('mackerel', body, { headers, viewport: { width: 900, height: 1500 } });
  for (const each of [puzzle, page.locator('puzzle-mullet')]) assert.ok((await firstMove(each)).length);
  assert.deepEqual(await errorsOf(page), []);
});

row('storage that throws, is full or holds garbage', async (name) => {
  const body = tagOf(name, 'persist="club"');
  const forbid = () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const forbidden = await host(name, body, { prepare: (page) => page.addInitScript(forbid) });
  assert.ok((await firstMove(forbidden.puzzle)).length);

  const { page, puzzle } = await host(name, body);
  const moves = await firstMove(puzzle);
  await page.reload();
  assert.deepEqual(await movesOf(puzzle), moves);
  const spoil = (fill) => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, `garbage ${fill}`);
    for (let size = 1 << 22; fill && size; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, 'x'.repeat(size));
      } catch {
        // Try a smaller one.
      }
    }
  };
  for (const fill of [false, true]) {
    await page.evaluate(spoil, fill);
    await page.reload();
    assert.deepEqual(await firstMove(puzzle), moves);
    assert.ok(await page.evaluate((text) => Object.values(localStorage).includes(text), `garbage ${fill}`));
  }
});

row('hostile text', async (name) => {
  const text = '"><img src=x onerror=alert(1)>{score}$&\u202e../\u001b[31m';
  const { page, puzzle } = await host(name);
  await puzzle.evaluate((el, seed) => {
    Object.assign(el, { seed, persist: seed, animationSpeed: 4 });
    navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
    return el.updateComplete;
  }, text);
  await finish(puzzle);
  await puzzle.locator('[data-id=share]').click();
  assert.ok((await puzzle.locator('textarea').inputValue()).includes(text));
  assert.equal(await page.locator('img').count(), 0);
  await puzzle.locator('summary').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    puzzle.locator('[data-id=save-record]').click(),
  ]);
  assert.match(download.suggestedFilename(), /^[\w-]+\.json$/);
  assert.equal(inspect(readFileSync(await download.path(), 'utf8')).seed, text);
});

const LISTEN = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
const framed = (query, attributes = '') =>
  `${LISTEN}<iframe width="640" height="600" ${attributes} src="embed.html?${query}"></iframe>`;

row('a sandboxed frame', async (name) => {
  const { page } = await host(
    null,
    framed(`puzzle=${name}&difficulty=2&seed=a%20b&untimed&persist&onclick=alert(1)`, 'sandbox="allow-scripts"'),
  );
  const puzzle = page.frameLocator('iframe').locator(`puzzle-${name}`);
  await painted(puzzle);
  const { width, height } = await puzzle.boundingBox();
  assert.deepEqual([width, height, await puzzle.getAttribute('onclick')], [640, 600, null]);
  const [move] = await firstMove(puzzle);
  await page.waitForFunction(() => globalThis.heard.some(({ detail }) => detail.record?.moves.length));
  const heard = await page.evaluate(() => globalThis.heard);
  const detailOf = (type) => heard.find((message) => message.type === type).detail;
  assert.deepEqual(detailOf('puzzle-start'), { puzzle: name, difficulty: 2, seed: 'a b', resumed: false });
  assert.deepEqual(detailOf('puzzle-move').move, move);
});

it('a frame speaks the language of its query, and names a puzzle that does not exist', async () => {
  const { page } = await host(null, framed('puzzle=Mackerel&lang=de-AT') + framed('puzzle=%3Cb%3Ecod'));
  const [german, unknown] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
  await page.mouse.click(...(await middle(german.getByRole('button', { name: 'Menü' }))));
  assert.match(await unknown.locator('body').textContent(), /There is no puzzle "<b>cod"/);
});
