import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random, seedState } from '../../src/core/random.js';
import { mackerel, mako, marlin, mullet, snook, toSetup } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { sweep } from '../support/sweep.js';

const options = { dealing: 'closed' };
const setupFrom = (rules, seed) => ({ ...toSetup(rules.start({ seed })), ...(rules === snook && { storeroom: 0 }) });
const closed = (rules, change = {}) =>
  rules.start({ seed: '', options, setup: { ...setupFrom(rules, 'a'), ...change } });
const play = (rules, state, ...moves) => moves.reduce((before, move) => rules.play(before, move).state, state);

for (const rules of PUZZLES) {
  describe(`closed ${rules.name}`, () => {
    it('draws nothing at random, and is the same for every seed', () => {
      for (let game = 0; game < sweep(5, 40); game++) {
        const setup = setupFrom(rules, `closed-${game}`);
        const start = rules.start({ seed: 'one', options, setup });
        assert.deepEqual({ ...rules.start({ seed: 'two', options, setup }), seed: 'one' }, start);
        const random = new Random(seedState(`walk-${game}`));
        let state = start;
        for (let step = 0; step < 60 && !state.over; step++) {
          const moves = rules.moves(state);
          const type = random.pick([...new Set(moves.map((move) => move.type))]);
          state = play(rules, state, random.pick(moves.filter((move) => move.type === type)));
          assert.deepEqual(state.random, start.random);
        }
      }
    });

    it('needs a position', () => {
      for (const setup of [undefined, {}]) {
        assert.throws(() => rules.start({ seed: 'a', options, setup }), /^RangeError: setup must give the position/);
      }
    });

    it('leaves no trace in an open game', () => {
      const open = rules.start({ seed: 'a', options: { dealing: 'open' } });
      assert.deepEqual(open, rules.start({ seed: 'a' }));
      assert.equal('dealing' in open.options, false);
    });
  });
}

it('a closed setup that lacks a field names it', () => {
  const fields = [
    [mackerel, 'tray', 'pattern'],
    [mullet, 'plank', 'tray'],
    [mako, 'blade', 'slots'],
    [snook, 'benches'],
  ];
  for (const [rules, ...needed] of fields) {
    for (const field of needed)
      assert.throws(() => closed(rules, { [field]: undefined }), RegExp(`setup.${field} must`));
  }
  assert.throws(() => closed(marlin, { piece: null, next: null }), /must have a piece or a tool/);
  assert.throws(() => closed(snook, { storeroom: 3 }), /setup.storeroom must be 0/);
});

it('a closed Mackerel tray runs out, and its card stays', () => {
  const red = { color: 'red', length: 10 };
  const start = closed(mackerel, { tray: [red, red], pattern: Array(4).fill('red') });
  const woven = play(mackerel, start, { type: 'weave', spool: 0 });
  assert.deepEqual([woven.tray, mackerel.play(woven, { type: 'weave', spool: 1 }).code], [[red], 'no-spool']);
  const end = play(mackerel, woven, { type: 'weave', spool: 0 }, { type: 'take', row: 0 });
  assert.deepEqual([end.score, end.over, end.beads, end.pattern], [8 + 12 + 40, true, [], start.pattern]);
});

it('closed Mullet and Mako end with their last shape', () => {
  for (const [rules, field] of [
    [mullet, 'tray'],
    [mako, 'slots'],
  ]) {
    const short = { [field]: setupFrom(rules, 'a')[field].slice(0, 1) };
    const start = closed(rules, short);
    const end = play(rules, start, rules.moves(start)[0]);
    assert.deepEqual([end[field], end.over], [[], true]);
    assert.throws(() => rules.start({ seed: 'a', setup: short }), /unless the game is closed/);
  }
});

it('closed Marlin shows its whole queue, and charges for no leftovers', () => {
  const queue = ['red', 'blue', 'green'].map((color) => [{ x: 0, y: 0, color }]);
  const start = marlin.start({ seed: '', options, setup: { queue } });
  assert.deepEqual([start.piece, start.next, start.queue], [[{ x: 3, y: 11, color: 'red' }], queue[1], [queue[2]]]);
  assert.deepEqual(marlin.start({ seed: '', options, setup: toSetup(start) }), start);
  const end = play(marlin, start, ...Array(3).fill({ type: 'drop' }));
  assert.deepEqual([end.over, end.score], [true, 0]);
  assert.throws(() => marlin.start({ seed: '', setup: { queue } }), /setup.queue must be left out/);
});

it('the clock plays no part in a closed game', () => {
  for (const rules of [mako, marlin]) {
    for (const goal of [undefined, { moves: 3 }]) {
      const start = rules.start({ seed: '', options, setup: setupFrom(rules, 'a'), goal });
      assert.deepEqual(rules.play(start, { type: 'wait', ms: 1e9 }), { ok: true, state: start, events: [] });
    }
  }
});

it('a closed Snook shop stays as it is laid out', () => {
  const start = closed(snook);
  const next = play(snook, start, { type: 'go' });
  for (const field of ['shelf', 'workers', 'benches', 'counters', 'obstacles', 'wildcard']) {
    assert.deepEqual(next[field], start[field]);
  }
});
