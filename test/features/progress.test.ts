/** Progress moves to another device as one file. Loading it loses nothing, and a bad one changes nothing. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { writeProgress } from '../../src/features/progress/file.js';
import { DAY, Device, ENDING, MAKO, SNIP } from '../support/engine.js';

const DAILY = { persist: 'paper', seed: 'daily', setup: ENDING };
const HARBOR = { persist: 'paper', seed: 'hårbor' };
const exported = (device, attributes = DAILY) => device.open(attributes).ask('export-progress');

/** A device on which these days of March were finished, and a game of each of two puzzles is so many moves in. */
function played(days, moves) {
  const device = new Device('2027-03-01T12:00:00Z');
  const first = device.moment;
  for (const day of days)
    Object.assign(device, { moment: first + (day - 1) * DAY })
      .open(DAILY)
      .play(SNIP);
  device.moment = first + 4 * DAY;
  device.open(HARBOR).playOn(moves);
  device.open({ ...HARBOR, untimed: true }, { puzzle: MAKO }).playOn(moves);
  return device;
}

describe('progress', () => {
  it('joins the days of two devices into one streak, and keeps the further game, in every puzzle', async () => {
    for (const [ours, theirs] of [
      [2, 5],
      [5, 2],
    ]) {
      const device = played([1, 2, 5], ours);
      const tab = device.open(HARBOR);
      await tab.ask('import-progress', await exported(played([3, 4], theirs)));
      const { streak, days } = device.open(DAILY).stats;
      assert.deepEqual([streak, Object.keys(days).length, tab.record.moves.length], [5, 5, 5]);
      assert.equal(device.open(HARBOR, { puzzle: MAKO }).record.moves.length, 5);
    }
  });

  it('is the same after a second loading, and under another key', async () => {
    const text = await exported(played([1, 2], 3));
    const tab = new Device().open({ ...DAILY, persist: 'other' });
    await tab.ask('import-progress', text);
    await tab.ask('import-progress', text);
    assert.deepEqual(JSON.parse(await tab.ask('export-progress')).entries, JSON.parse(text).entries);
  });

  it('keeps both of two random games', async () => {
    const [here, there] = [new Device(), Object.assign(new Device(), { seeds: 500 })];
    const records = [here, there].map((device) => device.open({ persist: 'paper' }).playOn(2).record);
    await here.open(DAILY).ask('import-progress', await exported(there));
    assert.deepEqual(
      [here.open({ persist: 'paper' }).record, here.open({ persist: 'paper', seed: records[1].seed }).record],
      records,
    );
  });

  it('carries what a release stored', async () => {
    const stored = JSON.parse(readFileSync(fromRoot('test/fixtures/storage-1-series.json'), 'utf8'));
    const device = new Device();
    await device
      .open(DAILY)
      .ask('import-progress', await exported(new Device().holding(stored), { persist: 'fixture' }));
    assert.deepEqual(
      [device.open(DAILY).stats.streak, device.open({ persist: 'paper', challenge: 1 }).state.outcome],
      [2, 'won'],
    );
  });

  it('carries results for a host that keeps them itself, with no `persist`', async () => {
    const tab = new Device('2027-03-03T12:00:00Z').open({ ...DAILY, persist: null });
    await tab.ask('import-progress', await exported(played([1, 2], 1)));
    tab.play(SNIP);
    assert.deepEqual([tab.stats.streak, tab.device.entries.size], [3, 0]);
  });

  it('loads the same once an editor has saved it again', async () => {
    const text = await exported(played([1], 2));
    const sorted = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const resaved = [
      `\ufeff${text}\n`,
      JSON.stringify(JSON.parse(text), sorted, 2).replaceAll('\n', '\r\n'),
      text.normalize('NFD'),
    ];
    for (const each of resaved) {
      const device = new Device();
      await device.open(DAILY).ask('import-progress', each);
      assert.deepEqual(JSON.parse(await exported(device)).entries, JSON.parse(text).entries);
    }
  });

  it('refuses a damaged, foreign, newer or oversized file by its cause, and changes nothing', async () => {
    const text = await exported(played([1], 2));
    const device = played([4], 1);
    const before = new Map(device.entries);
    const tab = device.open(HARBOR);
    const cheat = { ...tab.record, score: 9999 };
    for (const [bad, code] of [
      [text.slice(0, -40), 'damaged'],
      [text.replace('"best":8', '"best":80'), 'damaged'],
      [writeProgress({ 'mackerel:stars:': { stars: { 1: 3 } }, 'mackerel:days:': { days: 7 } }), 'damaged'],
      [writeProgress({ 'mackerel:game:a': { at: 1, record: cheat } }), 'damaged'],
      [writeProgress({ '"x":settings': {} }), 'damaged'],
      [JSON.stringify(tab.record), 'foreign'],
      ['', 'foreign'],
      [{}, 'foreign'],
      [text.replace('"version":1', '"version":2'), 'newer'],
      [text + ' '.repeat(10_000_000), 'too-large'],
    ]) {
      await assert.rejects(tab.ask('import-progress', bad), { code: `progress-${code}` });
      assert.deepEqual(device.entries, before);
    }
  });
});
