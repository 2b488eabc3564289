import { challengeOf } from 'shoal-puzzles/rules';
import { bedOf } from './beds.js';

export const list = [
  challengeOf('grit', 3, [30, 2], bedOf('ybgpy bgbgp ypryb rrgrr ybpyr')),
  challengeOf('two-tides', 3, [60, 2], bedOf('gypyg bbbgp rrrpy rrrbg ypgbb')),
];

export const messages = {
  'challenge-grit': 'A grain of grit',
  'challenge-grit-idea': 'Take out what lies between.',
  'challenge-two-tides': 'Two tides',
  'challenge-two-tides-idea': 'Let one string bring the next together.',
};
