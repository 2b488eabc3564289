/** The sounds of the forge. */
import type { Sounds, Voice } from '../../../kit/index.js';

/** A bar of steel rings in partials that are no whole multiples of its pitch, and the higher ones die first. */
const steel = (hertz: number, ms: number): Voice[] =>
  [1, 2.76, 5.4].map((ratio, i) => ({ wave: 'sine', hertz: hertz * ratio, ms: ms / (i + 1), gain: 0.35 / (i + 1) }));

export const sounds: Sounds = {
  hammer: { voices: [{ wave: 'noise', hertz: 3400, ms: 25, gain: 0.6 }, ...steel(830, 340)], buzz: 12 },
  quench: { voices: [{ wave: 'noise', hertz: 6500, to: 3000, ms: 520, gain: 0.35, attack: 30 }], buzz: 8 },
  bellows: { voices: [{ wave: 'noise', hertz: 280, to: 800, ms: 420, gain: 0.5, attack: 160 }], buzz: 8 },
  tongs: { voices: steel(1500, 90) },
  slide: { voices: [{ wave: 'noise', hertz: 1400, to: 3600, ms: 380, gain: 0.16, attack: 120 }] },
  ring: { voices: steel(523, 1000), buzz: 25 },
};
