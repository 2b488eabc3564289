import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { mackerel } from '../../src/core/index.js';
import { playedRecord } from '../cli/records.js';
import { pageOpener, painted } from '../support/pages.js';
import { FULL } from '../support/sweep.js';
import { install, lend, pack, run, scratch } from './consumer.js';

const open = pageOpener();
const folder = scratch();
const project = install(join(folder, 'project'), pack(folder));
lend(
  project,
  'react',
  'react-dom',
  'vue',
  'vite',
  '@vitejs/plugin-vue',
  '@types/react',
  '@types/react-dom',
  '@types/node',
);

/** A copy of an example, under the project that has the packed package. */
function example(name) {
  const copy = join(project, name);
  cpSync(fromRoot('examples', name), copy, { recursive: true, filter: (path) => !/node_modules|dist$/.test(path) });
  return copy;
}

const tool = (cwd, bin, ...args) => run(cwd, process.execPath, fromRoot('node_modules/.bin', bin), ...args);

it('plain HTML plays from a file, and keeps its game over a reload', async () => {
  cpSync(fromRoot('examples/html/index.html'), join(project, 'index.html'));
  const page = await open(pathToFileURL(join(project, 'index.html')).href);
  await page.locator('[part=spool]').first().click();
  await page.reload();
  await page.waitForFunction(() => document.querySelector('output').value === '12');
  await painted(page.locator('puzzle-mackerel'));
});

for (const [name, checker] of [
  ['react', 'tsc'],
  ['vue', 'vue-tsc'],
]) {
  it(
    `${name}: properties and events work, and rendering again keeps the game`,
    { skip: !FULL && name === 'vue' },
    async (t) => {
      const copy = example(name);
      if (FULL) tool(copy, checker);
      // StrictMode does its double mounting only in a development build.
      process.env.NODE_ENV = 'development';
      tool(copy, 'vite', 'build', '--mode', 'development', '--minify', 'false');
      const server = await serve(join(copy, 'dist'));
      t.after(server.close);
      const page = await open(server.url);
      const puzzle = page.locator('puzzle-mackerel');
      const game = () =>
        puzzle.evaluate(async (el) => (await el.updateComplete, [el.state.difficulty, el.record.moves.length]));
      for (const spool of [0, 1, 2]) await page.locator('[part=spool]').nth(spool).click();
      assert.deepEqual(await game(), [2, 3]);
      assert.equal(await page.locator('output').textContent(), String(await puzzle.evaluate((el) => el.score)));
      assert.deepEqual(await puzzle.evaluate((el) => el.record.setup), { beads: ['wild'] });
      await page.getByRole('button', { name: 'Hide' }).click();
      await page.getByRole('button', { name: 'Show' }).click();
      assert.deepEqual(await game(), [2, 3]);
      await page.getByLabel('Level').selectOption('4');
      assert.deepEqual(await game(), [4, 0]);
    },
  );
}

describe('the leaderboard', () => {
  const copy = example('leaderboard');

  async function start(t, time) {
    const { leaderboard } = await import(pathToFileURL(join(copy, 'server.js')).href);
    const server = leaderboard(() => Date.parse(time));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/`;
  }

  it('has sound types', { skip: !FULL }, () => void tool(copy, 'tsc'));

  it('takes a game from its first move to a row of the table', async (t) => {
    const time = '2027-01-31T12:00:00Z';
    const page = await open(await start(t, time), { prepare: (each) => each.clock.setFixedTime(time) });
    const puzzle = page.locator('puzzle-mackerel');
    await page.locator('[part=spool]').first().click();
    const score = await puzzle.evaluate((el) => {
      while (!el.state.over) el.play(el.state.rows.length ? { type: 'snip', row: 0 } : { type: 'weave', spool: 0 });
      return el.score;
    });
    await page.getByLabel('Name').pressSequentially('<b>rh?');
    await page.getByRole('button', { name: 'Send score' }).click();
    await page.locator('#unassisted td').first().waitFor();
    assert.deepEqual(await page.locator('td').allTextContents(), ['1', '<b>rh?', String(score)]);
  });

  it('ranks assisted games apart, takes yesterday’s for an hour, and refuses the rest', async (t) => {
    const { record } = playedRecord(mackerel, { seed: 'daily-2027-01-31' });
    const send = async (url, body, name = 'bot') =>
      (await fetch(`${url}scores?name=${name}`, { method: 'POST', body: JSON.stringify(body) })).status;
    const [inTime, late] = [await start(t, '2027-02-01T00:59:59Z'), await start(t, '2027-02-01T01:00:00Z')];
    assert.deepEqual([await send(inTime, { ...record, assists: ['undo'] }), await send(late, record)], [201, 422]);
    const { record: unfinished } = playedRecord(mackerel, { seed: record.seed }, 3);
    const { record: easier } = playedRecord(mackerel, { seed: record.seed, setup: { chain: 50 } });
    for (const bad of [{ ...record, score: 9999 }, unfinished, easier]) assert.equal(await send(inTime, bad), 422);
    assert.deepEqual([await send(inTime, record, ''), await send(inTime, 'x'.repeat(5e6))], [400, 413]);
    const { unassisted, assisted } = await (await fetch(`${inTime}scores?seed=${record.seed}`)).json();
    assert.deepEqual([unassisted, assisted.map(({ score }) => score)], [[], [record.score]]);
  });
});
