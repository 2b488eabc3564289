import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';
import { REPLAY_BUTTON } from './entry-messages.js';

export const replay: FeatureEntry = {
  code: lazy(() => import('./replay.js')),
  offers: ['replay'],
  messages: REPLAY_BUTTON,
  buttons({ snapshot: { card, game }, ask, t }) {
    const press = (): void => ask('replay', { record: game.record(), play: true });
    return card?.name === 'end'
      ? [{ id: 'replay', label: t('watch-replay'), place: 'extra', expects: 'replay', press }]
      : [];
  },
};
