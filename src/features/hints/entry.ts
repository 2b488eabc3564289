import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';
import { HINT } from '../../kit/icons.js';
import { HINT_BUTTON } from './entry-messages.js';

export const hints: FeatureEntry = {
  code: lazy(() => import('./hints.js')),
  parts: ({ bot }) => [bot],
  wanted: ({ assistance }) => assistance.mayHint,
  offers: ['hint'],
  messages: HINT_BUTTON,
  buttons({ snapshot: { assistance, game, scene, locked, card }, ask, t }) {
    const disabled = game.state.over || !!scene || locked || card?.name === 'spent';
    const press = (): void => ask('hint');
    return assistance.mayHint
      ? [{ id: 'hint', label: t('hint'), icon: HINT, key: 'h', place: 'advice', bare: true, disabled, press }]
      : [];
  },
};
