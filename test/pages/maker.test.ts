/** Painting and solving in the maker. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { solve } from '../../src/entries/solver.js';
import { EDITORS } from '../../src/puzzles/all/editors.js';
import { assertAccessible } from '../support/axe.js';
import { middle } from '../support/host.js';
import { assertInSight, gallerySite, PHONE } from './gallery-site.js';
import {
  assertNotice,
  buttonOf,
  closeDialog,
  draftOf,
  fill,
  pick,
  placeOf,
  ready,
  setupOf,
  stateOf,
  verdictOf,
} from './maker-page.js';

const { open, url } = await gallerySite();
const DESK = { viewport: { width: 1280, height: 800 } };

async function openMaker(puzzle, options = DESK) {
  const page = await open(`${url}maker.html?puzzle=${puzzle}`, options);
  await page.waitForFunction((name) => document.querySelector('#top select')?.value === name, puzzle);
  await ready(page);
  return page;
}

/** What is picked, where it is put, and what the setup then holds. */
const PAINTINGS = {
  mackerel: [['purple', '9'], 'Spool 5', ({ tray }) => tray[4], { color: 'purple', length: 9 }],
  mullet: [['Crack'], 'Column 2, row 2: crack above', ({ cracks }) => cracks, [[1, 1, 'up']]],
  marlin: [['green'], 'Column 8, row 1:', ({ board }) => board[0][7], 'green'],
  mako: [['hot'], 'Column 4, row 3:', ({ blade }) => blade[2], 'CSCH'],
  snook: [['Crate'], 'Column 8, row 4', ({ blocks }) => blocks, [[7, 3]]],
};

for (const [name, [picks, place, read, expected]] of Object.entries(PAINTINGS)) {
  it(`${name}: on a phone, a painted position is solved, and its line wins the game that is tried`, async () => {
    const page = await openMaker(name, PHONE);
    await pick(page, ...picks);
    await placeOf(page, place).tap();
    assert.deepEqual(read(await setupOf(page)), expected);

    const [entry] = (await draftOf(page)).entries;
    const best = solve(EDITORS[name].rules, { ...entry, goal: { moves: entry.moves } });
    const said =
      name === 'snook' ? `Best found so far: ${best.score}.` : `The best in ${entry.moves} moves is ${best.score}, in `;
    assert.equal((await verdictOf(page)).slice(0, said.length), said);
    await assertAccessible(page);

    await buttonOf(page, 'Watch').tap();
    await page.locator('dialog [part=replay]').waitFor();
    assert.equal(await page.locator('dialog [part=replay] input').getAttribute('max'), String(best.moves.length));
    await closeDialog(page);
    await buttonOf(page, 'Try it').tap();
    const game = page.locator(`dialog puzzle-${name}`);
    assert.deepEqual((await stateOf(game)).goal, { score: best.score, moves: entry.moves });
    await game.evaluate((el, moves) => moves.forEach((move) => el.play(move)), best.moves);
    assert.equal((await stateOf(game)).outcome, 'won');
  });
}

it('a drag by mouse or by finger paints every square that it crosses, and is one step to undo', async () => {
  const page = await openMaker('mullet', { ...DESK, hasTouch: true });
  const { plank } = await setupOf(page);
  const at = (column, row) => middle(placeOf(page, `Column ${column}, row ${row}`));
  await pick(page, 'varnish 4');
  await page.mouse.move(...(await at(1, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await at(6, 5)));
  await page.mouse.up();
  assert.deepEqual((await setupOf(page)).plank, [...plank, '444444']);

  await pick(page, 'Erase');
  const finger = await page.context().newCDPSession(page);
  const touch = (type, [x, y] = []) =>
    finger.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y }] : [] });
  const end = await at(3, 1);
  await touch('touchStart', await at(1, 1));
  await touch('touchMove', end);
  await touch('touchEnd');
  assert.equal((await setupOf(page)).plank[0], '...211');

  await buttonOf(page, 'Undo').click();
  assert.deepEqual((await setupOf(page)).plank, [...plank, '444444']);
  await page.keyboard.press('Control+z');
  assert.deepEqual((await setupOf(page)).plank, plank);
  await page.keyboard.press('Control+Shift+z');
  await buttonOf(page, 'Redo').click();
  assert.equal((await setupOf(page)).plank[0], '...211');
});

it('the keys alone pick, place and erase, in the dark too', async () => {
  const page = await openMaker('mackerel', { ...DESK, colorScheme: 'dark' });
  await page.getByRole('radio', { name: 'Spool' }).focus();
  for (const key of 'Tab ArrowRight Tab ArrowRight Shift+Tab Shift+Tab Shift+Tab ArrowRight Enter ArrowLeft Delete'.split(
    ' ',
  )) {
    await page.keyboard.press(key);
  }
  const tray = (await setupOf(page)).tray.map(({ color, length }) => `${color} ${length}`);
  assert.deepEqual(tray, ['green 4', 'blue 5', 'green 7']);
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Spool 1: green 4');
  await assertAccessible(page);
});

it('a fault is named and marked where it lies, and the position outlasts a change of level', async () => {
  const page = await openMaker('mackerel');
  const setup = { width: 7, tray: [{ color: 'red', length: 8 }], pattern: ['red', 'red', 'red', 'red'] };
  await fill(page, { Level: '3', 'The position as text': JSON.stringify(setup) });
  assert.match(await verdictOf(page), /^The best in 4 moves/);
  await fill(page, { Level: '1' });
  assert.equal(await verdictOf(page), 'The rules refuse this: “width” must be one of 4, 5, 6.');
  assert.equal(await page.locator('.at-fault').count(), 1);
  await page.reload();
  await fill(page, { Level: '3' });
  assert.deepEqual(await setupOf(page), setup);

  for (const [text, words] of [
    ['{\n"rows": ["red"]\n"cut": 2 }', /^The text cannot be read near line 3\./],
    ['[]', /^The text must begin and end with a curly bracket/],
    ['{ "<b>": 1 }', /it must not have "<b>"; it takes width, /],
    [JSON.stringify(setup).replace('red', 'pink'), /“tray”, item 1, “color” must be one of red, /],
  ]) {
    await fill(page, { 'The position as text': text });
    assert.match(await verdictOf(page), words);
    assert.deepEqual((await draftOf(page)).entries[0].setup, setup);
  }
  assert.deepEqual(await page.locator('.at-fault').boundingBox(), await placeOf(page, 'Spool 1').boundingBox());
  await fill(page, { 'Moves allowed': '0' });
  await assertNotice(page, /^Moves allowed: give a whole number from 1 to 50,000/);
  assert.equal(await page.getByLabel('Moves allowed').inputValue(), '4');
});

it('a thing that no game could hold is refused in its place', async () => {
  const page = await openMaker('snook');
  await pick(page, 'Crate');
  for (let column = 2; column <= 9; column++) await placeOf(page, `Column ${column}, row 2`).click();
  await placeOf(page, 'Column 2, row 3').click();
  await assertNotice(page, /^Column 2, row 3: The rules refuse this: .“blocks” must be a list of 0 to 8/);
  assert.equal((await setupOf(page)).blocks.length, 8);
  assert.equal(await page.locator('.at-fault').count(), 1);
});

it('99,999 points in 1 move cannot be won, and is not handed out', async () => {
  const page = await openMaker('mackerel', PHONE);
  await fill(page, { 'Moves allowed': '1' });
  await verdictOf(page);
  await fill(page, { 'Three stars': '99999' });
  assert.match(await verdictOf(page), /^It cannot be won with a goal of 99,999\. The best in 1 move is \d+/);
  await buttonOf(page, 'Take it away').tap();
  await assertNotice(page, /^Nobody has won puzzle 1/);
  await assertInSight(page.locator('#verdict:focus'));
  assert.equal(await page.locator('dialog').count(), 0);
  await fill(page, { 'Three stars': '1', 'One star': '5' });
  assert.match(await verdictOf(page), /^The stars must rise/);
});

it('the solver can be stopped, and a puzzle that its author then wins is handed out', async () => {
  let started;
  async function prepare(each) {
    started = each.waitForEvent('worker');
    // The first worker never answers.
    await each.route('**/solver.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }), {
      times: 1,
    });
  }
  const page = await open(`${url}maker.html`, { ...DESK, prepare });
  const worker = await started;
  await buttonOf(page, 'Take it away').click();
  await assertNotice(page, /^The solver is still at work on puzzle 1/);
  const ended = worker.waitForEvent('close');
  await buttonOf(page, 'Stop').click();
  await ended;
  assert.equal(await verdictOf(page), 'Nobody has won it yet. Try it yourself.');

  await buttonOf(page, 'Try it').click();
  await page.locator('dialog [part=spool]').first().click();
  const { score } = await stateOf(page.locator('dialog puzzle-mackerel'));
  await closeDialog(page);
  assert.equal(await verdictOf(page), `Best found so far: ${score}. A better score may exist.`);
  await buttonOf(page, 'Take it away').click();
  await closeDialog(page);
  await buttonOf(page, 'Search on').click();
  assert.equal(await verdictOf(page), 'The best in 4 moves is 112, in one way.');
});

it('suggests a puzzle of the chosen difficulty under the same title, and starts one from a position that was played to', async () => {
  const page = await openMaker('mackerel');
  await fill(page, { Title: 'Friday', Difficulty: '5' });
  await buttonOf(page, 'Suggest one').click();
  await placeOf(page, 'Spool 8: empty').waitFor();
  const [{ title, moves, setup }] = (await draftOf(page)).entries;
  assert.deepEqual([title, moves, setup.tray.length, setup.beads.length], ['Friday', 5, 7, 1]);
  assert.match(await verdictOf(page), /^The best in 5 moves is \d+, in (one way|[23] ways)\.$/);

  await buttonOf(page, 'Try it').click();
  await page.locator('dialog [part=spool]').first().click();
  await buttonOf(page, 'Start the puzzle from this position').click();
  assert.deepEqual((await setupOf(page)).tray, setup.tray.slice(1));
});
