/** Mako's hammers, and how often each tool and each kind of cell is dealt. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seeds } from '../../scripts/ratings/players.js';
import { cellsKey } from '../../src/core/grid.js';
import { flip, freeShapes, isJoined, normalize, orientations, triangles, turn } from '../../src/core/lattice.js';
import { range, times } from '../../src/core/lists.js';
import { dealRows, dealTool } from '../../src/puzzles/mako/rules/deal.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { HAMMERS, placementsOfTool } from '../../src/puzzles/mako/rules/tools.js';
import { Random, seedState } from '../../src/core/random.js';
import { assertShares, evenly } from '../support/sweep.js';

const freeKey = (cells) => orientations(triangles, cells).map(cellsKey).sort()[0];
const nameOf = (tool) =>
  tool.kind === 'hammer' ? 'ABCDE'[HAMMERS.findIndex((group) => group.includes(tool.cells))] : tool.kind;

describe('mako: the hammers', () => {
  it('are 34 different shapes in five groups by size, with every shape of up to five cells', () => {
    const sizes = HAMMERS.map((group) => [group.length, group[0].length, group.at(-1).length]);
    assert.deepEqual(sizes, [
      [10, 1, 5],
      [10, 6, 7],
      [7, 8, 10],
      [4, 12, 14],
      [3, 16, 24],
    ]);
    assert.equal(new Set(HAMMERS.flat().map(freeKey)).size, 34);
    assert.deepEqual(
      HAMMERS[0].map(freeKey).sort(),
      range(5)
        .flatMap((n) => freeShapes(triangles, n + 1))
        .map(freeKey)
        .sort(),
    );
  });

  it('include two hexagons and a star, which look the same every way', () => {
    const regular = HAMMERS.flat().filter((cells) => orientations(triangles, cells).length === 1);
    assert.deepEqual(
      regular.map((cells) => cells.length),
      [6, 12, 24],
    );
  });

  it('each fit the blade, and come back after six turns or two flips', () => {
    for (const cells of HAMMERS.flat()) {
      assert.ok(isJoined(triangles, cells) && placementsOfTool({ kind: 'hammer', cells }).places.length);
      assert.deepEqual(
        range(6).reduce((form) => turn(triangles, form), cells),
        normalize(triangles, cells),
      );
      assert.deepEqual(flip(triangles, flip(triangles, cells)), normalize(triangles, cells));
    }
  });
});

describe('mako: the deal', () => {
  const TOOLS = [
    { A: 90, B: 10 },
    { A: 60, B: 35, C: 5 },
    { A: 39, B: 29, C: 19, D: 9, quench: 2, bellows: 2 },
    { A: 29, B: 28, C: 19, D: 14, E: 4, quench: 2, bellows: 2, tongs: 2 },
    { A: 24, B: 23, C: 23, D: 13, E: 8, quench: 3, bellows: 3, tongs: 3 },
    { A: 19, B: 18, C: 18, D: 18, E: 18, quench: 3, bellows: 3, tongs: 3 },
  ];
  const CELLS = [
    { C: 33, H: 33, S: 33, J: 1 },
    { C: 33, H: 33, S: 33, E: 0.5, J: 0.5 },
    { C: 33, H: 32, S: 33, R: 0.4, E: 0.8, J: 0.8 },
    { C: 33, H: 33, S: 32, R: 0.6, E: 0.6, W: 0.2, J: 0.6 },
    { C: 32, H: 33, S: 33, R: 0.6, E: 0.6, W: 0.2, J: 0.6 },
    { C: 32, H: 33, S: 32, R: 0.75, E: 0.75, W: 0.75, J: 0.75 },
  ];

  for (const level of range(6)) {
    it(`gives the tools and cells of level ${level + 1} their shares`, () => {
      const random = new Random(seedState(`shares/${level}`));
      assertShares(
        times(10_000, () => nameOf(dealTool(random, level + 1, []))),
        TOOLS[level],
      );
      assertShares([...dealRows(random, level + 1, 10_000).join('')], CELLS[level]);
    });
  }

  it('deals only hammers beside a special tool, evenly within each group', () => {
    const random = new Random(seedState('beside'));
    const tools = times(5000, () => dealTool(random, 6, [{ kind: 'tongs' }]));
    assertShares(tools.map(nameOf), { A: 19, B: 18, C: 18, D: 18, E: 18 });
    for (const group of HAMMERS) {
      assertShares(
        tools.map(({ cells }) => group.indexOf(cells)).filter((index) => index >= 0),
        evenly(range(group.length)),
      );
    }
  });

  it('counts a special tool in a disabled slot, but not the one just used', () => {
    const dealt = (other) =>
      seeds(100).map((seed) => {
        const setup = { slots: [{ kind: 'tongs' }, { kind: 'hammer', cells: [[0, 0]] }, other], disabled: 2 };
        const state = mako.start({ difficulty: 6, seed, setup });
        return mako.play(state, { type: 'strike', slot: 0, cells: [[0, 0]] }).state.slots[0].kind;
      });
    assert.ok(dealt({ kind: 'quench' }).every((kind) => kind === 'hammer'));
    assert.ok(dealt({ kind: 'hammer', cells: [[0, 0]] }).some((kind) => kind !== 'hammer'));
  });
});
