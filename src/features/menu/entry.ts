import { lazy } from '../../core/lazy.js';
import { openerOf } from '../../element/buttons.js';
import type { FeatureEntry } from '../../element/feature.js';
import { MENU } from '../../kit/icons.js';
import { MENU_BUTTON } from './entry-messages.js';

export const menu: FeatureEntry = {
  code: lazy(() => import('./menu.js')),
  cards: ['menu'],
  messages: MENU_BUTTON,
  buttons: (screen) => [openerOf(screen, 'menu', 'header', MENU)],
};
