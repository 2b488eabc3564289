/** What Mako needs only after a first move. */
import type { Later } from '../../kit/index.js';
import { makoBot } from './bot/bot.js';
import type { MakoEvent, MakoMove, MakoState } from './rules/state.js';
import { challengeMessages } from './challenges/messages.js';
import { challenges } from './challenges/challenges.js';
import { ending } from './ending/ending.js';
import { MAKO_ENDING } from './ending/messages.js';
import { MAKO_TEACHING } from './teaching/messages.js';
import type { Layout } from './view/layout.js';
import { sounds } from './view/sounds.js';
import { help, lesson } from './teaching/teaching.js';

export const later: Later<MakoState, MakoMove, MakoEvent, Layout> = {
  bot: makoBot,
  lessons: { lesson },
  challenges,
  messages: { ...MAKO_TEACHING, ...MAKO_ENDING, ...challengeMessages },
  help,
  ending,
  sounds,
};
