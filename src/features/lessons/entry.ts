import { lazy } from '../../core/lazy.js';
import type { FeatureEntry } from '../../element/feature.js';
import { LESSON_BUTTON } from './entry-messages.js';

export const lessons: FeatureEntry = {
  code: lazy(() => import('./lessons.js')),
  parts: ({ teaching }) => [teaching],
  beforeDeal: ({ tutorial }) => tutorial,
  optional: true,
  offers: ['lesson'],
  cards: ['menu', 'help'],
  messages: LESSON_BUTTON,
  buttons({ snapshot: { novice, scene, game, live }, puzzle, view, ask, t }) {
    if (!puzzle.teaching || !novice || scene || game.state.over) return [];
    const press = (): void => ask('lesson', view.lesson?.());
    // A day's puzzle takes the rules as known, so a newcomer is pointed to the lesson first.
    const ringed = game.fresh && game.identity.day?.series === 'puzzle';
    return [
      { id: 'learn', label: t('lesson-short'), place: 'advice', disabled: !live, expects: 'lesson', ringed, press },
    ];
  },
};
