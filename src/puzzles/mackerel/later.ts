/** What Mackerel needs only after a first move. */
import type { Later } from '../../kit/index.js';
import { mackerelBot } from './bot/bot.js';
import type { MackerelEvent, MackerelMove, MackerelState } from './rules/state.js';
import { challengeMessages } from './challenges/messages.js';
import { challenges } from './challenges/challenges.js';
import { ending } from './ending/ending.js';
import { MACKEREL_ENDING } from './ending/messages.js';
import { MACKEREL_TEACHING } from './teaching/messages.js';
import type { Layout } from './view/layout.js';
import { sounds } from './view/sounds.js';
import { help, lesson } from './teaching/teaching.js';

export const later: Later<MackerelState, MackerelMove, MackerelEvent, Layout> = {
  bot: mackerelBot,
  lessons: { lesson },
  challenges,
  messages: { ...MACKEREL_TEACHING, ...MACKEREL_ENDING, ...challengeMessages },
  help,
  ending,
  sounds,
};
