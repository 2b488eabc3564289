/** The picker's choices, the puzzle's own challenges, and a host's. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { lazy } from '../../src/core/lazy.js';
import { Device, ENDING, MACKEREL, SNIP, WEAVE } from '../support/engine.js';

const { list } = MACKEREL.challenges.value;
const labelOf = (tab, id) => tab.press('picker').buttons.find(id).label;

describe('a choice of game', () => {
  it('never costs the game in progress, even with nothing stored', () => {
    const tab = new Device().open({ picker: true }).playOn(3);
    const { record } = tab;
    tab.send({ type: 'choose', choice: { challenge: 1 } });
    tab.playOn();
    assert.equal(labelOf(tab, 'challenge-1'), 'Challenge 1: Exact fit, 2 of 3 stars');
    tab.send({ type: 'choose', choice: {} });
    assert.deepEqual([tab.record, tab.device.entries.size], [record, 0]);
  });

  it('gives way to what the host sets next', () => {
    const tab = new Device().open({ seed: 'harbor' });
    tab.send({ type: 'choose', choice: { challenge: 4 } });
    tab.set({ difficulty: 3 });
    assert.deepEqual([tab.state.difficulty, tab.state.seed, tab.state.goal], [3, 'harbor', undefined]);
  });

  it('stays when a framework hands over the same setup again', () => {
    const tab = new Device().open({ setup: { cut: 3 }, picker: true }).press('picker', 'challenge-4');
    tab.set({ setup: { cut: 3 } });
    assert.equal(tab.state.seed, list[3].seed);
  });

  it('waits for a challenge that has not been fetched, and then starts it, once', async () => {
    const tab = new Device().open(
      { challenge: 2 },
      { puzzle: { ...MACKEREL, challenges: lazy(async () => ({ list })) } },
    );
    assert.deepEqual([tab.heard('started').length, tab.play(WEAVE)], [0, 'loading']);
    await tab.ready();
    assert.deepEqual([tab.heard('started').length, tab.state.goal], [1, list[1].goal]);
  });

  it('draws again until a random opening has a scoring move', () => {
    const device = new Device();
    for (let game = 0; game < 100; game++) assert.ok(MACKEREL.rules.hasOpening(device.open().state));
    assert.ok(device.seeds > 100, 'some deals were drawn again');
  });
});

describe('a challenge', () => {
  it('earns its stars when it comes back through `saved`', () => {
    const { record } = new Device().open({ challenge: 1 });
    const tab = new Device().open({ picker: true });
    tab.send({ type: 'load', record });
    assert.equal(tab.playOn().snapshot.game.stars, 2);
    assert.match(labelOf(tab, 'challenge-1'), /2 of 3 stars/);
  });

  it('that does not exist gives one error, which says how many there are', () => {
    const tab = new Device().open({ challenge: 13 });
    assert.deepEqual(
      tab.faults.map(({ reason }) => reason),
      ['challenge must be daily, or a whole number from 1 to 12, not "13"'],
    );
  });
});

describe('a host’s own set', () => {
  const one = (title, score) => ({ title, note: `Reach ${score}.`, setup: ENDING, goal: { score, moves: 2 } });
  const SET = Array.from({ length: 14 }, (_, index) => one(`Step ${index + 1}`, 14 - index));
  const HOST = { persist: 'class', picker: true, challenges: JSON.stringify(SET) };

  it('takes the place of the twelve, and may be longer', () => {
    const tab = new Device().open({ ...HOST, challenge: 13 });
    tab.play(SNIP);
    assert.deepEqual([tab.snapshot.game.stars, tab.press('next-challenge').state.goal], [3, { score: 1, moves: 2 }]);
    assert.equal(labelOf(tab, 'challenge-13'), 'Challenge 13: Step 13, 3 of 3 stars');
  });

  it('keeps stars with their game when it is reordered, and apart from the puzzle’s own', () => {
    const device = new Device();
    const named = SET.map((each) => ({ ...each, seed: 'class' }));
    device.open({ ...HOST, challenges: named, challenge: 12 }).play(SNIP);
    assert.match(labelOf(device.open({ ...HOST, challenges: named.toReversed() }), 'challenge-3'), /Step 12, 3 of 3/);
    assert.match(labelOf(device.open({ ...HOST, challenges: null }), 'challenge-12'), /0 of 3/);
  });

  for (const [fault, cause] of [
    [{ goal: { score: 5 } }, 'goal must have a score and moves'],
    [{ setup: { width: 99 } }, 'setup.width must'],
    [{ marks: [3, 2, 1] }, 'marks must rise'],
    [{ title: 7 }, 'title must be text'],
  ]) {
    it(`names its fault once: ${cause}`, () => {
      const tab = new Device().open({ ...HOST, challenges: [SET[0], { ...SET[1], ...fault }] }).press('picker');
      const [{ reason }, ...more] = tab.heard('error');
      assert.ok(reason.startsWith(`In challenge 2 of challenges, ${cause}`), reason);
      assert.deepEqual(more, []);
    });
  }
});
