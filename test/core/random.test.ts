import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { times } from '../../src/core/lists.js';
import { Random, seedState } from '../../src/core/random.js';
import { assertShares, evenly } from '../support/sweep.js';

const stream = (seed = 'harbor') => new Random(seedState(seed));
const draws = (draw) => {
  const random = stream();
  return times(6000, () => draw(random));
};

describe('the random stream', () => {
  it('gives the published figures of xoshiro128** 1.1', () => {
    const random = new Random([1, 2, 3, 4]);
    assert.deepEqual(
      times(6, () => random.next()),
      [11520, 0, 5927040, 70819200, 2031721883, 1637235492],
    );
  });

  it('goes on alike from a saved position, which it never changes', () => {
    const random = stream();
    const saved = Object.freeze(random.state);
    const expected = times(9, () => random.next());
    const resumed = new Random(JSON.parse(JSON.stringify(saved)));
    assert.deepEqual(
      times(9, () => resumed.next()),
      expected,
    );
  });

  it('starts somewhere else for each seed, however alike they are', () => {
    const seeds = ['', '\0', '\0\0', ' ', 'a', 'A', 'ab', 'ba', '🐟', ...times(5000, String)];
    assert.equal(new Set(seeds.map((seed) => String(seedState(seed)))).size, seeds.length);
    assertShares(
      seeds.map((seed) => stream(seed).below(4)),
      evenly([0, 1, 2, 3]),
    );
  });

  it('has no bias in a range that does not divide 2³²', () => {
    assertShares(
      draws((random) => random.below(3 * 2 ** 30) >>> 30),
      evenly([0, 1, 2]),
    );
  });

  it('draws ranges, chances, picks, weights and orders in their shares', () => {
    assertShares(
      draws((random) => random.between(-1, 2)),
      evenly([-1, 0, 1, 2]),
    );
    assertShares(
      draws((random) => random.chance(1, 5)),
      { true: 1, false: 4 },
    );
    assertShares(
      draws((random) => random.pick(['a', 'b', 'c'])),
      evenly(['a', 'b', 'c']),
    );
    assertShares(
      draws((random) => random.weighted([0, 3, 0, 1])),
      { 1: 3, 3: 1 },
    );
    const items = Object.freeze(['a', 'b', 'c']);
    assertShares(
      draws((random) => random.shuffle(items).join('')),
      evenly(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']),
    );
  });
});
