/** A tiny puzzle from another package, for the manual's example of an editor. A stone is taken from either end of a row. */
import { defineRules, int, list, oneOf, times } from 'shoal-puzzles/rules';

export const rules = defineRules({
  name: 'stones',
  setupShapes: { stones: list(int(1, 9), 1, 6) },
  moveShapes: { take: { end: oneOf(['left', 'right']) } },
  deal: ({ setup, random }) => ({ stones: setup.stones ?? times(6, () => random.between(1, 9)) }),
  moves: () => ['left', 'right'].map((end) => ({ type: 'take', end })),
  apply({ state, emit }, { end }) {
    emit({ type: 'score', points: state.stones.at(end === 'left' ? 0 : -1), reason: 'stone' });
    state.stones = end === 'left' ? state.stones.slice(1) : state.stones.slice(0, -1);
    state.over = !state.stones.length;
  },
});
