import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzleContract } from 'shoal-puzzles/testing';
import { bedOf } from '../src/beds.ts';
import { PuzzleOyster } from '../src/index.ts';
import { rules } from '../src/rules.ts';

for (const { name, run } of await puzzleContract(PuzzleOyster)) test(name, run);

const start = rules.start({ seed: 'any', setup: bedOf('ybyby bryby yrbyb brrry ybyrb') });
const string = (...places) => rules.play(start, { type: 'string', places });

test('a string scores its length times one less', () => {
  const places = [6, 11, 16, 17, 18, 23];
  const scores = places.map((_, index) => string(...places.slice(0, index + 1)).state.score);
  assert.deepEqual(scores, [0, 2, 6, 12, 20, 30]);
});

test('the pearls above a string fall into its place', () => {
  const { bed } = string(6, 11, 16).state;
  assert.deepEqual([bed[16], bed[21]], [start.bed[1], start.bed[21]]);
});

test('a string is of neighbors, of one color, each taken once', () => {
  const codes = [string(6, 16), string(6, 7), string(6, 11, 6)].map(({ code }) => code);
  assert.deepEqual(codes, ['apart', 'mixed', 'twice']);
});
