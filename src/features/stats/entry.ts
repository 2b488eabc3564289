import { lazy } from '../../core/lazy.js';
import { openerOf } from '../../element/buttons.js';
import type { FeatureEntry } from '../../element/feature.js';
import { STATS_BUTTON } from './entry-messages.js';

export const stats: FeatureEntry = {
  code: lazy(() => import('./stats.js')),
  cards: ['stats'],
  messages: STATS_BUTTON,
  buttons(screen) {
    const { snapshot, host } = screen;
    const hasResults = !!snapshot.game.identity.day || host.picker || host.persist !== null;
    const isOffered = hasResults && ['menu', 'picker', 'end', 'spent'].includes(snapshot.card?.name ?? '');
    return isOffered ? [openerOf(screen, 'stats', 'extra')] : [];
  },
};
