import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { toSetup } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { assertAccessible } from '../support/axe.js';
import { firstMove } from '../support/host.js';
import { FULL } from '../support/sweep.js';
import { assertInSight, gallerySite, PHONE, tapAtFold } from './gallery-site.js';

const { open, download, hosted, url } = await gallerySite();

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.getByLabel(label).fill(value);
    await page.getByLabel(label).blur();
  }
}

async function openMaker(options) {
  const page = await open(`${url}maker.html`, options);
  await fill(page, { Seed: 'harbor' });
  return { page, board: page.locator('#board > *') };
}

const stateOf = (puzzle) => puzzle.evaluate((el) => el.state);

/** Downloads the one file, and opens it from the disk with no network. */
async function openFile(page) {
  const { path, name } = await download(page, page.getByRole('button', { name: 'Download' }), 'made.html');
  const requests = [];
  const prepare = (each) => each.on('request', (request) => requests.push(request.url()));
  const file = await open(pathToFileURL(path).href, { ...PHONE, offline: true, prepare });
  assert.deepEqual(requests, [pathToFileURL(path).href]);
  return { file, name };
}

for (const [index, { name }] of PUZZLES.entries()) {
  it(
    `${name}: a position that was played to is tried, and taken away as one file`,
    { skip: !FULL && index > 0 },
    async () => {
      const { page, board } = await openMaker();
      await page.getByRole('combobox', { name: 'Puzzle' }).selectOption(name);
      const dealt = await page.locator('#position').inputValue();
      await board.evaluate((el) => {
        for (let i = 0; i < 2; i++) for (const move of el.constructor.puzzle.later.bot(el.state)) el.play(move);
      });
      const position = toSetup(await stateOf(board));
      assert.notDeepEqual(JSON.parse(dealt), position);
      assert.deepEqual(JSON.parse(await page.locator('#position').inputValue()), position);
      await fill(page, { 'Points to win': '500', 'Moves allowed': '3' });
      await page.reload();

      await page.getByRole('button', { name: 'Try it' }).click();
      const tried = await stateOf(page.locator(`dialog puzzle-${name}`));
      assert.deepEqual([toSetup(tried), tried.goal], [position, { score: 500, moves: 3 }]);
      await page.locator('.dialog-head button').click();
      await page.getByRole('button', { name: 'Take it away' }).click();
      const { file } = await openFile(page);
      assert.deepEqual(await stateOf(file.locator(`puzzle-${name}`)), tried);
      await assertInSight(file.locator(`puzzle-${name}`));
    },
  );
}

it('keeps what the maker typed as text in every form, and the game can be won', async () => {
  const { page } = await openMaker();
  const text = `</script><!--<script>"'&amp; <img src=x> $& é`;
  const position = { width: 4, tray: [{ color: 'red', length: 5 }] };
  await fill(page, {
    Seed: text,
    'The position': JSON.stringify(position),
    'Points to win': '1',
    Title: text,
    'A note': text,
  });
  await page.getByText('Language and help').click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await page.getByRole('button', { name: 'Take it away' }).click();

  const { file, name } = await openFile(page);
  assert.equal(name, 'script-script-amp-img-src-x-é.html');
  assert.deepEqual(
    [await file.title(), ...(await file.locator('main > :is(h1, p)').allTextContents())],
    [text, text, text],
  );
  assert.equal(await file.locator('img').count(), 0);
  const puzzle = file.locator('puzzle-mackerel');
  const start = await stateOf(puzzle);
  assert.equal(start.seed, text);
  await puzzle.locator('[part=frame][lang=de] [part=spool]').first().tap();
  assert.equal((await stateOf(puzzle)).outcome, 'won');

  for (const way of FULL ? ['Script', 'Frame', 'Address'] : []) {
    assert.deepEqual(await stateOf(await hosted(page, way)), start, way);
  }
});

it('says in words what is wrong, leaves the board alone, and leads to the fault on a phone', async () => {
  const { page, board } = await openMaker(PHONE);
  await fill(page, { 'The position': '{ "rows": ["red"] }' });
  for (const [position, words] of [
    ['{\n"rows": ["red"]\n"cut": 2 }', /^The text cannot be read near line 3\. Look for a missing/],
    ['[]', /^The text must begin with \{/],
    ['{ "tray": [{ "color": "pink", "length": 5 }] }', /^“tray”, item 1, “color” must be one of red, /],
    ['{ "<b>": 1 }', /^The position must not have "<b>"; it takes width, /],
  ]) {
    await fill(page, { 'The position': position });
    assert.match(await page.locator('#position-fault').textContent(), words);
    assert.deepEqual((await stateOf(board)).rows, ['red']);
  }
  await board.evaluate((el) => {
    while (!el.state.over) el.constructor.puzzle.later.bot(el.state).forEach((move) => el.play(move));
  });
  assert.match(await page.locator('#position-fault').textContent(), /^The game is over in this position/);
  await tapAtFold(page.locator('#try'));
  await assertInSight(page.locator('#position-fault:focus'));

  await fill(page, { 'The position': '', 'Moves allowed': '0' });
  await tapAtFold(page.locator('#take'));
  await assertInSight(
    page.locator('#goal-fault:focus', { hasText: 'The moves allowed must be a whole number from 1' }),
  );
  assert.equal(await page.locator('dialog').count(), 0);

  await fill(page, { 'Moves allowed': '2' });
  await tapAtFold(page.locator('#again'));
  await assertInSight(board);
  await tapAtFold(page.locator('summary'));
  await assertInSight(page.locator('details'));
  for (const id of ['try', 'take']) {
    await tapAtFold(page.locator(`#${id}`));
    await assertInSight(page.locator('.dialog-body'));
    await page.locator('.dialog-head button').tap();
  }
});

it('says so when the script for the file cannot be fetched', { skip: !FULL }, async () => {
  const { page } = await openMaker();
  await page.evaluate(() => (globalThis.fetch = async () => new Response('', { status: 503 })));
  await page.locator('#take').click();
  await page.getByRole('button', { name: 'Download' }).click();
  await page.getByText('The script could not be fetched: puzzle-mackerel.js gave the status 503.').waitFor();
});

for (const colorScheme of ['light', 'dark']) {
  it(`is accessible, and follows a move and its undo, ${colorScheme}`, { skip: !FULL }, async () => {
    const { page, board } = await openMaker({ colorScheme, viewport: { width: 1000, height: 1000 } });
    const dealt = await page.locator('#position').inputValue();
    await firstMove(board);
    assert.notEqual(await page.locator('#position').inputValue(), dealt);
    await board.locator('[part~=button-undo]').press('Enter');
    assert.equal(await page.locator('#position').inputValue(), dealt);
    await page.locator('#try').press('Enter');
    await page.locator('dialog [part=spool]:focus').waitFor();
    await assertAccessible(page);
    await page.keyboard.press('Escape');
    await page.locator('#try:focus').waitFor();
    await fill(page, { 'The position': '{' });
    await assertAccessible(page);
  });
}
