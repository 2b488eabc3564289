import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot, locales } from '../../scripts/project.mjs';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { assertAccessible } from '../support/axe.js';
import { letTimePass } from '../support/host.js';
import { painted } from '../support/pages.js';
import { assertInSight, gallerySite, PHONE, tapAtFold } from './gallery-site.js';

const { open, hosted, url } = await gallerySite();
const record = readFileSync(fromRoot('test/fixtures/records/mullet-2.json'), 'utf8');

/** Sets the configurator's fields by their labels, and unfolds their groups on the way. */
async function configure(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.locator('#settings label', { hasText: new RegExp(`^\\s*${label}`) }).locator('input, select');
    await field.evaluate((el) => el.closest('details')?.toggleAttribute('open', true));
    if (value === true) await field.check();
    else if (await field.evaluate((el) => el.localName === 'select')) await field.selectOption(value);
    else await field.fill(value).then(() => field.blur());
  }
}

it('opens on today’s five, side by side on the first screen, ready to play', async () => {
  const page = await open(url, { viewport: { width: 1280, height: 800 } });
  for (const { name } of PUZZLES) {
    const puzzle = page.locator(`#today puzzle-${name}`);
    await painted(puzzle);
    await assertInSight(puzzle);
    assert.match(await puzzle.evaluate((el) => el.updateComplete.then(() => el.state.seed)), /^puzzle-\d{4}-/);
  }
  await assertAccessible(page);
  await page.locator('#today puzzle-mackerel [part=spool]').first().click();
  await page.getByRole('button', { name: 'Mackerel Begun' }).waitFor();
  await page.locator('#today puzzle-marlin [part~=button-drop]').click();
  await page.getByRole('button', { name: 'Marlin Begun' }).waitFor();
});

it('on a phone, a reload keeps the puzzle, its game, and the puzzle to embed', async () => {
  const page = await open(url, PHONE);
  await page.getByRole('button', { name: 'Mullet' }).tap();
  const puzzle = page.locator('#today puzzle-mullet');
  await assertInSight(puzzle);
  const pieces = await puzzle.evaluate(async (el) => {
    await el.updateComplete;
    return el.play(el.constructor.puzzle.rules.moves(el.state)[0]).state.pieces;
  });
  await configure(page, { Puzzle: 'snook' });
  await page.reload();
  await puzzle.scrollIntoViewIfNeeded();
  await painted(puzzle);
  assert.deepEqual(await puzzle.evaluate((el) => el.updateComplete.then(() => el.state.pieces)), pieces);
  assert.equal(await page.locator('#live puzzle-snook').count(), 1);
});

it('gives the code of what the preview shows, also after a choice in the picker, and offers no setting that is ignored', async () => {
  const page = await open(url);
  const preview = page.locator('#live > *');
  const tag = async () => /<puzzle-mackerel (.*) style=/.exec(await page.locator('#snippet').textContent())[1];
  const disabled = () =>
    page
      .locator('#settings label:has(:disabled)')
      .evaluateAll((all) => all.map((el) => el.innerHTML.replace(/<select[^]*|<[^>]*>/g, '').trim()));
  async function choose(id) {
    await preview.locator('[part~=button-picker]').click();
    await letTimePass(preview);
    await preview.locator(`[part~=button-${id}]`).click();
    await preview.evaluate((el) => el.updateComplete);
    await letTimePass(preview);
  }
  await configure(page, { Seed: 'harbor', 'Points to win': '50' });
  assert.deepEqual(await disabled(), ['A past day', 'No clock', 'Clock runs without focus']);
  await choose('challenge-3');
  assert.equal(await tag(), 'picker persist challenge="3"');
  assert.deepEqual((await disabled()).slice(0, 5), [
    'Level',
    'Seed',
    'Points to win',
    'Moves allowed',
    'Seconds allowed',
  ]);
  await choose('level-2');
  assert.equal(await tag(), 'picker persist difficulty="2"');
  await choose('today');
  assert.equal(await tag(), 'picker persist challenge="daily"');
  await configure(page, { Challenge: '', Seed: 'reef' });
  assert.equal(await tag(), 'picker persist difficulty="2" seed="reef"');
  assert.deepEqual(await preview.evaluate(({ state }) => [state.difficulty, state.seed]), [2, 'reef']);
  assert.match(await page.locator('#events').textContent(), /puzzle-start /);
});

it('is accessible in the dark, and gives its embed code by keyboard', async () => {
  const page = await open(url, { colorScheme: 'dark', permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByText('Daily series').press('Enter');
  await assertAccessible(page);
  await page.locator('#take').press('Enter');
  await assertAccessible(page);
  while ((await page.locator(':focus').textContent()) !== 'Copy') await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByText('Copied.').waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /<puzzle-mackerel picker persist /);
  await page.keyboard.press('Escape');
  await page.locator('#take:focus').waitFor();
});

it('has a control for every attribute, and offers every language', async () => {
  const page = await open(url);
  const languages = page.locator('label', { hasText: 'Language' }).locator('option');
  await languages.first().waitFor({ state: 'attached' });
  assert.deepEqual(await languages.evaluateAll((all) => all.map(({ value }) => value)), ['en', ...locales]);
  for (const { name, timed } of PUZZLES) {
    await configure(page, { Puzzle: name });
    const unreached = await page
      .locator('#live > *')
      .evaluate((el) =>
        el.constructor.observedAttributes.filter((key) => !document.querySelector(`#settings [name="${key}"]`)),
      );
    // Positions and sets are made in the maker, `name` is for a form, and the five have one version of their rules.
    assert.deepEqual(
      unreached.sort(),
      ['challenges', ...(timed ? [] : ['clock-speed']), 'dealing', 'name', 'rules', 'setup'],
      name,
    );
  }
});

for (const way of ['Script', 'Frame', 'Address']) {
  it(`gives the configured game as a ${way}, with the files to host`, async () => {
    const page = await open(url);
    const seed = `a "b" & <c> 'd' é 魚 🐟`;
    await configure(page, {
      Puzzle: 'mako',
      Level: '3',
      Shifts: '4',
      Seed: seed,
      'Points to win': '90',
      Language: 'fr',
      'Clock speed': '1',
      'Undo and hints': true,
    });
    async function gameIn(puzzle) {
      await puzzle.locator('[part=frame][lang=fr]').waitFor();
      return puzzle.evaluate((el) => [el.state, el.practice, el.picker, el.clockSpeed]);
    }
    const [state, ...others] = await gameIn(page.locator('#live puzzle-mako'));
    assert.deepEqual(
      [state.seed, state.options, state.goal, ...others],
      [seed, { shifts: 4 }, { score: 90 }, true, true, 1],
    );
    await page.locator('#take').click();
    assert.deepEqual(await gameIn(await hosted(page, way)), [state, ...others]);
    assert.match(await page.locator('#code').inputValue(), /^[\n -~]+$/);
  });
}

it('keeps what a press brings up above the fold of a phone, and a refused setting out of the code', async () => {
  const page = await open(url, PHONE);
  for (const card of ['menu', 'picker']) {
    await tapAtFold(page.locator(`#live [part~=button-${card}]`));
    await assertInSight(page.locator(`#live [part=${card}]`));
    await page.locator('#live [part~=button-close]').tap();
  }
  for (const group of (await page.locator('details').all()).reverse()) {
    await tapAtFold(group.locator('summary'));
    await assertInSight(group);
  }
  await configure(page, { 'Points to win': '-3' });
  await assertInSight(page.getByRole('alert').filter({ hasText: /target must be a whole number/ }));

  await configure(page, { Language: 'de' });
  await tapAtFold(page.locator('#take'));
  assert.doesNotMatch(await page.locator('#code').inputValue(), /target/);
  for (const way of await page.locator('.tabs button').all()) {
    await way.tap();
    await assertInSight(page.locator('.dialog-body'));
  }
  await page.locator('.dialog-head button').tap();

  await page.locator('#file').evaluate((el) => el.scrollIntoView({ block: 'end' }));
  await page.locator('#file').setInputFiles(fromRoot('test/fixtures/records/mullet-2.json'));
  await assertInSight(page.locator('#watch'));
  await page.locator('#watch').tap();
  await assertInSight(page.locator('dialog [part=replay]'));
});

it('opens a shared link on its own puzzle, in sight', async () => {
  const page = await open(`${url}#shoal=1&puzzle=marlin&rules=1&level=2&seed=harbor&beat=412`, PHONE);
  await page.locator('#today puzzle-marlin [part=hud]', { hasText: '412' }).waitFor();
  await assertInSight(page.locator('#today puzzle-marlin'));
});

it('verifies a record that is pasted or dropped, and says why one does not hold', async () => {
  const page = await open(url);
  await page.locator('#record').fill(record.replace('"score":', '"score":1'));
  assert.match(await page.locator('#verdict').textContent(), /^✗ The record claims/);
  assert.ok(await page.locator('#watch').isHidden());
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'game.json'));
      return transfer;
    },
    [...Buffer.from(`\ufeff${record}`, 'utf16le')],
  );
  await page.locator('#record').dispatchEvent('drop', { dataTransfer });
  await page.locator('#watch').waitFor();
  assert.match(await page.locator('#verdict').textContent(), /^✓ Mullet, level 2/);
});
