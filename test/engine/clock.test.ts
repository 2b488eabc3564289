import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspect } from '../../src/entries/core.js';
import { Device, MAKO, MARLIN, SNOOK, WEAVE } from '../support/engine.js';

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

  it('writes a record in game time, that replays to the end', () => {
    const tab = mako({ shifts: 2 });
    tab.play();
    tab.wait(250_000);
    assert.deepEqual([tab.record.format, tab.record.moves], [2, [{ type: 'wait', ms: 100_000 }]]);
    assert.deepEqual(inspect(tab.record).state, tab.state);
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
      assert.deepEqual([spent(tab), tab.card], [2000, cover]);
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
    assert.deepEqual([spent(tab), tab.card], [1000, undefined]);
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

describe('a game with a clock that comes back in the middle', () => {
  for (const puzzle of [MAKO, MARLIN]) {
    const begun = (attributes) => {
      const tab = new Device().open({ seed: 'harbor', persist: 'club', picker: true, ...attributes }, { puzzle });
      return tab.playOn(1).wait(1500);
    };

    it(`is covered in ${puzzle.rules.name}, however it comes back`, () => {
      const loaded = new Device().open({}, { puzzle });
      loaded.send({ type: 'load', record: begun().record });
      const cards = [
        begun().reload().card,
        loaded.card,
        begun().press('picker', 'level-2', 'picker', 'own-game').card,
        begun().press('menu', 'lesson', 'lesson-skip').card,
      ];
      assert.deepEqual(cards, ['paused', 'paused', 'paused', 'paused']);
    });

    it(`is not covered in untimed ${puzzle.rules.name}`, () => {
      assert.equal(begun({ untimed: true }).reload().card, undefined);
    });
  }
});

describe('untimed play', () => {
  const untime = (tab, untimed = true) => tab.send({ type: 'prefer', preferred: { untimed } });

  it('is kept for each puzzle apart', () => {
    const device = new Device();
    untime(device.open({ persist: 'club' }, { puzzle: MAKO }));
    const untimed = [MAKO, MARLIN].map(
      (puzzle) => device.open({ persist: 'club' }, { puzzle }).snapshot.assistance.untimed,
    );
    assert.deepEqual(untimed, [true, false]);
  });

  it('lifts a time limit only where the host offers that', () => {
    const lifted = [{}, { practice: true }, { assists: 'untimed' }, { practice: true, assists: 'none' }].map(
      (offer) => {
        const tab = mako({ timeLimit: 60, ...offer });
        untime(tab);
        return !tab.playOn(1).wait(61_000).state.over;
      },
    );
    assert.deepEqual(lifted, [false, true, true, false]);
  });

  it('marks a begun game that the player comes back to with the clock turned off elsewhere', () => {
    const tab = mako({ picker: true }).playOn(1).press('picker', 'level-2');
    untime(tab);
    assert.deepEqual(tab.press('picker', 'own-game').record.assists, ['untimed']);
  });

  it('leaves no mark if it is turned off again before a move, and one if it is turned on in mid-game', () => {
    const tab = mako();
    untime(tab);
    untime(tab, false);
    assert.deepEqual(tab.playOn(1).record.assists, []);
    untime(tab);
    assert.deepEqual(tab.record.assists, ['untimed']);
  });
});

describe('`assists`', () => {
  it('offers only those that it lists, and none if it makes no sense', () => {
    const offered = (assists) => {
      const tab = mako({ practice: true, assists }).playOn(1);
      return [...tab.offered.filter((id) => id === 'undo' || id === 'hint'), tab.snapshot.assistance.mayUntime];
    };
    assert.deepEqual([null, 'none', 'Hint, untimed', ['undo'], 'everything'].map(offered), [
      ['hint', 'undo', true],
      [false],
      ['hint', true],
      ['undo', false],
      [false],
    ]);
  });
});

describe('a puzzle’s own aid', () => {
  const snook = (attributes) => new Device().open({ seed: 'harbor', ...attributes }, { puzzle: SNOOK });
  const choose = (tab, guidance) => {
    tab.send({ type: 'prefer', preferred: { guidance } });
    return [tab.snapshot.assistance.aid, tab.record.assists];
  };

  it('can be raised, which marks the record, but not lowered', () => {
    assert.deepEqual(choose(snook(), 'none'), ['full', []]);
    assert.deepEqual(choose(snook({ difficulty: 5 }), 'wants'), ['wants', ['hint']]);
    assert.deepEqual(choose(snook({ difficulty: 5, assists: 'none' }), 'wants'), ['none', []]);
  });
});

describe('the seconds of a game', () => {
  it('count only while it is played, and are kept across a reload', () => {
    const tab = new Device().open({ seed: 'harbor', persist: 'club' });
    tab.wait(4000).playOn(1).wait(3000).press('menu').wait(60_000).press('close').wait(2000);
    assert.equal(tab.reload().wait(1000).playOn(1).snapshot.game.seconds, 10);
  });
});
