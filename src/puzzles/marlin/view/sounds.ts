/** The sounds of the atelier. */
import type { Sounds } from '../../../kit/index.js';

export const sounds: Sounds = {
  slide: { voices: [{ wave: 'noise', hertz: 1400, to: 2000, ms: 45, gain: 0.14, attack: 15 }] },
  // Folded cloth, put down on the mat.
  pat: {
    voices: [
      { wave: 'sine', hertz: 150, to: 85, ms: 90, gain: 0.6 },
      { wave: 'noise', hertz: 600, ms: 70, gain: 0.3 },
    ],
  },
  // The blades slide along each other, and close with a click.
  shears: {
    voices: [
      { wave: 'noise', hertz: 2400, to: 6000, ms: 130, gain: 0.45, attack: 60 },
      { wave: 'triangle', hertz: 1900, to: 1300, ms: 30, gain: 0.35, delay: 125 },
    ],
    buzz: 12,
  },
  rustle: { voices: [{ wave: 'noise', hertz: 2200, to: 700, ms: 380, gain: 0.35, attack: 90 }] },
};
