/** The sounds of the shop. */
import { times } from '../../../core/index.js';
import type { Sounds } from '../../../kit/index.js';

export const sounds: Sounds = {
  // The bell on the counter, with the partials of struck brass.
  bell: {
    voices: [
      { wave: 'sine', hertz: 1047, ms: 900, gain: 0.4 },
      { wave: 'sine', hertz: 2110, ms: 520, gain: 0.16 },
      { wave: 'sine', hertz: 2890, ms: 240, gain: 0.1 },
      { wave: 'noise', hertz: 4200, ms: 18, gain: 0.2 },
    ],
    buzz: 12,
  },
  // A short run of the sewing machine.
  stitch: {
    voices: times(5, (i) => i * 48).flatMap((delay) => [
      { wave: 'noise', hertz: 2400, ms: 22, gain: 0.3, delay },
      { wave: 'triangle', hertz: 170, to: 130, ms: 36, gain: 0.3, delay },
    ]),
  },
  // A wall that snaps into the floor.
  snap: {
    voices: [
      { wave: 'triangle', hertz: 330, to: 210, ms: 60, gain: 0.45 },
      { wave: 'noise', hertz: 1700, ms: 25, gain: 0.3 },
    ],
    buzz: 6,
  },
  // Cloth that slides away over the tiles.
  swish: { voices: [{ wave: 'noise', hertz: 700, to: 2100, ms: 320, gain: 0.2, attack: 120 }] },
};
