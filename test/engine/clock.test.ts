import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { verify } from '../../src/entries/core.js';
import { Device, MAKO, WEAVE } from '../support/engine.js';

const mako = (attributes) => new Device().open({ seed: 'harbor', ...attributes }, { puzzle: MAKO });
const spent = (tab) => 50_000 - tab.state.timeLeft;

describe('the clock', () => {
  it('waits for the first action, and then runs at the puzzle’s speed, or the host’s', () => {
    for (const [clockSpeed, expected] of [
      [null, 4000],
      [1, 10_000],
      [2, 20_000],
    ]) {
      const tab = mako({ clockSpeed });
      tab.wait(5000);
      assert.deepEqual([spent(tab), tab.snapshot.dueAt], [0, undefined]);
      tab.play();
      tab.wait(10_000);
      assert.equal(spent(tab), expected);
    }
  });

  it('writes a record of format 1, in game time, that replays to the end', () => {
    const tab = mako({ shifts: 2 });
    tab.play();
    tab.wait(250_000);
    assert.deepEqual([tab.record.format, tab.record.moves], [1, [{ type: 'wait', ms: 100_000 }]]);
    assert.deepEqual(verify(tab.record).state, tab.state);
    assert.equal(tab.snapshot.dueAt, undefined);
  });

  it('tells each real second of the countdown once', () => {
    const tab = mako();
    tab.play();
    tab.wait(3500);
    tab.send('prepare');
    assert.deepEqual(
      tab.heard('ticked').map(({ seconds }) => seconds),
      [125, 124, 123, 122],
    );
  });

  it('never plays a gap, and pauses after a long one', () => {
    const tab = mako({ clockSpeed: 1 });
    tab.play();
    tab.wait(2000);
    for (const [gap, cover] of [
      [2000, undefined],
      [600_000, 'paused'],
    ]) {
      tab.device.now += gap;
      tab.send('tick');
      assert.deepEqual([spent(tab), tab.snapshot.cover?.is], [2000, cover]);
    }
  });

  it('stops out of sight, and without focus unless `autopause` is off', () => {
    for (const [autopause, seen, focused, expected] of [
      [true, true, false, 1000],
      [false, true, false, 6000],
      [false, false, true, 1000],
    ]) {
      const tab = mako({ clockSpeed: 1, autopause });
      tab.play();
      tab.wait(1000);
      tab.send({ type: 'attend', seen, focused });
      tab.wait(5000);
      assert.deepEqual([spent(tab), tab.snapshot.clock.pause], [expected, expected === 1000 ? 'away' : undefined]);
    }
  });

  it('can be started before the board is in sight, and then runs once it is', () => {
    const tab = mako({ clockSpeed: 1 });
    tab.send({ type: 'attend', seen: false, focused: true });
    tab.send('start-clock');
    tab.wait(3000);
    tab.send({ type: 'attend', seen: true, focused: true });
    tab.wait(1000);
    assert.deepEqual([spent(tab), tab.snapshot.cover], [1000, undefined]);
  });

  it('gives any puzzle a clock under a time limit, at speed 1, and suspends it in untimed play', () => {
    const tab = new Device().open({ seed: 'harbor', timeLimit: 10, clockSpeed: 2 });
    tab.play(WEAVE);
    tab.wait(9999);
    assert.equal(tab.state.over, false);
    tab.wait(1);
    assert.deepEqual([tab.state.over, tab.record.format, tab.heard('ticked').at(-1).seconds], [true, 2, 0]);

    const untimed = new Device().open({ seed: 'harbor', timeLimit: 10, untimed: true });
    untimed.play(WEAVE);
    untimed.wait(60_000);
    assert.deepEqual([untimed.state.over, untimed.record.assists], [false, ['untimed']]);
  });
});

describe('guidance', () => {
  it('follows the level, and raising it marks the record, but lowering it does nothing', () => {
    const [easy, hard] = [mako(), mako({ difficulty: 4 })];
    easy.send({ type: 'prefer', preferences: { guidance: 'none' } });
    assert.deepEqual([easy.snapshot.guidance, easy.record.assists, hard.snapshot.guidance], ['full', [], 'none']);
    hard.send({ type: 'prefer', preferences: { guidance: 'wants' } });
    assert.deepEqual(
      [hard.snapshot.guidance, hard.record.assists, hard.record.options],
      ['wants', ['hint'], { shifts: 12 }],
    );
  });
});
