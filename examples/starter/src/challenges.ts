import { challengeOf } from 'shoal-puzzles/rules';

/** At level 1, score 39 in three moves for three stars. */
export const list = [challengeOf('small-first', 1, [39, 3], { net: [9, 5, 1, 8] })];

export const messages = {
  'challenge-small-first': 'Small fry first',
  'challenge-small-first-idea': 'A large fish is worth more if it waits.',
};
