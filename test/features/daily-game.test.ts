/** The whole game of each day: which day it is, which game counts as that day's, and the streak. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { untilMidnight } from '../../src/features/common/dates.js';
import { DAY, Device, ENDING, HOUR, MINUTE, SNIP, WEAVE } from '../support/engine.js';

const DAILY = { persist: 'paper', seed: 'daily', setup: ENDING };

function finish(device, attributes) {
  const tab = device.open({ ...DAILY, ...attributes });
  tab.play(SNIP);
  return tab.stats;
}

describe('the daily game', () => {
  it('turns at the midnight of the host’s time zone', () => {
    const device = new Device('2027-03-14T03:00:00Z');
    const seeds = [null, 'America/New_York', 'Asia/Tokyo'].map(
      (timeZone) => device.open({ seed: 'daily', timeZone }).state.seed,
    );
    assert.deepEqual(seeds, ['daily-2027-03-14', 'daily-2027-03-13', 'daily-2027-03-14']);
    // The clocks in New York go forward on this day, which has 23 hours.
    assert.equal(untilMidnight('America/New_York', Date.parse('2027-03-14T05:00:00Z')), 23 * HOUR);
  });

  it('offers yesterday’s unfinished game after midnight, counts it, and then offers today’s', () => {
    const device = new Device('2027-03-09T12:00:00Z');
    finish(device);
    device.moment = Date.parse('2027-03-10T23:55:00Z');
    device.open(DAILY).play(WEAVE);
    device.moment += HOUR / 10;
    const tab = device.open(DAILY);
    assert.deepEqual([tab.state.seed, tab.card], ['daily-2027-03-11', 'yesterday']);
    tab.press('finish-yesterday');
    assert.deepEqual([tab.state.seed, tab.record.moves], ['daily-2027-03-10', [WEAVE]]);
    tab.play(SNIP);
    assert.deepEqual([tab.stats.streak, tab.snapshot.game.outdated], [2, true]);
    tab.restart();
    tab.play(SNIP);
    assert.deepEqual([tab.state.seed, tab.stats.streak], ['daily-2027-03-11', 3]);
  });

  it('turns at the player’s own midnight if the host names no zone', (test) => {
    process.env.TZ = 'America/Los_Angeles';
    test.after(() => (process.env.TZ = 'UTC'));
    const device = new Device();
    const streaks = ['2027-03-01T09:00-08:00', '2027-03-02T20:00-08:00', '2027-03-03T09:00-08:00'].map((time) => {
      device.moment = Date.parse(time);
      return finish(device).streak;
    });
    assert.deepEqual(streaks, [1, 2, 3]);
  });

  it('counts down to the next game, and offers that at midnight', () => {
    const tab = new Device('2027-03-10T22:30:00Z').open(DAILY);
    tab.play(SNIP);
    assert.deepEqual(tab.screen.lines('end'), ['1-day streak · Next game in 1 h 30 min']);
    assert.deepEqual(tab.wait(31 * MINUTE).screen.lines('end'), ['1-day streak · Next game in 0 h 59 min']);
    assert.equal(tab.wait(HOUR).press('today').state.seed, 'daily-2027-03-11');
  });

  it('replaces a board that is untouched at midnight, and no other', () => {
    const [untouched, begun] = [1, 2].map(() => new Device('2027-03-10T23:00:00Z').open(DAILY));
    begun.play(WEAVE);
    assert.deepEqual(
      [untouched, begun].map((tab) => tab.wait(HOUR).state.seed),
      ['daily-2027-03-11', 'daily-2027-03-10'],
    );
  });

  it('is still that day’s when it comes back through `saved`', () => {
    const elsewhere = new Device().open(DAILY);
    elsewhere.play(WEAVE);
    const tab = new Device().open(DAILY);
    tab.send({ type: 'load', record: elsewhere.record, unlessFurther: true });
    tab.play(SNIP);
    assert.deepEqual([tab.stats.streak, tab.wait(DAY).press('today').state.seed], [1, 'daily-2027-03-11']);
  });

  it('extends no streak by a game from the archive that comes back through `saved`', () => {
    const archive = new Device().open({ ...DAILY, date: '2027-03-09' });
    archive.play(WEAVE);
    const tab = new Device().open(DAILY);
    tab.send({ type: 'load', record: archive.record });
    tab.play(SNIP);
    assert.deepEqual([tab.stats.streak, Object.keys(tab.stats.days)], [0, ['2027-03-09']]);
  });

  it('is the picker’s today too, and can be finished there after midnight', () => {
    const tab = new Device('2027-03-10T23:55:00Z').open({ ...DAILY, picker: true });
    const own = tab.state;
    tab.press('picker', 'challenge-1', 'picker', 'today').play(WEAVE);
    assert.deepEqual([tab.state.seed, tab.state.cut], [own.seed, own.cut]);
    tab
      .wait(10 * MINUTE)
      .reload()
      .press('finish-yesterday')
      .play(SNIP);
    assert.equal(tab.reload().stats.streak, 1);
  });

  it('does not count a day far ahead, and heals one that is stored', () => {
    const device = new Device('2027-03-10T12:00:00Z');
    assert.equal(finish(device, { seed: 'daily-2027-12-31' }).streak, 0);
    const key = 'shoal-puzzles:"paper":mackerel:streak:';
    device.entries.set(key, '{"version":1,"day":"2027-12-31","days":1}');
    finish(device);
    device.moment += DAY;
    assert.equal(finish(device).streak, 2);
  });

  it('keeps a streak through a clock that is set back, and ends it after a missed day', () => {
    const device = new Device('2027-03-10T12:00:00Z');
    const streaks = [0, 1, -100, 101, 2].map((days) => {
      device.moment += days * DAY;
      return finish(device).streak;
    });
    assert.deepEqual(streaks, [1, 2, 1, 3, 1]);
    assert.equal(device.open(DAILY).stats.longestStreak, 3);
  });

  it('enters a game of the archive in the calendar, and leaves the streak and today’s save alone', () => {
    const device = new Device('2027-03-10T12:00:00Z');
    finish(device);
    const { streak, days } = finish(device, { date: '2027-03-09' });
    assert.deepEqual([streak, Object.keys(days).sort()], [1, ['2027-03-09', '2027-03-10']]);
    assert.equal(device.open(DAILY).state.over, true);
  });
});
