/** What Mako needs only after a first move. */
import { makoBot } from '../../bots/mako.js';
import type { MakoEvent, MakoMove, MakoState } from '../../core/mako/state.js';
import type { Later } from '../../kit/puzzle.js';
import { challengeMessages } from './challenge-messages.js';
import { challenges } from './challenges.js';
import { ending } from './ending.js';
import { MAKO_LATER } from './later-messages.js';
import type { Layout } from './layout.js';
import { sounds } from './sounds.js';
import { help, lesson } from './teaching.js';

export const later: Later<MakoState, MakoMove, MakoEvent, Layout> = {
  bot: makoBot,
  lessons: { lesson },
  challenges,
  messages: { ...MAKO_LATER, ...challengeMessages },
  help,
  ending,
  sounds,
};
