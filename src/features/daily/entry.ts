import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const daily: FeatureEntry = {
  code: lazy(() => import('./daily.js')),
  beforeDeal: ({ challenge, seed }) => challenge === 'daily' || /^(daily$|(daily|puzzle)-\d{4}-)/.test(seed ?? ''),
  wanted: ({ card, settings }) => card?.name === 'stats' && settings.picker,
  cards: ['picker'],
};
