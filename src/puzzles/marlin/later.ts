/** What Marlin needs only after a first move. */
import type { Later } from '../../kit/index.js';
import { marlinBot } from './bot/bot.js';
import type { MarlinEvent, MarlinMove, MarlinState } from './rules/state.js';
import { challengeMessages } from './challenges/messages.js';
import { challenges } from './challenges/challenges.js';
import { ending } from './ending/ending.js';
import { MARLIN_ENDING } from './ending/messages.js';
import { MARLIN_TEACHING } from './teaching/messages.js';
import type { Layout } from './view/layout.js';
import { sounds } from './view/sounds.js';
import { help, lesson } from './teaching/teaching.js';

export const later: Later<MarlinState, MarlinMove, MarlinEvent, Layout> = {
  bot: marlinBot,
  lessons: { lesson },
  challenges,
  messages: { ...MARLIN_TEACHING, ...MARLIN_ENDING, ...challengeMessages },
  help,
  ending,
  sounds,
};
