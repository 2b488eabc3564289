/** The puzzle of the day: its tries, its result, its best line, and what a games page reads of them. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { verify } from '../../src/entries/core.js';
import { readProgress } from '../../src/entries/progress.js';
import { resultText } from '../../src/features/share/result.js';
import { ALL, DAY, Device, ENDING, SNIP } from '../support/engine.js';

const TODAY = '2027-03-10';
const DAILY = { challenge: 'daily', persist: 'paper' };

describe('the puzzle of the day', () => {
  for (const puzzle of ALL) {
    it(`of ${puzzle.rules.name} gives three stars for its best line, in a record that verifies with no assist`, async () => {
      const tab = (await new Device().load(DAILY, { puzzle })).solve();
      const expected = dailyChallenge(puzzle.rules.name, TODAY);
      assert.equal(verify(tab.record, expected).score, expected.goal.score);
      assert.deepEqual(tab.stats.days, { [TODAY]: { score: expected.goal.score, rating: 'good', stars: 3, try: 1 } });
    });
  }

  it('goes by the most stars and the try that won them, and needs one for a streak', async () => {
    const tab = (await new Device().load(DAILY)).fail();
    assert.deepEqual([tab.stats.days[TODAY].stars, tab.stats.streak], [0, 0]);
    tab.press('play-again').playOn(1).press('try-again').solve().press('play-again').fail();
    const { days, streak } = (await tab.reload().ready()).stats;
    assert.deepEqual([days[TODAY].stars, days[TODAY].try, streak], [3, 3, 1]);
  });

  it('shares the tries, and no score or move', async () => {
    const tab = (await new Device().load(DAILY)).fail().press('play-again').solve();
    assert.equal(resultText(tab.screen), 'Mackerel · March 10, 2027\n★★★ on try 2\n⬜🟩');
  });

  it('asks before it shows today’s best line, after which the result is final and a try is assisted', async () => {
    const tab = (await new Device().load(DAILY)).fail().press('best-line');
    assert.deepEqual([tab.card, tab.record.assists], ['question', []]);
    const { scene } = tab.press('yes').wait(60_000).snapshot;
    assert.equal(scene.state.score, tab.state.goal.score);
    tab.press('close', 'play-again').solve();
    assert.deepEqual([tab.record.assists, tab.stats.days[TODAY].stars, tab.stats.streak], [['hint'], 0, 0]);
  });

  it('shows a past day’s best line without asking, and a past day extends no streak', async () => {
    const tab = (await new Device().load({ ...DAILY, date: '2027-03-09' })).solve();
    assert.deepEqual([tab.stats.days['2027-03-09'].stars, tab.stats.streak], [3, 0]);
    assert.equal(tab.press('best-line').snapshot.scene.name, 'replay');
  });

  it('holds to `attempts`', async () => {
    const tab = (await new Device().load({ ...DAILY, attempts: 2 })).fail().press('play-again').fail();
    assert.deepEqual(
      tab.offered.filter((id) => id.includes('again')),
      [],
    );
  });

  it('has a calendar of its own, and is the picker’s today where the host has no daily game', async () => {
    const device = new Device();
    const tab = await device.open({ persist: 'paper', picker: true }).press('picker', 'today').ready();
    assert.equal(tab.solve().stats.streak, 1);
    assert.deepEqual(device.open({ persist: 'paper', seed: 'daily' }).stats.days, {});
  });

  it('is known again when its record is loaded', async () => {
    const { record } = await new Device().load(DAILY);
    const tab = new Device().open({ persist: 'paper' });
    tab.send({ type: 'load', record });
    assert.equal((await tab.ready()).solve().stats.streak, 1);
  });

  it('refuses a date that no calendar has, a future one, and a closed game with no position', () => {
    const reasons = [{ ...DAILY, date: '2027-02-30' }, { ...DAILY, date: '2027-03-11' }, { dealing: 'closed' }].map(
      (attributes) =>
        new Device()
          .open(attributes)
          .faults.map(({ reason }) => reason.slice(0, 30))
          .join(),
    );
    assert.deepEqual(reasons, [
      'date must be a date such as 20',
      'date must not be in the future',
      'dealing="closed" needs a setup',
    ]);
  });
});

describe('readProgress', () => {
  function reader(test, device) {
    globalThis.localStorage = device.storage;
    test.after(() => delete globalThis.localStorage);
    test.mock.method(Date, 'now', () => device.moment);
    return (query) => readProgress({ puzzle: 'mackerel', persist: 'paper', ...query });
  }

  it('follows the day’s puzzle from new to done, and on to the next day', async (test) => {
    const device = new Device();
    const read = reader(test, device);
    const tab = await device.load(DAILY);
    const states = [read().today, tab.playOn(1) && read().today, tab.press('try-again').solve() && read().today];
    assert.deepEqual(read(), { ...tab.stats, today: 'done' });
    device.moment += DAY;
    assert.deepEqual([...states, read().today, read().streak], ['new', 'begun', 'done', 'new', 1]);
  });

  it('reads the series of whole games, in a time zone', (test) => {
    const device = new Device('2027-03-10T20:00:00Z');
    const read = reader(test, device);
    device.open({ persist: 'paper', seed: 'daily', setup: ENDING }).play(SNIP);
    const queries = [{ series: 'game' }, { series: 'game', timeZone: 'Asia/Tokyo' }, { series: 'puzzle' }];
    assert.deepEqual(
      queries.map((query) => read(query).today),
      ['done', 'new', 'new'],
    );
  });

  it('reads a streak of the first release, takes junk for no progress, and names a bad query', (test) => {
    const device = new Device().holding({
      'shoal-puzzles:"paper":mackerel:streak:': '{"version":1,"day":"2027-03-09","days":4}',
      'shoal-puzzles:"paper":mackerel:puzzles:': '{"version":2,"days":7}',
    });
    const read = reader(test, device);
    assert.deepEqual([read({ series: 'game' }).streak, read().played], [4, 0]);
    assert.throws(() => read({ series: 'week' }), /series must be one of puzzle, game/);
  });
});
