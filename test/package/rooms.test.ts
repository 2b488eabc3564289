/** Deleting a feature's folder, or a puzzle's, and its line in the list leaves a game that builds and plays. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/project.mjs';
import { mackerel } from '../../src/entries/core.js';
import { firstMove, letTimePass, tagOf } from '../support/host.js';
import { pageOpener } from '../support/pages.js';
import { run, scratch } from './consumer.js';

const open = pageOpener();
const copy = scratch();
const node = (...args) => run(copy, process.execPath, ...args);

function edit(file, change) {
  writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
}

it('a game builds and plays without the daily games, the end card and Snook', async () => {
  for (const path of ['src', 'scripts', 'package.json', 'rollup.config.mjs', 'tsconfig.json', 'tsconfig.build.json']) {
    cpSync(fromRoot(path), join(copy, path), { recursive: true });
  }
  symlinkSync(fromRoot('node_modules'), join(copy, 'node_modules'), 'junction');
  for (const folder of ['features/daily', 'features/end-card', 'puzzles/snook'])
    rmSync(join(copy, 'src', folder), { recursive: true });
  edit('src/features/list.ts', (text) => text.replace(/^.*\b(daily|endCard)\b.*\n/gm, ''));
  edit('src/puzzles/list.json', (text) => JSON.stringify(JSON.parse(text).filter((name) => name !== 'snook')));

  node('scripts/build/lists.mjs');
  node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noEmit', '--noCheck', 'false');
  const script =
    "import configs from './rollup.config.mjs'; export default configs.find(({ output }) => /mackerel/.test(output.file));";
  writeFileSync(join(copy, 'one.config.mjs'), script);
  node('node_modules/rollup/dist/bin/rollup', '--config', 'one.config.mjs');

  const html = `<script src="dist/puzzle-mackerel.js"></script>${tagOf('mackerel', 'move-limit="1" picker persist')}`;
  writeFileSync(join(copy, 'index.html'), html);
  const puzzle = (await open(pathToFileURL(join(copy, 'index.html')).href)).locator('puzzle-mackerel');
  const [move] = await firstMove(puzzle);
  const { score } = mackerel.play(mackerel.start({ seed: 'harbor', goal: { moves: 1 } }), move).state;
  assert.ok(score > 0);
  assert.match(await puzzle.locator('[part=end]').textContent(), new RegExp(`\\D${score} points`));
  await letTimePass(puzzle, 4000);
  await puzzle.locator('[part=end] [data-id=picker]').click();
  await puzzle.getByRole('button', { name: /^Challenge 2:/ }).click();
  assert.equal(await puzzle.evaluate((el) => el.challenge), 2);
});
