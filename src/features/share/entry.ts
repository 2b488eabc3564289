import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const share: FeatureEntry = {
  code: lazy(() => import('./share.js')),
  parts: ({ ending }) => [ending],
  // A browser lets a page share only straight after a press, so this must be here before it.
  wanted: ({ game }) => game.nearsEnd,
  cards: ['end'],
};
