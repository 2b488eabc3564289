import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { PUZZLES } from '../../src/core/puzzles.js';
import { firstMove } from '../support/host.js';
import { pageOpener, painted } from '../support/pages.js';
import { FULL } from '../support/sweep.js';

const open = pageOpener();
const pages = {};
const server = await serve(fromRoot('site'), { pages });
after(server.close);

it('shows every puzzle, plays the chosen one beside its events, and has a daily game', async () => {
  const page = await open(server.url, { viewport: { width: 1280, height: 900 } });
  for (const picture of await page.locator('#cards .picture').all()) await painted(picture);
  await page.locator('#settings').getByLabel('seed').fill('harbor');
  await page.keyboard.press('Tab');
  for (const { name } of FULL ? PUZZLES : PUZZLES.slice(-1)) {
    await page.locator('#cards').getByRole('link', { name }).click();
    await firstMove(page.locator(`#live puzzle-${name}`));
    assert.match(await page.locator('#events li').nth(1).textContent(), /^puzzle-(move|score) /);
  }
  assert.match(await page.locator('#daily-game > *').evaluate((el) => el.state.seed), /^daily-\d{4}/);
  await page.evaluate(readFileSync(fromRoot('node_modules/axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    [],
  );
});

it('gives embed code that makes the game that was configured, as a script and as a frame', async () => {
  const page = await open(server.url);
  const settings = page.locator('#settings');
  const seed = 'a "b" & <c>';
  for (const [label, value] of [
    ['puzzle', 'mako'],
    ['difficulty', '3'],
    ['shifts', '4'],
    ['lang', 'fr'],
  ]) {
    await settings.getByRole('combobox', { name: label }).selectOption(value);
  }
  await settings.getByLabel('seed').fill(seed);
  await settings.getByLabel('practice').check();
  const gameIn = (puzzle) =>
    puzzle.evaluate(async (el) => (await el.updateComplete, [el.state, el.practice, el.closest('[lang]').lang]));
  const expected = await gameIn(page.locator('#live puzzle-mako'));
  assert.deepEqual([expected[0].seed, expected[0].options, ...expected.slice(1)], [seed, { shifts: 4 }, true, 'fr']);
  for (const kind of ['Script', 'Frame']) {
    await page.getByRole('button', { name: kind }).click();
    pages['/copied.html'] = await page.locator('#code').textContent();
    const copy = await open(`${server.url}copied.html`);
    assert.deepEqual(
      await gameIn((kind === 'Frame' ? copy.frameLocator('iframe') : copy).locator('puzzle-mako')),
      expected,
    );
  }
});

it('verifies and replays a record that is pasted or dropped, and says why one does not hold', async () => {
  const page = await open(server.url);
  const text = readFileSync(fromRoot('test/fixtures/records/mullet-2.json'), 'utf8');
  await page.locator('#record').fill(text.replace('"score":', '"score":1'));
  assert.match(await page.locator('#verdict').textContent(), /^✗ The record claims/);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'game.json'));
      return transfer;
    },
    [...Buffer.from(`\ufeff${text}`, 'utf16le')],
  );
  await page.locator('#record').dispatchEvent('drop', { dataTransfer });
  await page.locator('#replay [part=replay]').waitFor();
  assert.match(await page.locator('#verdict').textContent(), /^✓ Mullet, level 2/);
});
