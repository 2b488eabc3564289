/** Runs the manual's recipes as they are written. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { fromRoot, ROOT } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { run } from '../package/consumer.js';
import { firstMove, movesOf } from '../support/host.js';
import { pageOpener, painted } from '../support/pages.js';
import { snippets } from '../support/snippets.js';

const [daily, challenge, buttons, brand, loader, ...untested] = snippets('docs/recipes.md', 'html');
const openPage = pageOpener();
const pages = {};
const server = await serve(fromRoot('dist'), { pages });
after(() => server.close());

async function open(html, options) {
  const name = `/${Object.keys(pages).length}.html`;
  pages[name] = `<!doctype html>${html.replaceAll('"dist/', '"')}`;
  const page = await openPage(new URL(name, server.url).href, options);
  return { page, puzzle: page.locator('puzzle-mackerel, puzzle-marlin') };
}

it('a daily game turns at its own midnight, and allows one attempt', async () => {
  assert.deepEqual(untested, []);
  const { page, puzzle } = await open(daily, { prepare: (each) => each.clock.setFixedTime('2027-01-31T23:30:00Z') });
  await puzzle.evaluate((el) => el.play({ type: 'weave', spool: 0 }));
  await page.reload();
  await puzzle.evaluate((el) => el.restart());
  assert.deepEqual(
    [await puzzle.evaluate((el) => el.state.seed), (await movesOf(puzzle)).length],
    ['daily-2027-02-01', 1],
  );
});

it('a challenge reports its stars', async () => {
  const { page, puzzle } = await open(challenge);
  await puzzle
    .getByRole('button', { name: /ends the row exactly/ })
    .first()
    .click();
  assert.equal(await page.locator('output').textContent(), '3');
});

it('one’s own buttons play, and one’s own countdown runs', async () => {
  const { page, puzzle } = await open(buttons);
  await painted(puzzle);
  for (const name of ['Left', 'Drop']) await page.getByRole('button', { name, exact: true }).click();
  assert.deepEqual(await movesOf(puzzle), [{ type: 'slide', by: -1 }, { type: 'drop' }]);
  await page.waitForFunction(() => /^5\d$/.test(document.querySelector('output').value));
});

it('a brand follows its dark toggle, on the canvas too', async () => {
  const { page, puzzle } = await open(brand);
  await painted(puzzle);
  const cornerIs = (gray) =>
    page.waitForFunction((expected) => {
      const room = document.querySelector('puzzle-mackerel').shadowRoot.querySelector('.room');
      return String(room.getContext('2d').getImageData(1, 1, 1, 1).data) === `${expected},${expected},${expected},255`;
    }, gray);
  await cornerIs(0xf2);
  await page.getByLabel('Dark').check();
  await cornerIs(0x1c);
});

it('the loader waits until the puzzle is near, and then it plays', async () => {
  const { page, puzzle } = await open(loader);
  assert.equal(await page.evaluate(() => !!customElements.get('puzzle-mackerel')), false);
  await puzzle.scrollIntoViewIfNeeded();
  assert.ok((await firstMove(puzzle)).length);
  await puzzle.getByRole('button', { name: 'Choose a game' }).click();
  await puzzle.getByRole('button', { name: /^Challenge 2:/ }).click();
  assert.equal(await puzzle.evaluate((el) => el.challenge), 2);
});

it('a position survives server rendering', async () => {
  const html = run(ROOT, process.execPath, '--input-type=module', '--eval', snippets('docs/recipes.md', 'js')[0]);
  const { puzzle } = await open(`${html}<script src="dist/puzzle-mackerel.js"></script>`);
  assert.deepEqual(await puzzle.evaluate((el) => [el.state.rows, el.state.cut]), [['red', 'red'], 20]);
});
