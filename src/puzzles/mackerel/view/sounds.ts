/** The sounds of the loom room. */
import type { Sounds } from '../../../kit/index.js';

export const sounds: Sounds = {
  // The shuttle's run, and the batten beating the row home.
  clack: {
    voices: [
      { wave: 'noise', hertz: 900, to: 2200, ms: 170, gain: 0.2, attack: 70 },
      { wave: 'triangle', hertz: 210, to: 130, ms: 70, gain: 0.6, delay: 170 },
      { wave: 'noise', hertz: 1500, ms: 35, gain: 0.5, delay: 170 },
    ],
  },
  // A taut thread, plucked.
  pluck: {
    voices: [
      { wave: 'triangle', hertz: 392, ms: 480, gain: 0.55 },
      { wave: 'sine', hertz: 784, ms: 260, gain: 0.25 },
      { wave: 'sine', hertz: 1178, ms: 120, gain: 0.12 },
    ],
    buzz: 10,
  },
  snip: {
    voices: [0, 110].map((delay) => ({ wave: 'noise', hertz: 3200, to: 6400, ms: 70, gain: 0.5, delay, attack: 25 })),
    buzz: 15,
  },
  bead: {
    voices: [
      { wave: 'sine', hertz: 1760, ms: 180, gain: 0.25 },
      { wave: 'sine', hertz: 2740, ms: 90, gain: 0.12 },
    ],
  },
};
