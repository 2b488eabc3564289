/** What Snook needs only after a first move. */
import type { Later } from '../../kit/index.js';
import { snookBot } from './bot/bot.js';
import type { SnookEvent, SnookMove, SnookState } from './rules/state.js';
import { challengeMessages } from './challenges/messages.js';
import { challenges } from './challenges/challenges.js';
import { ending } from './ending/ending.js';
import { SNOOK_ENDING } from './ending/messages.js';
import { SNOOK_TEACHING } from './teaching/messages.js';
import type { Layout } from './view/layout.js';
import { sounds } from './view/sounds.js';
import { help, lesson, outfits } from './teaching/teaching.js';

export const later: Later<SnookState, SnookMove, SnookEvent, Layout> = {
  bot: snookBot,
  lessons: { lesson, 'lesson-outfits': outfits },
  challenges,
  messages: { ...SNOOK_TEACHING, ...SNOOK_ENDING, ...challengeMessages },
  help,
  ending,
  sounds,
};
