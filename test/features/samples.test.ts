/** The samples of what this release stores. Every later release must open them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { Device, ENDING, MAKO } from '../support/engine.js';

const read = (name) => readFileSync(fromRoot(`test/fixtures/${name}.json`), 'utf8');
const PAGE = { persist: 'fixture', shareUrl: '' };

async function assertWhole(device) {
  const puzzle = await device.load({ ...PAGE, challenge: 'daily' });
  const { stars, try: number } = puzzle.stats.days['2027-03-10'];
  assert.deepEqual([stars, number, puzzle.state.outcome], [3, 2, 'won']);
  assert.equal(device.open({ ...PAGE, seed: 'daily', setup: ENDING }).stats.streak, 1);
  const { record, snapshot } = device.open({ ...PAGE, seed: 'harbor' });
  assert.deepEqual([record.moves.length, snapshot.game.seconds], [3, 4]);
  assert.match(
    device
      .open({ ...PAGE, picker: true })
      .press('picker')
      .buttons.find('challenge-1').label,
    /2 of 3/,
  );
  const { untimed, palette } = device.open(PAGE, { puzzle: MAKO }).snapshot.preferred;
  assert.deepEqual([untimed, palette], [true, 'blue']);
}

it('storage of version 2 opens whole', async () => {
  const device = new Device().holding(JSON.parse(read('storage-2')));
  assert.equal(device.open({ ...PAGE, seed: 'harbor', picker: true }).state.seed, 'exact-fit');
  await assertWhole(device);
});

it('a file of progress of version 1 opens whole', async () => {
  const device = new Device();
  await device.open(PAGE).ask('import-progress', read('progress-1'));
  await assertWhole(device);
});

it('links of version 2 open their games', async () => {
  for (const { link, seed, score } of JSON.parse(read('links-2'))) {
    const { state, rival } = (await new Device().load(PAGE, { address: link })).snapshot.game;
    assert.deepEqual([state.seed, rival.score], [seed, score]);
  }
});
