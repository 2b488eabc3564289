import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const endCard: FeatureEntry = {
  code: lazy(() => import('./end-card.js')),
  parts: ({ ending }) => [ending],
  wanted: ({ game }) => game.nearsEnd,
  cards: ['end'],
};
