/** Mako's rules, one by one, and the laws that hold at every move. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seeds } from '../../scripts/ratings/players.js';
import { shifted } from '../../src/core/grid.js';
import { range, times } from '../../src/core/lists.js';
import { purge } from '../../src/puzzles/mako/rules/blade.js';
import { MARKS } from '../../src/puzzles/mako/rules/marks.js';
import { previewShift, previewStrike } from '../../src/puzzles/mako/rules/preview.js';
import { marksFor } from '../../src/puzzles/mako/rules/rate.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { describeRules, playAll } from '../support/contract.js';
import { assertShares, evenly } from '../support/sweep.js';

const hammer = (cells) => ({ kind: 'hammer', cells });
const column = (count) => range(count).map((y) => [0, y]);
const DOT = hammer([[0, 0]]);
const HEXAGON = [
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [0, 3],
  [1, 3],
];
const BLOCK = range(16).map((i) => [i % 4, i >> 2]);
const SHIFT = { type: 'shift' };

const bladeOf = (rows, rest = 'CCCC') => times(24, (y) => rows[y] ?? rest);
const start = (rows, setup = {}, settings = {}) =>
  mako.start({ seed: 'harbor', ...settings, setup: { blade: bladeOf(rows), slots: [DOT, DOT, DOT], ...setup } });
const holding = (tool, rows, setup = {}) => start(rows, { slots: [tool, DOT, DOT], ...setup });
const strike = (cells, slot = 0) => ({ type: 'strike', slot, cells });
const wait = (ms) => ({ type: 'wait', ms });
const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

describe('mako: a strike', () => {
  it('steps cool, hot and scaled round the cycle, for 1 point', () => {
    const { state, points } = playAll(mako, holding(hammer(column(3)), ['CCCC', 'HCCC', 'SCCC']), strike(column(3)));
    assert.deepEqual([state.blade, points], [bladeOf(['HCCC', 'SCCC', 'CCCC']), -1]);
    assert.deepEqual(state.slots.slice(1), [DOT, DOT]);
  });

  it('cools red hot to hot, knocks off a jewel, and breaks enamel for 10', () => {
    const played = playAll(mako, holding(hammer(column(3)), ['RCCC', 'WCCC', 'ECCC']), strike(column(3).reverse()));
    assert.deepEqual([played.state.blade, played.points], [bladeOf(['HCCC', 'ECCC', 'JCCC']), -11]);
    assert.deepEqual(eventsOf(played, 'strike')[0].changes[2], { cell: [0, 2], from: 'E', to: 'J' });
    assert.deepEqual(eventsOf(played, 'score')[1], {
      type: 'score',
      points: -10,
      reason: 'broken-enamel',
      cells: [[0, 2]],
    });
  });

  it('is refused on junk, in another shape, off the blade, and from a disabled slot', () => {
    const state = holding(hammer(column(2)), ['JCCC'], { disabled: 2 });
    const moves = [
      column(2),
      [
        [1, 1],
        [2, 1],
      ],
      [
        [1, 1],
        [1, 1],
      ],
      [
        [0, 23],
        [0, 24],
      ],
      [
        [0, 1],
        [1, 1],
      ],
    ].map((cells) => strike(cells));
    assert.deepEqual(
      [...moves, strike([[3, 3]], 2)].map((move) => mako.play(state, move).code),
      ['on-junk', 'wrong-shape', 'wrong-shape', 'bad-move', undefined, 'slot-disabled'],
    );
  });

  it('quenches a hexagon, sparing junk and enamel but not a jewel', () => {
    const { state, points } = playAll(
      mako,
      holding({ kind: 'quench' }, ['CCCC', 'HSHH', 'RJCC', 'EWCC']),
      strike(HEXAGON),
    );
    assert.deepEqual([state.blade, points], [bladeOf(['CCCC', 'CCHH', 'CJCC', 'EECC']), -1]);
  });

  it('heats four whole rows with the bellows, at any height but never aslant', () => {
    const state = holding({ kind: 'bellows' }, ['CCCC', 'CJSR', 'EWCC']);
    const played = playAll(mako, state, strike(shifted(BLOCK, 0, 1)));
    assert.deepEqual([played.state.blade, played.points], [bladeOf(['CCCC', 'HJHH', 'EEHH', 'HHHH', 'HHHH']), -1]);
    assert.deepEqual(
      mako
        .moves(state)
        .filter(({ slot }) => slot === 0)
        .map(({ cells }) => cells[0][1])
        .sort((a, b) => a - b),
      range(21),
    );
  });

  it('holds the clock 6 s more with the tongs, laid on any cell', () => {
    const before = holding({ kind: 'tongs' }, ['JCCC'], { hold: 500 });
    const { state, points } = playAll(mako, before, strike([[0, 0]]));
    assert.deepEqual([state.blade, state.hold, points], [before.blade, 6500, -1]);
    assert.equal(mako.moves(before).filter(({ slot }) => slot === 0).length, 96);
  });
});

describe('mako: purging', () => {
  const purged = (rows, rest?) => purge(bladeOf(rows, rest)).waves;

  it('pays 5 when the last cool neighbor of junk is heated', () => {
    const { state, points } = playAll(mako, start(['CHCC', 'CJCC', 'CHCC']), strike([[0, 1]]));
    assert.deepEqual([state.blade, points], [bladeOf(['CHCC', 'HHCC', 'CHCC']), 4]);
  });

  it('needs some heat, and no cool or scaled neighbor', () => {
    assert.deepEqual(purged(['CRCC', 'EJCC', 'CWCC']), [[[1, 1]]]);
    assert.deepEqual(purged(['CECC', 'EJCC', 'CWCC']), []);
    assert.deepEqual(purged(['CHCC', 'SJHC', 'CHCC']), []);
  });

  it('counts the sides and the bottom as heated, but not the top', () => {
    assert.deepEqual(purged(['JCCJ', 'HCCH']), [
      [
        [0, 0],
        [3, 0],
      ],
    ]);
    assert.deepEqual(purged({ 23: 'HJHH' }, 'HHHH'), []);
  });

  it('spreads from junk to junk', () => {
    assert.deepEqual(purged(['JCCC', 'JECC', 'JCCC', 'HCCC']), [[[0, 2]], [[0, 1]], [[0, 0]]]);
  });

  it('leaves the first blade alone, and follows a shift', () => {
    const state = start({ 6: 'JCCC', 7: 'HCCC' });
    assert.equal(start(['JCCC', 'HCCC']).blade[0], 'JCCC');
    const played = playAll(mako, state, SHIFT);
    assert.deepEqual([played.state.blade[0], played.points], ['HCCC', 44 + 5]);
  });
});

describe('mako: the shift', () => {
  it('scores 44, 49 and 54 for three perfect shifts', () => {
    const played = playAll(mako, start([]), SHIFT, SHIFT, SHIFT);
    assert.deepEqual(
      eventsOf(played, 'shift').map(({ points, chain }) => [points, chain]),
      [
        [44, 1],
        [49, 2],
        [54, 3],
      ],
    );
  });

  it('scores 43 for one of each kind, breaks the chain, and disables a slot until the next', () => {
    const { state, points } = playAll(mako, start(['HSRJ', 'EWCC'], { chain: 3 }), SHIFT);
    assert.deepEqual([points, state.chain], [43, 0]);
    assert.ok([0, 1, 2].includes(state.disabled));
    const next = playAll(mako, state, SHIFT);
    assert.deepEqual(
      [next.state.disabled, eventsOf(next, 'enable')],
      [null, [{ type: 'enable', slot: state.disabled }]],
    );
  });

  it('disables each slot as often', () => {
    assertShares(
      seeds(150).map((seed) => mako.play(start(['JCCC'], {}, { seed }), SHIFT).state.disabled),
      evenly([0, 1, 2]),
    );
  });

  it('is perfect with enamel, and not with any flaw', () => {
    assert.deepEqual(
      [...'EWHSRJ'].map((letter) => previewShift(start({ 5: `CCC${letter}`, 6: 'JJJJ' })).perfect),
      [true, true, false, false, false, false],
    );
  });

  it('moves the blade down six rows, and starts the timer again', () => {
    const before = start({ 6: 'HSHS', 23: 'SSSS' }, { timeLeft: 5, hold: 9 });
    const played = playAll(mako, before, SHIFT);
    assert.deepEqual(played.state.blade, [...before.blade.slice(6), ...eventsOf(played, 'advance')[0].rows]);
    assert.deepEqual([played.state.timeLeft, played.state.hold, played.state.shifted], [50_000, 0, 1]);
  });

  it('ends the game after the last, with the blade as it was', () => {
    for (const shifts of [1, undefined, 99]) {
      const before = start(['HCCJ'], { shifted: (shifts ?? 12) - 1 }, { options: { shifts } });
      const { state, points } = playAll(mako, before, SHIFT);
      assert.deepEqual([state.over, state.blade, state.disabled, points], [true, before.blade, null, 9]);
    }
  });
});

describe('mako: the clock', () => {
  it('gives each level its time', () => {
    assert.deepEqual(
      range(6).map((i) => mako.start({ difficulty: i + 1, seed: 'a' }).timeLeft / 1000),
      [50, 45, 45, 40, 40, 35],
    );
  });

  it('spends the hold first, shifts at 0, and runs on', () => {
    const after = (ms) => {
      const { state } = playAll(mako, start([], { timeLeft: 1000, hold: 600 }), wait(ms));
      return [state.hold, state.timeLeft, state.shifted];
    };
    assert.deepEqual([0, 500, 1599, 1600, 51_700].map(after), [
      [600, 1000, 0],
      [100, 1000, 0],
      [0, 1, 0],
      [0, 50_000, 1],
      [0, 49_900, 2],
    ]);
  });
});

describe('mako: junk-lock', () => {
  const slots = times(3, () => hammer(HEXAGON));

  it('deals the usable slots again, free, until one can strike', () => {
    for (const seed of seeds(5)) {
      const setup = { blade: bladeOf({ 9: 'JCJJ' }, 'JJJJ'), slots, disabled: 1 };
      const state = mako.start({ seed, setup });
      assert.deepEqual([state.slots[1], state.score], [slots[1], 0]);
      assert.ok(mako.moves(state).length > 1);
    }
  });

  it('does so when a shift brings the lock', () => {
    const before = start({ 21: 'JJJJ' }, { slots: times(3, () => hammer(column(20))) });
    const played = playAll(mako, before, SHIFT);
    assert.deepEqual(
      eventsOf(played, 'deal'),
      played.state.slots.map((tool, slot) => ({ type: 'deal', slot, tool, free: true })),
    );
    assert.equal(played.points, 44);
  });

  it('leaves only the shift on a blade of junk', () => {
    const state = start([], { blade: bladeOf([], 'JJJJ'), slots });
    assert.deepEqual([state.slots, mako.moves(state)], [slots, [SHIFT]]);
  });
});

describe('mako: setup and rating', () => {
  it('names what is wrong with a setup', () => {
    for (const [setup, message] of [
      [{ blade: ['CCCC'] }, /setup.blade must be a list of 24/],
      [{ blade: bladeOf(['CCCX']) }, /setup.blade\[0\]/],
      [
        {
          slots: [
            DOT,
            DOT,
            hammer([
              [0, 0],
              [1, 0],
            ]),
          ],
        },
        /setup.slots\[2\].cells must be different cells, joined/,
      ],
      [{ slots: [{ kind: 'hammer' }, DOT, DOT] }, /setup.slots\[0\].cells/],
      [{ slots: [{ kind: 'tongs', cells: [[0, 0]] }, DOT, DOT] }, /left out/],
      [{ shifted: 12 }, /setup.shifted must be less than/],
      [{ timeLeft: 0 }, /setup.timeLeft/],
    ]) {
      assert.throws(() => start([], setup), { name: 'RangeError', message });
    }
  });

  it('never asks for more than a game of perfect shifts at five strikes each would score', () => {
    for (const shifts of times(98, (i) => i + 2)) {
      assert.ok(marksFor(1, shifts)[4] <= (44 - 5) * shifts + (5 * shifts * (shifts - 1)) / 2, `${shifts} shifts`);
    }
  });

  it('has marks in order for every length of game, and the measured ones where there are any', () => {
    for (const level of range(6)) {
      MARKS.counts.forEach((count, i) => assert.deepEqual(marksFor(level + 1, count), MARKS.levels[level][i]));
      for (const shifts of times(99, (i) => i + 1)) {
        const state = { rules: 1, difficulty: level + 1, options: { shifts } };
        assert.deepEqual(
          mako.standing({ ...state, score: 0 }).steps.map((score) => mako.rate({ ...state, score })),
          ['poor', 'fine', 'good', 'excellent', 'incredible'],
        );
      }
    }
  });
});

describeRules(mako, {
  fields: ['blade', 'slots', 'disabled', 'shifted', 'chain', 'timeLeft', 'hold'],
  variants: [
    { difficulty: 6, options: { shifts: 30 } },
    { difficulty: 5, setup: { blade: times(24, (y) => ['JHEJ', 'WJRJ', 'JJCS'][y % 3]), hold: 4000 } },
  ],
  invariant(before, move, after) {
    assert.match(after.blade.join(' '), /^([CHSRJEW]{4} ){23}[CHSRJEW]{4}$/);
    assert.ok(after.slots.filter(({ kind }) => kind !== 'hammer').length <= 1);
    assert.equal(after.over, after.shifted === after.options.shifts);
    if (move.type === 'strike')
      assert.equal(previewStrike(before, move.slot, move.cells).points, after.score - before.score);
    if (after.over) return;
    assert.ok(after.timeLeft > 0 && mako.moves(after).length > 1);
    if (move.type !== 'wait') assert.deepEqual(purge(after.blade).waves, []);
  },
});
