import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const saves: FeatureEntry = {
  code: lazy(() => import('./saves.js')),
  beforeDeal: ({ persist }) => persist !== null,
  optional: true,
};
