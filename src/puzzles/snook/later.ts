/** What Snook needs only after a first move. */
import { snookBot } from '../../bots/snook.js';
import type { SnookEvent, SnookMove, SnookState } from '../../core/snook/state.js';
import type { Later } from '../../kit/puzzle.js';
import { challengeMessages } from './challenge-messages.js';
import { challenges } from './challenges.js';
import { ending } from './ending.js';
import { SNOOK_LATER } from './later-messages.js';
import type { Layout } from './layout.js';
import { sounds } from './sounds.js';
import { help, lesson, outfits } from './teaching.js';

export const later: Later<SnookState, SnookMove, SnookEvent, Layout> = {
  bot: snookBot,
  lessons: { lesson, 'lesson-outfits': outfits },
  challenges,
  messages: { ...SNOOK_LATER, ...challengeMessages },
  help,
  ending,
  sounds,
};
