import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';

export const challenges: FeatureEntry = {
  code: lazy(() => import('./challenges.js')),
  parts: ({ challenges }) => [challenges],
  // A game with a seed, a target and a limit on its moves may be a challenge that has come back as a record.
  beforeDeal: ({ challenge, challenges, seed, target, moveLimit, dealing }) =>
    typeof challenge === 'number' || !!challenges || (!!seed && !!target && !!moveLimit && dealing !== 'closed'),
  cards: ['picker'],
};
