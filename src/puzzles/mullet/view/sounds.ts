/** The sounds of the workshop. */
import type { Sounds } from '../../../kit/index.js';

export const sounds: Sounds = {
  // The saw is pushed, and drawn back.
  saw: {
    voices: [
      { wave: 'noise', hertz: 1100, to: 2600, ms: 150, gain: 0.45, attack: 50 },
      { wave: 'noise', hertz: 2300, to: 900, ms: 150, gain: 0.35, attack: 40, delay: 140 },
    ],
    buzz: 12,
  },
  // A bar of wood, whose first overtone lies two octaves up.
  knock: {
    voices: [
      { wave: 'sine', hertz: 392, ms: 300, gain: 0.55 },
      { wave: 'sine', hertz: 1568, ms: 70, gain: 0.18 },
    ],
  },
  clatter: {
    voices: [0, 90, 150].map((delay) => ({ wave: 'triangle', hertz: 190 - delay / 3, to: 90, ms: 70, delay })),
    buzz: 25,
  },
};
