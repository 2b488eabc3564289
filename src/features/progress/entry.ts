import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const progress: FeatureEntry = {
  code: lazy(() => import('./progress.js')),
  offers: ['export-progress', 'import-progress'],
  cards: ['stats'],
};
