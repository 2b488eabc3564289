import type { StoryStates } from './state.js';

export const states: StoryStates = {
  Oyster: { about: 'A puzzle from a package of its own, in `examples/own-puzzle/`. It uses only the public kit.' },
  Lesson: { about: 'Its lesson runs in the same frame as those of the five.', attributes: { tutorial: true } },
  Hint: {
    about: 'It has no bot, so its hint is the move that scores most.',
    attributes: { practice: true },
    press: ['hint'],
  },
  Translated: { about: 'Its own German stands beside the shared German.', attributes: { lang: 'de' } },
};
