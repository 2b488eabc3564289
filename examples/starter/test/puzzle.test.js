import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzleContract } from 'shoal-puzzles/testing';
import { PuzzleSprat } from '../src/index.ts';
import { rules } from '../src/rules.ts';

for (const { name, run } of await puzzleContract(PuzzleSprat)) test(name, run);

test('only a fish that is larger than the last scores double', () => {
  const state = rules.start({ seed: 'any', setup: { net: [4, 5, 6, 9], taken: [5] } });
  const scores = rules.moves(state).map((move) => rules.play(state, move).state.score);
  assert.deepEqual(scores, [4, 5, 12, 18]);
});
