/** What Mullet needs only after a first move. */
import { mulletBot } from '../../bots/mullet.js';
import type { MulletEvent, MulletMove, MulletState } from '../../core/mullet/state.js';
import type { Later } from '../../kit/puzzle.js';
import { challengeMessages } from './challenge-messages.js';
import { challenges } from './challenges.js';
import { ending } from './ending.js';
import { MULLET_LATER } from './later-messages.js';
import type { Layout } from './layout.js';
import { sounds } from './sounds.js';
import { help, lesson } from './teaching.js';

export const later: Later<MulletState, MulletMove, MulletEvent, Layout> = {
  bot: mulletBot,
  lessons: { lesson },
  challenges,
  messages: { ...MULLET_LATER, ...challengeMessages },
  help,
  ending,
  sounds,
};
