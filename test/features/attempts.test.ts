import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Device, ENDING, SNIP, WEAVE } from '../support/engine.js';

const DAILY = { persist: 'paper', seed: 'daily', setup: ENDING };
const left = (tab) => tab.screen.lines('end').find((line) => line.includes(' left')) ?? 'none';

describe('attempts', () => {
  const ONCE = { ...DAILY, attempts: 1, practice: true };

  it('spends one at a first move, and none by resuming or by a new game before that', () => {
    const device = new Device();
    const tab = device.open({ ...ONCE, attempts: 2 });
    tab.restart();
    assert.equal(left(tab), '2 attempts left');
    tab.play(WEAVE);
    const resumed = device.open({ ...ONCE, attempts: 2 });
    resumed.play(WEAVE);
    assert.equal(left(resumed), '1 attempt left');
    resumed.restart();
    resumed.play(WEAVE);
    assert.equal(left(resumed), 'none');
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
    for (const key of device.entries.keys()) if (key.includes(':game:')) device.entries.delete(key);
    const later = device.open(ONCE);
    assert.deepEqual([later.card, later.play(WEAVE)], ['spent', 'no-attempts']);
    assert.deepEqual(
      [later.screen.lines('end').at(-1), later.stats.days['2027-03-10'].score],
      ['Your first result stands: 8 points, Poor.', 8],
    );
  });

  it('hold for the visit without `persist`, whatever the host sets in between', () => {
    const tab = new Device().open({ ...ONCE, persist: null });
    tab.play(SNIP);
    tab.restart();
    tab.set({ difficulty: 2 });
    tab.set({ difficulty: 1 });
    assert.deepEqual([tab.state.over, tab.errors], [true, ['no-attempts']]);
  });

  it('are not gained by loading an earlier record of the game', () => {
    const tab = new Device().open(ONCE);
    const earlier = [tab.record];
    tab.play(WEAVE);
    earlier.push(tab.record);
    tab.play(SNIP);
    const { record } = tab;
    for (const each of earlier) tab.send({ type: 'load', record: each });
    assert.deepEqual([tab.record, tab.errors, tab.stats.played], [record, ['no-attempts', 'no-attempts'], 1]);
  });

  it('are the host’s own game’s, so a lost challenge can be tried again', () => {
    const tab = new Device()
      .open({ ...ONCE, picker: true })
      .press('picker', 'challenge-2')
      .fail();
    assert.equal(tab.state.outcome, 'lost');
    assert.deepEqual([tab.press('play-again').play(WEAVE), tab.errors], [undefined, []]);
  });

  it('each begin once, at the first move, which neither a reload nor an undo repeats', () => {
    const tab = new Device().open({ ...ONCE, attempts: 3 });
    tab.play(WEAVE);
    tab.send('undo');
    tab.play(WEAVE);
    const again = tab.reload();
    again.play(WEAVE);
    again.restart();
    again.play(WEAVE);
    assert.deepEqual(
      [tab, again].map((each) => each.heard('begun').map(({ attempt }) => attempt)),
      [[1], [2]],
    );
  });
});
