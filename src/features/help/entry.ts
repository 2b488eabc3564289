import { lazy } from '../../core/lazy.js';
import { openerOf } from '../../element/buttons.js';
import type { FeatureEntry } from '../../element/feature.js';
import { HELP } from '../../kit/icons.js';
import { HELP_BUTTON } from './entry-messages.js';

export const help: FeatureEntry = {
  code: lazy(() => import('./help.js')),
  parts: ({ teaching }) => [teaching],
  cards: ['help'],
  messages: HELP_BUTTON,
  buttons(screen) {
    const opener = { ...openerOf(screen, 'help', 'header', HELP), key: '?' };
    return screen.snapshot.card?.name === 'menu' ? [opener, openerOf(screen, 'help', 'extra')] : [opener];
  },
};
