import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { pageOpener, painted } from '../support/pages.js';
import { copyExample, install, lend, pack, run, scratch } from './consumer.js';

const open = pageOpener();
const folder = scratch();
const project = install(join(folder, 'project'), pack(folder));
lend(project, 'react', 'react-dom', 'vue', 'vite', '@vitejs/plugin-vue', '@types/react', '@types/react-dom');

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
  it(`${name}: properties and events work, and rendering again keeps the game`, async (t) => {
    const copy = copyExample(project, name);
    tool(copy, checker);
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
  });
}
