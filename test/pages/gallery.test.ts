import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot, locales } from '../../scripts/project.mjs';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { assertAccessible } from '../support/axe.js';
import { firstMove } from '../support/host.js';
import { painted } from '../support/pages.js';
import { FULL } from '../support/sweep.js';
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

it('shows every puzzle, plays the chosen one beside its events, and has a daily game', async () => {
  const page = await open(url, { viewport: { width: 1280, height: 900 } });
  for (const picture of await page.locator('#cards .picture').all()) await painted(picture);
  await configure(page, { Seed: 'harbor' });
  for (const { name } of FULL ? PUZZLES : PUZZLES.slice(0, 1)) {
    await page.locator('#cards').getByRole('link', { name }).click();
    await firstMove(page.locator(`#live puzzle-${name}`));
    assert.match(await page.locator('#events').textContent(), /puzzle-move /);
    assert.equal(await page.locator('#live [part~=button-picker]').count(), 1);
  }
  assert.match(await page.locator('#daily-game > *').evaluate((el) => el.state.seed), /^daily-\d{4}/);
  await assertAccessible(page);
});

it('is accessible in the dark, and gives its embed code by keyboard', { skip: !FULL }, async () => {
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

it('has a control for every attribute, and offers every language', { skip: !FULL }, async () => {
  const page = await open(url);
  const languages = page.locator('label', { hasText: 'Language' }).locator('option');
  assert.deepEqual(await languages.evaluateAll((all) => all.map(({ value }) => value)), ['en', ...locales]);
  for (const { name, timed } of PUZZLES) {
    await configure(page, { Puzzle: name });
    const unreached = await page.locator('#live > *').evaluate(async (el) => {
      const left = new Set(el.constructor.observedAttributes);
      for (const field of [...document.querySelectorAll('#settings :is(input, select)')].slice(1)) {
        const before = [field.value, field.checked];
        const other = { text: 'a', number: '5', date: '2020-01-01' }[field.type] ?? field.options?.[1].value;
        for (const value of [other, field.options?.[2]?.value ?? other, before[0]]) {
          if (field.type !== 'checkbox') field.value = value;
          field.dispatchEvent(new Event('change'));
          for (const attribute of el.getAttributeNames()) left.delete(attribute);
          await new Promise((resolve) => setTimeout(resolve));
        }
      }
      return [...left];
    });
    // A position is made on the maker's page, and `name` is for a form.
    assert.deepEqual(unreached.sort(), [...(timed ? [] : ['clock-speed']), 'name', 'setup'], name);
    await page.reload();
  }
});

for (const way of ['Script', 'Frame', 'Address']) {
  it(`gives the configured game as a ${way}, with the files to host`, { skip: !FULL && way !== 'Script' }, async () => {
    const page = await open(url);
    const seed = `a "b" & <c> 'd'`;
    await configure(page, {
      ...{ Puzzle: 'mako', Level: '3', Shifts: '4', Seed: seed, 'Points to win': '90' },
      ...{ Language: 'fr', 'Clock speed': '1', 'Undo and hints': true },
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
  });
}

it('keeps what a press brings up above the fold of a phone, and a refused setting out of the code', async () => {
  const page = await open(url, PHONE);
  await page.getByRole('link', { name: 'Mullet' }).tap();
  await assertInSight(page.locator('#live'));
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
  await page.getByRole('button', { name: 'Close' }).tap();

  await page.locator('#file').evaluate((el) => el.scrollIntoView({ block: 'end' }));
  await page.locator('#file').setInputFiles(fromRoot('test/fixtures/records/mullet-2.json'));
  await assertInSight(page.locator('#watch'));
  await page.locator('#watch').tap();
  await assertInSight(page.locator('dialog [part=replay]'));
});

it('opens a shared link on its own puzzle, in sight', { skip: !FULL }, async () => {
  const page = await open(`${url}#shoal=1&puzzle=marlin&rules=1&level=2&seed=harbor&beat=412`, PHONE);
  await page.locator('#daily-game puzzle-marlin [part=hud]', { hasText: '412' }).waitFor();
  await assertInSight(page.locator('#daily-game'));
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
