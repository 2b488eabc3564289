/** Plays the sounds, unless the player has muted them. */
import { valueOf } from '../../core/lazy.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import { Synthesizer } from './synthesizer.js';

export function create({ puzzle, ports }: FeatureContext): Feature {
  const synthesizer = new Synthesizer(valueOf(puzzle.sounds) ?? {});
  return {
    sound(name, step, delay) {
      const { settings, preferred } = ports.screen().snapshot;
      if (settings.sound && !preferred.muted) synthesizer.play(name, step, delay);
    },
    disconnected: () => synthesizer.stop(),
  };
}
