import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { times } from '../../src/core/lists.js';
import { dealBead, dealPattern } from '../../src/puzzles/mackerel/rules/deal.js';
import { inOvertime, LEVELS } from '../../src/puzzles/mackerel/rules/levels.js';
import { mackerel } from '../../src/puzzles/mackerel/rules/rules.js';
import { Random, seedState } from '../../src/core/random.js';
import { describeRules, playAll } from '../support/contract.js';
import { assertShares, evenly } from '../support/sweep.js';

const COLOR = { r: 'red', g: 'green', b: 'blue', p: 'purple' };
const colors = (letters) => [...letters].map((letter) => COLOR[letter]);
const trayOf = (spools) =>
  times(12, (i) => spools.split(' ')[i] || 'b3').map((spool) => ({ color: COLOR[spool[0]], length: +spool.slice(1) }));
const start = (spools, setup = {}, difficulty = 2) =>
  mackerel.start({ seed: 'harbor', difficulty, setup: { tray: trayOf(spools), pattern: colors('gppp'), ...setup } });
const weave = (spool) => ({ type: 'weave', spool });
const play = (state, ...moves) => playAll(mackerel, state, ...moves);

describeRules(mackerel, {
  fields: ['width', 'rows', 'partial', 'tray', 'beads', 'pattern', 'chain', 'cut'],
  variants: [{ difficulty: 4, setup: { beads: ['wild', 'any', 'red'], width: 7, chain: 9 } }],
  invariant(before, _move, after, events) {
    const total = (type) => events.reduce((rows, event) => rows + (event.type === type ? event.rows : 0), 0);
    assert.equal(after.rows.length, before.rows.length + total('woven') - total('cut'));
    assert.equal(after.cut, before.cut + total('cut'));
    assert.equal(after.tray.length, inOvertime(after) ? 0 : 12);
    assert.ok(after.rows.length <= 10 && after.beads.length <= 3 && (after.partial?.inches ?? 0) < after.width);
    assert.equal(after.over, inOvertime(after) && !after.rows.length);
  },
});

describe('mackerel: the worked examples', () => {
  it('a game of five moves', () => {
    let state = start('g10 p5 p5 p11');
    const moves = [weave(0), weave(1), weave(2), weave(3), { type: 'take', row: 1 }];
    const steps = moves.map((move) => {
      const { points } = ({ state } = play(state, move));
      return [state.rows.map((color) => color[0]).join(''), state.chain, points];
    });
    assert.deepEqual(steps, [
      ['gg', 1, 12],
      ['ggp', 2, 16],
      ['ggpp', 3, 20],
      ['ggpppp', 0, 0],
      ['gp', 0, 64],
    ]);
    assert.equal(state.partial, null);
  });

  it('a Zebra is 32, and snipping two rows 8', () => {
    const state = start('', { pattern: colors('ppbb'), rows: colors('ggrr') });
    assert.equal(play(state, { type: 'take', row: 0 }).points, 32);
    assert.equal(play(state, { type: 'snip', row: 2 }).points, 8);
  });

  it('spools that end perfect', () => {
    const { state } = play(start('p4 p7'), weave(0), weave(1));
    assert.deepEqual([state.rows, state.chain], [colors('pp'), 1]);
    assert.equal(play(start('r5 r4', { width: 7 }, 3), weave(0), weave(1)).state.chain, 1);
    const perfect = times(16, (i) => i + 3).filter((n) => play(start(`r${n}`, { width: 5 }), weave(0)).state.chain);
    assert.deepEqual(perfect, [6, 12, 18]);
  });

  it('a wild bead on red 11 and purple 7', () => {
    const { state, points } = play(start('r11 p7', { beads: ['wild'], chain: 3 }), {
      type: 'splice',
      bead: 0,
      first: 0,
      second: 1,
    });
    assert.deepEqual([state.tray[1], state.beads, state.chain, points], [{ color: 'purple', length: 18 }, [], 3, 0]);
  });
});

describe('mackerel: the rules', () => {
  const partial = { color: 'red', inches: 3 };

  it('wastes an unfinished row of another color, and starts the chain afresh', () => {
    const { state, points } = play(start('g5', { partial, chain: 4 }), weave(0));
    assert.deepEqual([state.chain, points], [1, -6 + 12]);
  });

  it('wastes all that is left after the tenth row, even one inch, and then takes no spool', () => {
    const rows = colors('rgrgrgrgr');
    assert.equal(play(start('g6', { rows }), weave(0)).points, -2);
    const { state, points } = play(start('g12', { rows }), weave(0));
    assert.deepEqual([points, state.partial, mackerel.play(state, weave(1)).code], [-14, null, 'loom-full']);
  });

  it('takes no Zebra whose two colors are the same, and keeps the chain and the unfinished row', () => {
    assert.equal(mackerel.play(start('', { rows: colors('rrrr') }), { type: 'take', row: 0 }).code, 'no-match');
    const { state } = play(start('', { rows: colors('gpppb'), partial, chain: 2 }), { type: 'take', row: 0 });
    assert.deepEqual([state.rows, state.partial, state.chain, state.cut], [['blue'], partial, 2, 4]);
  });

  it('snips with waste, and ends the chain', () => {
    const { state, points } = play(start('', { rows: colors('rgb'), partial, chain: 2 }), { type: 'snip', row: 1 });
    assert.deepEqual([state.rows, state.partial, state.chain, points], [['red'], null, 0, 8 - 6]);
  });

  it('charges a change of width for all on the loom, and keeps the chain only on an empty one', () => {
    const resize = { type: 'resize', width: 6 };
    const { state, points } = play(start('', { rows: colors('rg'), partial, chain: 2 }), resize);
    assert.deepEqual([points, state.chain, state.cut], [-22, 0, 2]);
    assert.equal(play(start('', { chain: 2 }), resize).state.chain, 2);
    assert.equal(mackerel.play(start(''), { type: 'resize', width: 7 }).code, 'no-width');
  });

  it('lets each bead join only what it may', () => {
    const state = start('r3 r4 g5 g6', { beads: ['red', 'any', 'wild'] });
    const codes = (bead) =>
      [
        [0, 1],
        [2, 3],
        [0, 2],
        [0, 0],
      ].map(([first, second]) => mackerel.play(state, { type: 'splice', bead, first, second }).code);
    assert.deepEqual(codes(0), [undefined, 'bead-color', 'bead-color', 'same-spool']);
    assert.deepEqual(codes(1), [undefined, undefined, 'bead-match', 'same-spool']);
    assert.deepEqual(codes(2), [undefined, undefined, undefined, 'same-spool']);
  });

  it('goes into overtime at the target, and ends when the last row has left', () => {
    const setup = { rows: colors('gpppgppp'), partial, cut: 24, beads: ['wild'], chain: 20 };
    const { state } = play(start('', setup), { type: 'take', row: 0 });
    assert.deepEqual([state.tray, state.beads, state.over], [[], [], false]);
    assert.equal(mackerel.play(state, { type: 'resize', width: 5 }).code, 'overtime');
    const last = play({ ...state, pattern: colors('gppp') }, { type: 'take', row: 0 });
    assert.deepEqual([last.state.over, last.points], [true, 64 - 6]);
  });
});

describe('mackerel: what is dealt', () => {
  const random = new Random(seedState('deals'));

  LEVELS.forEach((level, index) => {
    it(`spools and patterns at level ${index + 1}`, () => {
      const difficulty = index + 1;
      const spools = times(200, (i) => mackerel.start({ difficulty, seed: `${i}` }).tray).flat();
      assertShares(
        spools.map(({ color }) => color),
        evenly(level.colors),
      );
      assertShares(
        spools.map(({ length }) => length),
        evenly(times(10, (i) => i + 3)),
      );
      const patterns = times(2000, () => dealPattern({ difficulty }, random));
      const layouts = patterns.map((rows) => rows.map((color) => (color === rows[0] ? 'A' : 'B')).join(''));
      const stripes = [/^AAAA$/, /^(?=.{4}$)A+B+$/, /^(?=.{6}$)A+B+A+$/, /^(?=.{6}$)A+B+A+B+$/][index];
      assert.ok(layouts.every((layout) => stripes.test(layout)));
      assert.equal(new Set(layouts).size, [1, 3, 10, 10][index]);
      assertShares(layouts, evenly([...new Set(layouts)]));
      assertShares(
        patterns.map(([color]) => color),
        evenly(level.colors),
      );
    });
  });

  it('beads, by chain and width', () => {
    const beads = (chain, width) => times(6000, () => dealBead(start('', { chain, width }), random));
    for (const [chain, width, yes, no] of [
      [0, 4, 1, 5],
      [2, 6, 1, 1],
      [3, 6, 2, 1],
      [8, 4, 5, 1],
    ]) {
      assertShares(beads(chain, width).map(Boolean), { true: yes, false: no });
    }
    assertShares(beads(8, 4).filter(Boolean), { wild: 40, any: 100, red: 65, green: 65, blue: 65, purple: 65 });
    assert.equal(dealBead(start('', { chain: 99, beads: ['any', 'any', 'any'] }), random), undefined);
  });
});
