import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const sound: FeatureEntry = {
  code: lazy(() => import('./sound.js')),
  parts: ({ sounds }) => [sounds],
  wanted: ({ settings, preferred }) => settings.sound && !preferred.muted,
};
