/** What Mullet needs only after a first move. */
import type { Later } from '../../kit/index.js';
import { mulletBot } from './bot/bot.js';
import type { MulletEvent, MulletMove, MulletState } from './rules/state.js';
import { challengeMessages } from './challenges/messages.js';
import { challenges } from './challenges/challenges.js';
import { ending } from './ending/ending.js';
import { MULLET_ENDING } from './ending/messages.js';
import { MULLET_TEACHING } from './teaching/messages.js';
import type { Layout } from './view/layout.js';
import { sounds } from './view/sounds.js';
import { help, lesson } from './teaching/teaching.js';

export const later: Later<MulletState, MulletMove, MulletEvent, Layout> = {
  bot: mulletBot,
  lessons: { lesson },
  challenges,
  messages: { ...MULLET_TEACHING, ...MULLET_ENDING, ...challengeMessages },
  help,
  ending,
  sounds,
};
