import { lazy } from '../../core/lazy.js';
import { openerOf } from '../../element/buttons.js';
import type { FeatureEntry } from '../../element/feature.js';
import { GRID } from '../../kit/icons.js';
import { PICKER_BUTTON } from './entry-messages.js';

export const picker: FeatureEntry = {
  code: lazy(() => import('./picker.js')),
  wanted: ({ settings, game }) => settings.picker && game.nearsEnd,
  cards: ['picker'],
  messages: PICKER_BUTTON,
  buttons: (screen) =>
    screen.host.picker ? [{ ...openerOf(screen, 'picker', 'header', GRID), disabled: screen.snapshot.locked }] : [],
};
