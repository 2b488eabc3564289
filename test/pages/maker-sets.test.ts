/** Sets: handing them out, opening them again, and keeping the draft. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { writeToken } from '../../gallery/sets/link.js';
import { fromRoot } from '../../scripts/project.mjs';
import { assertAccessible } from '../support/axe.js';
import { assertInSight, gallerySite, PHONE } from './gallery-site.js';
import {
  assertNotice,
  buttonOf,
  closeDialog,
  draftOf,
  fill,
  paste,
  pick,
  placeOf,
  ready,
  setupOf,
  stateOf,
  verdictOf,
} from './maker-page.js';

async function bundle(contents) {
  const alias = {
    'shoal-puzzles/kit': fromRoot('src/kit/index.ts'),
    'shoal-puzzles/rules': fromRoot('src/core/index.ts'),
  };
  const stdin = { contents, resolveDir: fromRoot('test/maker/stones') };
  return (await build({ stdin, alias, bundle: true, write: false })).outputFiles[0].text;
}

const [, editorInManual] = /```js\n(import \{ defineEditor[^]*?)```/.exec(
  readFileSync(fromRoot('docs/maker.md'), 'utf8'),
);
const { open, download, hosted, url } = await gallerySite({
  '/dist/puzzle-stones.js': await bundle(readFileSync(fromRoot('test/maker/stones/index.ts'), 'utf8')),
  '/dist/editor-stones.js': await bundle(editorInManual),
});

const TEXT = `</script><!--"'&amp; <img src=x> $& é 魚🐟`;
const closed = (page) => page.locator('dialog').waitFor({ state: 'detached' });
const wordsIn = ({ title, entries }) => [title, ...entries.map((entry) => [entry.title, entry.note, entry.setup])];

async function openMaker(path = '', options = {}) {
  const page = await open(`${url}maker.html${path}`, options);
  await ready(page);
  return page;
}

it('every form carries the whole set with its words as text, and opens in the maker again', async () => {
  const page = await openMaker();
  await fill(page, { Title: TEXT, 'A note for the player': TEXT, 'Name of the set': TEXT, 'Game’s language': 'de' });
  await verdictOf(page);
  await buttonOf(page, 'Add a puzzle').click();
  await placeOf(page, 'Spool 5').click();
  await fill(page, { Title: 'First' });
  await buttonOf(page, 'Earlier').click();
  await verdictOf(page);
  const draft = await draftOf(page);
  assert.deepEqual(
    draft.entries.map(({ title }) => title),
    ['First', TEXT],
  );

  await buttonOf(page, 'Take it away').click();
  const link = await page.locator('#code').inputValue();
  assert.ok(link.length < 600, link);
  await assertAccessible(page);
  const games = [(await open(link)).locator('puzzle-mackerel')];
  const codes = [link];
  for (const way of ['Script', 'Frame']) {
    games.push(await hosted(page, way));
    codes.push(await page.locator('#code').inputValue());
    assert.match(codes.at(-1), /^[\n -~]+$/);
  }
  await buttonOf(page, 'One file').click();
  const { path, name } = await download(page, page.getByRole('button', { name: 'Download' }), 'made.html');
  assert.equal(name, 'script-amp-img-src-x-é-魚.html');
  const file = await open(pathToFileURL(path).href, { ...PHONE, offline: true });
  assert.deepEqual([await file.title(), await file.locator('h1').textContent()], [TEXT, TEXT]);
  games.push(file.locator('puzzle-mackerel'));

  for (const game of games) {
    await game.locator('[part=frame][lang=de]').waitFor();
    assert.deepEqual((await stateOf(game)).tray, draft.entries[0].setup.tray);
    await game.locator('[part~=button-picker]').click();
    await game.locator('[part~=button-challenge-2]', { hasText: TEXT }).waitFor();
    assert.deepEqual(await game.evaluate((el) => el.challenges.map(({ note }) => note ?? '')), ['', TEXT]);
    assert.equal(await game.locator('img').count(), 0);
  }

  const other = await openMaker();
  for (const code of [...codes, undefined]) {
    await buttonOf(other, 'Open').click();
    await buttonOf(other, 'Start a new set').click();
    await closed(other);
    if (code) await paste(other, code);
    else
      await buttonOf(other, 'Open')
        .click()
        .then(() => other.locator('[type=file]').setInputFiles(path));
    await closed(other);
    assert.deepEqual(wordsIn(await draftOf(other)), wordsIn(draft));
  }
  const player = await open(link, PHONE);
  await assertInSight(player.getByRole('link', { name: 'Abwandeln' }));
  await player.getByRole('link', { name: 'Abwandeln' }).tap();
  await player.getByRole('button', { name: /^Puzzle 2, </ }).waitFor();
  assert.equal(player.url(), `${url}maker.html`);
});

it('the draft outlasts a closed tab, another puzzle and a link, and two tabs show the same one', async () => {
  const first = await openMaker();
  await fill(first, { Title: 'Mine' });
  await placeOf(first, 'Spool 5').click();
  const mine = wordsIn(await draftOf(first));
  const page = await first.context().newPage();
  await page.goto(`${url}maker.html`);
  await fill(page, { Level: '3' });
  await first.waitForFunction(() => document.querySelector('[aria-label=Level]').value === '3');
  await first.close();

  await fill(page, { Puzzle: 'mako' });
  await placeOf(page, 'Column 1').waitFor();
  await page.reload();
  await fill(page, { Puzzle: 'mackerel' });
  await placeOf(page, 'Spool 6').waitFor();
  // To undo the choice of a puzzle, and then to paint, loses neither draft.
  await buttonOf(page, 'Undo').click();
  await placeOf(page, 'Column 1, row 1:').click();
  await fill(page, { Puzzle: 'mackerel' });
  await placeOf(page, 'Spool 6').waitFor();
  assert.deepEqual(wordsIn(await draftOf(page)), mine);

  const token = await writeToken({
    puzzle: 'mullet',
    title: '',
    attributes: {},
    challenges: [{ goal: { score: 1, moves: 1 } }],
  });
  await page.goto(`${url}maker.html#set=${token}`);
  await placeOf(page, 'Column 1').waitFor();
  await page.reload();
  await buttonOf(page, 'Open').click();
  await buttonOf(page, 'Mine · Mackerel · 1 puzzle').click();
  await closed(page);
  assert.deepEqual(wordsIn(await draftOf(page)), mine);
});

it('what is damaged or too large gets a clear error, and the draft is kept', async () => {
  const page = await openMaker();
  await fill(page, { Title: 'Mine' });
  const draft = await draftOf(page);
  const set = { puzzle: 'mako', title: '', attributes: {}, challenges: [{ goal: { score: 1, moves: 1 } }] };
  const token = await writeToken(set);
  for (const [text, fault] of [
    [`#set=${token.slice(0, -9)}`, 'This set is damaged or cut short.'],
    [`#set=${await writeToken({ ...set, challenges: [{ difficulty: 99 }] })}`, 'This set is damaged or cut short.'],
    [`#set=1${'A'.repeat(40_000)}z`, 'This is too large'],
    ['<puzzle-mako challenges="[{"></puzzle-mako>', 'This set is damaged or cut short.'],
    ['Dear class', 'No puzzle was found in that.'],
  ]) {
    await paste(page, text);
    await page.locator('#open-fault', { hasText: fault }).waitFor();
    await closeDialog(page);
  }
  await page.goto(`${url}maker.html#set=${token.slice(0, -3)}`);
  await assertNotice(page, /damaged or cut short.*Your draft is as it was/);
  assert.deepEqual(await draftOf(page), draft);

  const damaged = JSON.stringify(draft).slice(0, -20);
  await page.evaluate((text) => localStorage.setItem('shoal-maker:draft', text), damaged);
  await page.reload();
  await assertNotice(page, /cannot be opened. It has been put aside/);
  assert.equal(await page.evaluate(() => localStorage.getItem('shoal-maker:unreadable')), damaged);

  const player = await open(`${url}play.html#set=${token.slice(0, -3)}`);
  await player.getByRole('alert').filter({ hasText: 'This set is damaged or cut short.' }).waitFor();
});

it('says so when the draft cannot be kept, or the script for the file cannot be fetched', async () => {
  const page = await openMaker();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    globalThis.fetch = async () => new Response('', { status: 503 });
  });
  await fill(page, { Title: 'Mine' });
  await assertNotice(page, /cannot keep your draft/);
  await verdictOf(page);
  await buttonOf(page, 'Take it away').click();
  await buttonOf(page, 'One file').click();
  await buttonOf(page, 'Download mine.html').click();
  await page.getByText('The script could not be fetched: puzzle-mackerel.js (503).').waitFor();
});

it('opens the draft, the address and the code of the first release', async () => {
  const setup = { width: 4, tray: [{ color: 'red', length: 5 }] };
  const attributes = { seed: 'harbor', difficulty: '2', target: '4', 'move-limit': '2' };
  const old = { name: 'mackerel', attributes, position: JSON.stringify(setup), title: 'Old', note: 'Count the knot.' };
  const page = await openMaker();
  await page.evaluate((text) => sessionStorage.setItem('shoal-maker', text), JSON.stringify(old));
  await page.reload();
  const query = new URLSearchParams({ puzzle: 'mackerel', ...attributes, setup: old.position });
  const code = `<puzzle-mackerel seed="harbor" difficulty="2" target="4" move-limit="2" setup='${old.position}'></puzzle-mackerel>`;
  await assertNotice(page, /from an earlier maker/);
  assert.deepEqual(wordsIn(await draftOf(page)), ['Old', ['Old', 'Count the knot.', setup]]);
  for (const text of [`https://example.com/dist/embed.html?${query}`, code]) {
    await paste(page, text);
    await closed(page);
    const [{ seed, difficulty, moves, stars }] = (await draftOf(page)).entries;
    assert.deepEqual(
      [seed, difficulty, moves, stars, await setupOf(page)],
      ['harbor', 2, 2, { score: 4, par: 2 }, setup],
    );
  }
  assert.match(await verdictOf(page), /^The best in 2 moves/);
  await buttonOf(page, 'Try it').click();
  const released = await open(`${url}dist/embed.html?${query}`);
  assert.deepEqual(
    await stateOf(page.locator('dialog puzzle-mackerel')),
    await stateOf(released.locator('puzzle-mackerel')),
  );
});

it('the manual’s editor puts a puzzle from another package in the maker', async () => {
  const page = await openMaker('?puzzle=stones');
  await placeOf(page, 'Stone 5').waitFor();
  await pick(page, '8');
  await placeOf(page, 'Stone 5').click();
  await placeOf(page, 'Stone 4').click();
  assert.deepEqual(await setupOf(page), { stones: [3, 9, 1, 8, 8] });
  assert.equal(await verdictOf(page), 'The best in 2 moves is 16, in one way.');
  await page.reload();
  await verdictOf(page);
  await buttonOf(page, 'Take it away').click();
  const linked = (await open(await page.locator('#code').inputValue())).locator('puzzle-stones');
  for (const game of [linked, await hosted(page, 'Frame')]) {
    const { stones, goal } = await stateOf(game);
    assert.deepEqual([stones, goal], [[3, 9, 1, 8, 8], { score: 16, moves: 2 }]);
  }
});
