/** A tiny outside puzzle with two versions of its rules: take stones from a row, a point for each that they show. */
import { defineRules, int, list, times, without } from '../../src/core/index.js';

export const pikeDefinition = {
  name: 'pike',
  setupShapes: { stones: list(int(-9, 9), 1, 9) },
  moveShapes: { take: { index: int(0, 8) } },
  deal: ({ setup, random }) => ({ stones: setup.stones ?? times(4, () => random.between(1, 9)) }),
  moves: ({ stones }) => stones.map((_, index) => ({ type: 'take', index })),
  apply: taking(() => 1),
};

function taking(factorOf) {
  return ({ state, emit }, { index }) => {
    if (index >= state.stones.length) return 'no-stone';
    emit({ type: 'score', points: state.stones[index] * factorOf(state), reason: 'stone' });
    state.stones = without(state.stones, index);
    state.over = !state.stones.length;
  };
}

export const pike = defineRules(pikeDefinition, {
  maxDifficulty: 3,
  options: { factor: { default: 2, min: 1, max: 5 } },
  apply: taking(({ options }) => options.factor),
});
