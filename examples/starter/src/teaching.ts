import type { LessonStep } from 'shoal-puzzles/rules';
import type { Move, State } from './rules.js';

const lesson: LessonStep<State, Move>[] = [
  {
    name: 'take',
    setup: { net: [2, 8, 3, 1] },
    moves: [{ type: 'take', fish: 1 }],
    judge: (move) => move.fish === 1,
  },
  {
    name: 'double',
    setup: { net: [4, 2, 6, 5], taken: [5] },
    moves: [{ type: 'take', fish: 2 }],
    judge: (_move, _events, after) => after.score === 12,
    quiz: true,
  },
];

export const lessons = { lesson };

export const messages = {
  'lesson-take': 'A fish scores its size. Take the largest.',
  'lesson-take-wrong': 'There is a larger one.',
  'lesson-take-done': 'Well caught.',
  'lesson-double': 'Your last fish was a 5. Take one that scores double.',
  'lesson-double-wrong': 'It must be larger than 5.',
  'lesson-double-done': 'That is 12 points for a 6.',
};
