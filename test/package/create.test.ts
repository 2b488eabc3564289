/** `npx shoal-puzzles create`, from the packed package, as a stranger would run it. */
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { findChrome } from '../../scripts/browsers/chrome.mjs';
import { fromRoot } from '../../scripts/project.mjs';
import { pageOpener, painted } from '../support/pages.js';
import { evaluate, pack, run, scratch } from './consumer.js';

const open = pageOpener();
const folder = scratch();
const empty = join(folder, 'empty');
const project = join(empty, 'tide-pool');
let installLog;

before(async () => {
  process.env.CHROME_PATH = await findChrome();
  const tarball = pack(folder);
  mkdirSync(empty);
  run(empty, 'npx', '--yes', '--prefer-offline', '--package', tarball, 'shoal-puzzles', 'create', 'tide-pool');
  // The project must stand without the copy that made it.
  rmSync(tarball);
  installLog = run(project, 'sh', '-c', 'npm install --prefer-offline --no-audit --no-fund --loglevel=warn 2>&1');
});

it('writes one folder, which installs with no warning and passes its own tests', () => {
  assert.deepEqual(readdirSync(empty), ['tide-pool']);
  assert.doesNotMatch(installLog, /warn/);
  const printed = run(project, 'npm', 'test');
  for (const contract of ['rules', 'view', 'bot', 'lesson', 'challenges', 'element']) {
    assert.match(printed, RegExp(`✔ tide-pool ${contract}`));
  }
});

it('builds a script that plays from a disk, with a record that the command verifies', async () => {
  run(project, 'npm', 'run', 'build');
  const page = await open(pathToFileURL(join(project, 'index.html')).href);
  const puzzle = page.locator('puzzle-tide-pool');
  await painted(puzzle);
  await puzzle.evaluate((el) => Object.assign(el, { seed: 'harbor' }).updateComplete);
  for (const fish of [0, 1, 2, 3, 0, 1]) await puzzle.locator(`[data-twin=fish-${fish}]`).click();
  await puzzle.locator('[part=end]').waitFor();
  assert.match(await puzzle.locator('[part=hud]').textContent(), /Tide Pool/);
  const { record, score } = await puzzle.evaluate((el) => ({ record: el.record, score: el.score }));
  writeFileSync(join(project, 'game.json'), JSON.stringify(record));
  const printed = run(
    project,
    'npx',
    'shoal-puzzles',
    'verify',
    '--json',
    '--with',
    './dist/lib/rules.js',
    'game.json',
  );
  assert.equal(JSON.parse(printed).score, score);
  assert.equal(evaluate(project, `console.log((await import('puzzle-tide-pool/rules')).rules.version)`), 1);
});

it('serves the puzzle with npm start, and reloads it when a source changes', async (t) => {
  const server = spawn('npm', ['start'], { cwd: project, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit');
  t.after(() => process.kill(-server.pid) && exited);
  let printed = '';
  const url = await new Promise((resolve, reject) => {
    server.stderr.on('data', (chunk) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec((printed += chunk)) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(printed)));
  });
  let listening;
  const page = await open(url, { prepare: (each) => void (listening = each.waitForRequest('**/esbuild')) });
  await listening;
  const messages = join(project, 'src/messages.ts');
  writeFileSync(messages, readFileSync(messages, 'utf8').replace('Tide Pool', 'Rock Pool'));
  await page.locator('[part=hud]', { hasText: 'Rock Pool' }).waitFor({ state: 'attached' });
  await page.close();
});

it('refuses a bad name or a folder that exists, and writes nothing', () => {
  const calls = [
    [[], /one name/],
    [['a', 'b'], /one name/],
    [['Pike'], /"Pike" cannot name a puzzle/],
    [['a/b'], /cannot name a puzzle/],
    [['mako'], /puzzle named mako already/],
    [['pike', '--json'], /takes no flag/],
    [['tide-pool'], /exists already, and was left as it is/],
  ];
  for (const [args, cause] of calls) {
    const command = [fromRoot('dist/lib/cli/main.js'), 'create', ...args];
    const { status, stderr } = spawnSync(process.execPath, command, { cwd: empty, encoding: 'utf8' });
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  assert.deepEqual(readdirSync(empty), ['tide-pool']);
  assert.ok(readdirSync(project).includes('package.json'));
});
