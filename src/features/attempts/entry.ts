import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const attempts: FeatureEntry = {
  code: lazy(() => import('./attempts.js')),
  beforeDeal: ({ attempts }) => attempts !== null,
};
