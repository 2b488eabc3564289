/** The daily series, attempts, and the picker's choices. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { untilMidnight } from '../../src/engine/calendar.js';
import { statsOf } from '../../src/engine/stats.js';
import { DAY, Device, ENDING, HOUR, MACKEREL, SNIP, WEAVE } from '../support/engine.js';

const DAILY = { persist: 'paper', seed: 'daily', setup: ENDING };

function deviceAt(time) {
  return Object.assign(new Device(), { moment: Date.parse(time) });
}

function finish(device, attributes) {
  const tab = device.open({ ...DAILY, ...attributes });
  tab.play(SNIP);
  return statsOf(tab.snapshot);
}

describe('the daily game', () => {
  it('turns at the midnight of the host’s time zone', () => {
    const device = deviceAt('2027-03-14T03:00:00Z');
    const seeds = [null, 'America/New_York', 'Asia/Tokyo'].map(
      (timeZone) => device.open({ seed: 'daily', timeZone }).state.seed,
    );
    assert.deepEqual(seeds, ['daily-2027-03-14', 'daily-2027-03-13', 'daily-2027-03-14']);
    // The clocks in New York go forward on this day, which has 23 hours.
    assert.equal(untilMidnight('America/New_York', Date.parse('2027-03-14T05:00:00Z')), 23 * HOUR);
  });

  it('offers yesterday’s unfinished game after midnight, counts it, and then offers today’s', () => {
    const device = deviceAt('2027-03-09T12:00:00Z');
    finish(device);
    device.moment = Date.parse('2027-03-10T23:55:00Z');
    device.open(DAILY).play(WEAVE);
    device.moment += HOUR / 10;
    const tab = device.open(DAILY);
    assert.deepEqual([tab.state.seed, tab.snapshot.cover], ['daily-2027-03-11', { is: 'yesterday' }]);
    tab.send('finish-yesterday');
    assert.deepEqual([tab.state.seed, tab.record.moves], ['daily-2027-03-10', [WEAVE]]);
    tab.play(SNIP);
    assert.deepEqual([statsOf(tab.snapshot).streak, tab.snapshot.game.outdated], [2, true]);
    tab.restart();
    tab.play(SNIP);
    assert.deepEqual([tab.state.seed, statsOf(tab.snapshot).streak], ['daily-2027-03-11', 3]);
  });

  it('wakes at midnight if it is finished and left open, and not otherwise', () => {
    const tab = deviceAt('2027-03-10T23:00:00Z').open(DAILY);
    assert.equal(tab.snapshot.dueAt, undefined);
    tab.play(SNIP);
    tab.wait(HOUR);
    assert.deepEqual([tab.snapshot.game.outdated, tab.snapshot.dueAt], [true, undefined]);
  });

  it('does not count a day far ahead, and heals one that is stored', () => {
    const device = deviceAt('2027-03-10T12:00:00Z');
    assert.equal(finish(device, { seed: 'daily-2027-12-31' }).streak, 0);
    const key = 'shoal-puzzles:"paper":mackerel:streak:';
    device.entries.set(key, '{"version":1,"day":"2027-12-31","days":1}');
    finish(device);
    device.moment += DAY;
    assert.equal(finish(device).streak, 2);
    assert.equal(device.entries.get(key), '{"version":1,"day":"2027-03-11","days":2}');
  });

  it('keeps a streak through a clock that is set back, and ends it after a missed day', () => {
    const device = deviceAt('2027-03-10T12:00:00Z');
    const streaks = [0, 1, -100, 101, 2].map((days) => {
      device.moment += days * DAY;
      return finish(device).streak;
    });
    assert.deepEqual(streaks, [1, 2, 1, 3, 1]);
    assert.equal(statsOf(device.open(DAILY).snapshot).longestStreak, 3);
  });

  it('enters a game of the archive in the calendar, and leaves the streak and today’s save alone', () => {
    const device = deviceAt('2027-03-10T12:00:00Z');
    finish(device);
    const { streak, days } = finish(device, { date: '2027-03-09' });
    assert.deepEqual([streak, Object.keys(days).sort()], [1, ['2027-03-09', '2027-03-10']]);
    assert.equal(device.open(DAILY).state.over, true);
  });
});

describe('attempts', () => {
  const ONCE = { ...DAILY, attempts: 1, practice: true };

  it('spends one at a first move, and none by resuming or by a new game before that', () => {
    const device = new Device();
    const tab = device.open({ ...ONCE, attempts: 2 });
    tab.restart();
    assert.equal(tab.snapshot.game.attemptsLeft, 2);
    tab.play(WEAVE);
    const resumed = device.open({ ...ONCE, attempts: 2 });
    resumed.play(WEAVE);
    assert.equal(resumed.snapshot.game.attemptsLeft, 1);
    resumed.restart();
    resumed.play(WEAVE);
    assert.equal(resumed.snapshot.game.attemptsLeft, 0);
  });

  it('refuses a new game, and an undo after the end, once they are spent', () => {
    const tab = new Device().open(ONCE);
    tab.play(WEAVE);
    tab.send('undo');
    assert.equal(tab.play(SNIP), undefined);
    const { record } = tab;
    tab.restart('host');
    tab.send('undo');
    assert.deepEqual([tab.record, tab.heard('error').map(({ code }) => code)], [record, ['no-attempts']]);
  });

  it('lets the first result stand, even once its save is gone', () => {
    const device = new Device();
    const tab = device.open({ ...ONCE, attempts: 2 });
    tab.play(SNIP);
    tab.restart();
    tab.playOn();
    for (const key of device.storage.keys()) if (key.includes(':game:')) device.entries.delete(key);
    const later = device.open(ONCE);
    assert.deepEqual([later.snapshot.cover, later.play(WEAVE)], [{ is: 'spent' }, 'no-attempts']);
    assert.deepEqual([later.snapshot.game.first.score, statsOf(later.snapshot).days['2027-03-10'].score], [8, 8]);
  });

  it('are not counted without `persist`', () => {
    const tab = new Device().open({ ...ONCE, persist: null });
    tab.play(SNIP);
    tab.restart();
    assert.equal(tab.state.over, false);
  });
});

describe('a choice of game', () => {
  it('never costs the game in progress, even with nothing stored', () => {
    const tab = new Device().open({ seed: null }).playOn(3);
    const { record } = tab;
    tab.send({ type: 'choose', choice: { challenge: 1 } });
    tab.playOn();
    assert.deepEqual(
      [tab.snapshot.settings.challenge, tab.snapshot.results.scores.stars()],
      [1, { 1: tab.snapshot.game.stars }],
    );
    tab.send({ type: 'choose', choice: {} });
    assert.deepEqual([tab.record, tab.device.entries.size], [record, 0]);
  });

  it('gives way to what the host sets next', () => {
    const tab = new Device().open({ seed: 'harbor' });
    tab.send({ type: 'choose', choice: { challenge: 4 } });
    tab.set({ difficulty: 3 });
    assert.deepEqual([tab.state.difficulty, tab.state.seed, tab.state.goal], [3, 'harbor', undefined]);
  });

  it('waits for a challenge that has not been fetched, and then starts it, once', () => {
    const tab = new Device().open({ challenge: 2 }, { equipped: false });
    assert.deepEqual([tab.heard('began').length, tab.play(WEAVE)], [0, 'loading']);
    tab.send({ type: 'equip', teaching: MACKEREL.teaching });
    assert.deepEqual([tab.heard('began').length, tab.state.goal], [1, MACKEREL.teaching.challenges[1].goal]);
  });

  it('draws again until a random opening has a scoring move', () => {
    const device = new Device();
    for (let game = 0; game < 100; game++) assert.ok(MACKEREL.rules.hasOpening(device.open().state));
    assert.ok(device.seeds > 100, 'some deals were drawn again');
  });
});
