/** Runs the manual's snippets as they are written. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot, puzzles, ROOT } from '../../scripts/project.mjs';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { inspect, verify } from '../../src/entries/core.js';
import { run, scratch } from '../package/consumer.js';
import { firstMove, letTimePass } from '../support/host.js';
import { pageOpener, painted } from '../support/pages.js';
import { snippets } from '../support/snippets.js';

const open = pageOpener();
const folder = scratch();
symlinkSync(fromRoot('dist'), join(folder, 'dist'), 'junction');
let saved = 0;

/** Saves a snippet as a file beside `dist/`, and opens that. */
function openSaved(html, time = undefined) {
  const file = join(folder, `${saved++}.html`);
  writeFileSync(file, html);
  return open(pathToFileURL(file).href, { prepare: (page) => time && page.clock.setFixedTime(time) });
}

const shows = (page, score) =>
  page.waitForFunction((text) => document.querySelector('output').value === text, `${score}`);

it('the README’s two lines are the puzzle of the day', async () => {
  const page = await openSaved(snippets('README.md', 'html')[0], '2027-03-10T12:00:00');
  const { best, goal } = dailyChallenge('mackerel', '2027-03-10');
  const puzzle = page.locator('puzzle-mackerel');
  await painted(puzzle);
  await puzzle.evaluate((el, moves) => moves.forEach((move) => el.play(move)), best);
  assert.match(await puzzle.locator('[part=end]').textContent(), RegExp(`${goal.score} points[^]*1-day streak`));
});

it('the series page’s snippets play a day, read its progress, and play a host’s own challenge', async () => {
  const [daily, progress, own, ...untested] = snippets('docs/series.md', 'html');
  const script = '<script src="dist/puzzle-mackerel.js"></script>';
  const page = await openSaved(script + daily.replace('persist', 'persist="paper"') + progress, '2027-03-10T12:00:00');
  await shows(page, 'new, with a streak of 0');
  await page
    .locator('puzzle-mackerel')
    .evaluate((el, moves) => moves.forEach((move) => el.play(move)), dailyChallenge('mackerel', '2027-03-10').best);
  await page.reload();
  await shows(page, 'done, with a streak of 1');

  const puzzle = (await openSaved(script + own)).locator('puzzle-mackerel');
  await puzzle.getByText('Cut the cloth off the loom.').waitFor();
  await puzzle.evaluate((el) => el.play({ type: 'snip', row: 0 }));
  await puzzle.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  assert.deepEqual(untested, []);
});

it('the saves page’s progress moves by the statistics’ own buttons, also once it has been saved as UTF-16', async () => {
  const html = `<script src="dist/puzzle-mackerel.js"></script>${snippets('docs/saves.md', 'html')[0]}`;
  const openStats = async () => {
    const page = await openSaved(html);
    for (const name of ['Menu', 'Statistics']) await page.getByRole('button', { name }).click();
    return page;
  };
  const old = await openStats();
  const record = await old
    .locator('puzzle-mackerel')
    .evaluate((el) => (el.play({ type: 'weave', spool: 0 }), el.record));
  const [download] = await Promise.all([
    old.waitForEvent('download'),
    old.getByRole('button', { name: 'Save my progress' }).click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');

  const page = await openStats();
  async function load(buffer, outcome) {
    await letTimePass(page.locator('puzzle-mackerel'));
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Load progress' }).click(),
    ]);
    await chooser.setFiles({ name: 'progress.json', mimeType: 'application/json', buffer });
    await page.locator('[part=stats]').getByText(outcome).waitFor();
  }
  await load(Buffer.from(text.slice(0, -9)), 'damaged or cut short');
  await load(Buffer.from(`\ufeff${text}`, 'utf16le'), 'has been loaded');
  assert.deepEqual(await page.locator('puzzle-mackerel').evaluate((el) => el.record), record);
});

it('the README’s program plays a game, and its commands exist', () => {
  const printed = run(ROOT, process.execPath, '--input-type=module', '--eval', snippets('README.md', 'js')[0]);
  assert.match(printed, /\d+.* (poor|fine|good|excellent|incredible)\n$/);
  const { scripts } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  for (const page of ['README.md', 'docs/architecture.md']) {
    for (const [, name] of readFileSync(fromRoot(page), 'utf8').matchAll(/npm run ([\w:-]+)/g))
      assert.ok(scripts[name], name);
  }
});

const [script, frame, form, ...untested] = snippets('docs/embedding.md', 'html');

it('the embedding page’s script reports the score', async () => {
  assert.deepEqual(untested, []);
  const page = await openSaved(script);
  await firstMove(page.locator('puzzle-mako'));
  await shows(page, await page.locator('puzzle-mako').evaluate((el) => el.score));
});

it('its frame reports the score', async () => {
  const page = await openSaved(frame);
  const puzzle = page.frameLocator('iframe').locator('puzzle-mullet');
  await firstMove(puzzle);
  await shows(page, await puzzle.evaluate((el) => el.score));
  await page.getByRole('button', { name: 'New game' }).click();
  await shows(page, 0);
});

it('its form submits a record that verifies, and nothing before the end', async () => {
  const page = await openSaved(form.replace('</form>', '<input></form>'));
  await page.evaluate(() =>
    addEventListener('submit', () => (globalThis.early = !document.querySelector('puzzle-mackerel').state.over)),
  );
  await page.locator('input').press('Enter');
  assert.equal(await page.evaluate(() => globalThis.early), undefined);
  await page.locator('puzzle-mackerel').evaluate((el) => {
    while (!el.state.over) el.play(el.state.rows.length ? { type: 'snip', row: 0 } : { type: 'weave', spool: 0 });
    addEventListener('submit', (event) => {
      event.preventDefault();
      globalThis.sent = new FormData(event.target).get('record');
    });
  });
  await page.getByRole('button', { name: 'Enter the contest' }).click();
  assert.ok(
    verify(await page.evaluate(() => globalThis.sent), { puzzle: 'mackerel', difficulty: 1, seed: 'contest' }).ok,
  );
});

for (const name of puzzles) {
  it(`${name}’s page has a setup that works, and names its parts and its buttons`, async () => {
    const text = readFileSync(fromRoot(`docs/${name}.md`), 'utf8');
    const example = snippets(`docs/${name}.md`, 'html').find((html) => html.includes('setup='));
    const page = await openSaved(
      `<script>errors = []; addEventListener('puzzle-error', (e) => errors.push(e.detail))</script><script src="dist/puzzle-${name}.js"></script>${example}`,
    );
    const puzzle = page.locator(`puzzle-${name}`);
    await painted(puzzle);
    assert.deepEqual(await puzzle.evaluate((el) => [globalThis.errors, !!el.record.setup]), [[], true]);

    const shared = readFileSync(fromRoot('docs/controls.md'), 'utf8');
    const ids = await puzzle.evaluate((el) => el.actions.map(({ id }) => id));
    for (const id of ids) assert.ok((text + shared).includes(`\`${id.replace(/-\d+$/, '-4')}\``), `the action ${id}`);
    const parts = readFileSync(fromRoot(`src/puzzles/${name}/index.ts`), 'utf8').matchAll(/@csspart (\S+)/g);
    for (const [, part] of parts) assert.ok(text.includes(`\`${part}\``), `the part ${part}`);
  });
}

it('the record on the records page holds', () =>
  assert.equal(inspect(snippets('docs/records.md', 'json')[0]).score, 12));

it('every link and picture in the manual leads somewhere, and the README lists every page', () => {
  const pages = readdirSync(fromRoot('docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));
  for (const page of ['README.md', 'CHANGELOG.md', 'examples/README.md', ...pages]) {
    for (const [, path] of readFileSync(fromRoot(page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)) {
      assert.ok(existsSync(fromRoot(dirname(page), path)), `${page} links to ${path}`);
    }
  }
  for (const page of pages) assert.ok(readFileSync(fromRoot('README.md'), 'utf8').includes(`(${page})`), page);
});
