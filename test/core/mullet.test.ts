/** Mullet's rules, one by one, and the laws that hold at every cut. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seeds } from '../../scripts/ratings/players.js';
import { cellsKey, shifted } from '../../src/core/grid.js';
import { range, times } from '../../src/core/lists.js';
import { chainOf, previewCut, varnishOf } from '../../src/puzzles/mullet/rules/cut.js';
import { MARKS } from '../../src/puzzles/mullet/rules/marks.js';
import { fits, hexominoes, isWood, sidesOf, woodLeft } from '../../src/puzzles/mullet/rules/plank.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { describeRules, playAll } from '../support/contract.js';
import { assertShares, evenly } from '../support/sweep.js';

const row = (y) => range(6).map((x) => [x, y]);
const BAR = row(0);
const BLOCK = range(6).map((i) => [i % 3, Math.floor(i / 3)]);
const FULL = '111111';
const start = (setup, scoring?) =>
  mullet.start({ seed: 'harbor', options: { scoring }, setup: { tray: times(4, () => BAR), ...setup } });
const cut = (cells, shape = 0) => ({ type: 'cut', shape, cells });
const eventOf = ({ events }, type) => events.find((event) => event.type === type);

describe('mullet: a cut', () => {
  it('scores the four cuts of the worked example', () => {
    let state = start({ plank: ['666441', '122335', 'K.....', '223336', '1.....', '123456', FULL] });
    const figures = [0, 0, 1, 1].map((y, shape) => {
      const played = playAll(mullet, state, cut(row(y), shape));
      const { varnish, length, chain } = eventOf(played, 'cut');
      const drop = eventOf(played, 'drop');
      state = played.state;
      return [drop?.letters, varnish, length, chain, drop?.waste ?? 0, played.points];
    });
    assert.deepEqual(figures, [
      [undefined, 6, 1, 1, 0, 6],
      [undefined, 2, 2, 1, 0, 4],
      ['K', 3, 3, 1, 0, 9],
      ['1', 7, 4, 2, 1, 28],
    ]);
    assert.deepEqual(state.run, []);
    assert.deepEqual(
      state.pieces,
      [6, 2, 3, 7].map((varnish, i) => ({ cells: row(i >> 1), varnish })),
    );
  });

  it('takes the commonest varnish, the lowest of a tie, gold for all six, and 0 with a knot', () => {
    assert.deepEqual(['555121', '665544', '123455', '654321', '66666K', '12345K'].map(varnishOf), [5, 4, 5, 7, 0, 0]);
  });

  it('counts a chain over the whole run, with gold as any varnish', () => {
    assert.equal(chainOf([3, 1, 7, 3, 2], 3), 4);
    assert.equal(chainOf([3, 1, 7, 3, 2], 7), 4);
    assert.equal(chainOf([0, 0, 0, 5], 7), 2, 'gold does not match knots');
    assert.equal(chainOf([], 7), 1);
  });

  it('scores by each formula', () => {
    const points = (first) =>
      ['doubling', 'squared', 'penalty'].map((scoring) => {
        const state = start({ plank: [first, '555555', FULL], run: [5, 1, 5] }, scoring);
        return playAll(mullet, state, cut(row(1))).points;
      });
    assert.deepEqual(points('K.....'), [80, 180, 80]);
    assert.deepEqual(points('11K...'), [26, 60, 70]);
  });

  it('keeps the run going through a knotted piece, and can score below 0', () => {
    const knotted = playAll(mullet, start({ plank: ['66666K', FULL], run: [6] }), cut(BAR));
    assert.deepEqual([knotted.points, knotted.state.run], [0, [6, 0]]);
    assert.equal(playAll(mullet, start({ plank: [FULL, FULL, FULL] }, 'penalty'), cut(row(1))).points, 1 - 30);
  });

  it('stays exact through the longest run that a setup allows', () => {
    let state = start({ plank: times(35, () => '123456'), run: times(9, () => 7) });
    let exact = 0n;
    for (let length = 10n; !state.over; length++) {
      state = playAll(mullet, { ...state, tray: times(4, () => BAR) }, cut(BAR)).state;
      exact += 7n * length * 2n ** (length - 1n);
    }
    assert.ok(Number.isSafeInteger(state.score) && state.run.length === 44);
    assert.equal(BigInt(state.score), exact);
  });

  it('takes a shape turned, flipped and in any order', () => {
    const hook = [...range(5).map((y) => [0, y]), [1, 0]];
    const state = start({ plank: times(9, () => FULL), tray: times(4, () => hook) });
    assert.equal(mullet.moves(state).length, 4 * (4 * 5 * 4 + 4 * 2 * 7));
    assert.ok(mullet.play(state, cut([[4, 1], ...range(5).map((x) => [x, 0])])).ok);
  });

  it('is refused outside the window, in another shape, off the wood, and across a crack', () => {
    const state = start({
      plank: ['11.111', ...times(9, () => FULL)],
      cracks: [
        [2, 1, 'right'],
        [0, 2, 'up'],
      ],
    });
    const codes = [row(8), shifted(BLOCK, 0, 4), times(6, () => [0, 3]), row(0), row(1), row(2)].map(
      (cells) => mullet.play(state, cut(cells)).code,
    );
    assert.deepEqual(codes, ['outside-window', 'wrong-shape', 'wrong-shape', 'no-wood', 'across-crack', undefined]);
    assert.equal(mullet.play(start({ plank: [FULL] }), cut(row(3))).code, 'no-wood');
  });
});

describe('mullet: the plank', () => {
  it('holds wood by any path to the far row, through cracks, but not by a corner', () => {
    const plank = ['111...', '1.1...', '1..2..', '1.....', FULL, FULL];
    const state = start({ plank, cracks: [[0, 3, 'up']], tray: times(4, () => BLOCK) });
    assert.deepEqual(eventOf(playAll(mullet, state, cut(shifted(BLOCK, 3, 4))), 'drop').cells, [[3, 2]]);
  });

  it('moves down past empty rows, with its cracks', () => {
    const state = start({
      plank: ['11....', FULL, FULL, FULL],
      cracks: [
        [0, 0, 'right'],
        [1, 1, 'up'],
        [3, 2, 'up'],
      ],
    });
    const played = playAll(mullet, state, cut(row(1)));
    assert.deepEqual([played.state.plank, played.state.cracks], [[FULL, FULL], [[3, 0, 'up']]]);
    assert.deepEqual(
      played.events.map(({ type }) => type),
      ['cut', 'drop', 'advance', 'deal'],
    );
    assert.equal(eventOf(played, 'advance').rows, 2);
  });

  it('drops whole when the far row is cut, which ends the game', () => {
    const played = playAll(mullet, start({ plank: [FULL, FULL, FULL] }), cut(row(2)));
    assert.deepEqual([played.state.plank, played.state.over, eventOf(played, 'drop').waste], [[], true, 12]);
    assert.equal(eventOf(played, 'end').ending, 'finished');
  });

  it('warns of a cut that leaves room for no shape', () => {
    const cracks = range(10)
      .filter((y) => y > 0)
      .map((y) => [0, y, 'up']);
    const stuck = start({ plank: ['1..111', FULL, ...times(9, () => '1.....')], cracks, tray: times(4, () => BLOCK) });
    assert.equal(previewCut({ ...stuck, cracks: [] }, shifted(BLOCK, 3, 0)).ending, null);
    assert.equal(previewCut(stuck, shifted(BLOCK, 3, 0)).ending, 'no-room');
    assert.equal(playAll(mullet, stuck, cut(shifted(BLOCK, 3, 0))).state.over, true);
  });
});

describe('mullet: the deal', () => {
  const strip = times(12, () => '1.....');
  const bar = cellsKey(hexominoes().find((shape) => fits({ plank: strip, cracks: [] }, shape)));

  it('gives a shape that fits when no other does, in the first tray and after a cut', () => {
    for (const seed of seeds(10)) {
      assert.ok(
        mullet
          .start({ seed, setup: { plank: strip } })
          .tray.map(cellsKey)
          .includes(bar),
      );
      const state = mullet.start({ seed, setup: { plank: strip, tray: [BLOCK, BAR, BLOCK, BLOCK] } });
      const { tray } = playAll(
        mullet,
        state,
        cut(
          range(6).map((y) => [0, y]),
          1,
        ),
      ).state;
      assert.deepEqual(tray.map(cellsKey), [cellsKey(BLOCK), bar, cellsKey(BLOCK), cellsKey(BLOCK)]);
    }
  });

  it('deals all 35 shapes evenly while another fits', () => {
    const states = seeds(1500).map((seed) => mullet.start({ seed, setup: { plank: times(7, () => FULL) } }));
    const weights = evenly(hexominoes().map(cellsKey));
    assertShares(
      states.flatMap(({ tray }) => tray.map(cellsKey)),
      weights,
    );
    const refill = (state) => mullet.play({ ...state, tray: [BAR, BLOCK, BLOCK, BLOCK] }, cut(BAR)).state.tray[0];
    assertShares(states.map(refill).map(cellsKey), weights);
  });

  for (const [difficulty, varnishes, knots, cracks] of [
    [1, 3, 1, 0],
    [2, 4, 2, 1],
    [3, 5, 3, 2],
    [4, 6, 4, 3],
  ]) {
    it(`deals the varnishes, knots and cracks of level ${difficulty}`, () => {
      const states = seeds(60).map((seed) => mullet.start({ difficulty, seed }));
      assert.ok(states.every(({ plank }) => plank.length === 35));
      const shares = Object.fromEntries(times(varnishes, (i) => [i + 1, (100 - knots) / varnishes]));
      assertShares(
        states.flatMap(({ plank }) => [...plank.join('')]),
        { ...shares, K: knots },
      );
      const [upright, level] = [5 * 35, 6 * 34];
      const edges = states.flatMap((state) => times(upright + level, (i) => state.cracks[i]?.[2] ?? 'sound'));
      assertShares(edges, { right: upright * cracks, up: level * cracks, sound: (upright + level) * (100 - cracks) });
    });
  }
});

describe('mullet: setup and rating', () => {
  it('has no cracks in a given plank, and is over at once if nothing fits', () => {
    assert.deepEqual(mullet.start({ difficulty: 4, seed: 'a', setup: { plank: times(35, () => FULL) } }).cracks, []);
    assert.ok(start({ plank: ['......'] }).over);
    assert.ok(start({ plank: ['11111.', '11111.'] }).over);
  });

  it('names what is wrong with a setup', () => {
    for (const [setup, message] of [
      [{ plank: ['1111117'] }, /setup.plank\[0\]/],
      [{ plank: times(36, () => FULL) }, /setup.plank/],
      [{ plank: [FULL], cracks: [[0, 0, 'up']] }, /setup.cracks\[0\] must lie between/],
      [{ cracks: [[5, 0, 'right']] }, /setup.cracks\[0\] must lie between/],
      [{ cracks: times(2, () => [0, 0, 'up']) }, /twice/],
      [{ tray: [BAR, BAR, BAR, range(6).map((n) => [n, n])] }, /setup.tray\[3\] must be six different/],
      [{ run: times(10, () => 7) }, /setup.run must have at most 9/],
    ]) {
      assert.throws(() => start(setup), { name: 'RangeError', message });
    }
  });

  it('rates by the marks of its own level and formula', () => {
    for (const [scoring, levels] of Object.entries(MARKS)) {
      levels.forEach((marks, index) => {
        const state = mullet.start({ seed: 'a', difficulty: index + 1, options: { scoring } });
        assert.deepEqual(
          marks.map((score) => mullet.rate({ ...state, score })),
          ['poor', 'fine', 'good', 'excellent', 'incredible'],
        );
      });
    }
  });
});

/** How many squares a plain search reaches from the far row. */
function heldWood(plank) {
  const held = new Map(
    row(plank.length - 1)
      .filter((cell) => isWood(plank, cell))
      .map((cell) => [String(cell), cell]),
  );
  for (const [x, y] of held.values()) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (isWood(plank, next)) held.set(String(next), next);
  }
  return held.size;
}

describeRules(mullet, {
  fields: ['plank', 'cracks', 'tray', 'run', 'pieces'],
  variants: [
    { difficulty: 4, options: { scoring: 'squared' } },
    { difficulty: 3, options: { scoring: 'penalty' } },
    { setup: { plank: times(20, (y) => ['12K4.6', '6.4321', 'K23456'][y % 3]), run: [7, 2] } },
  ],
  invariant(before, move, after, events) {
    const drop = eventOf({ events }, 'drop');
    assert.equal(woodLeft(before.plank), woodLeft(after.plank) + 6 + (drop?.cells.length ?? 0));
    assert.equal(heldWood(after.plank), woodLeft(after.plank));
    assert.notEqual(after.plank[0], '......');
    assert.ok(after.cracks.flatMap(sidesOf).every((cell) => isWood(after.plank, cell)));
    assert.equal(after.run.length, drop?.waste ? 0 : before.run.length + 1);
    assert.equal(after.over, !after.tray.some((shape) => fits(after, shape)));
    assert.equal(previewCut(before, move.cells).points, after.score - before.score);
  },
});
