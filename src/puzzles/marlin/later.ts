/** What Marlin needs only after a first move. */
import { marlinBot } from '../../bots/marlin.js';
import type { MarlinEvent, MarlinMove, MarlinState } from '../../core/marlin/state.js';
import type { Later } from '../../kit/puzzle.js';
import { challengeMessages } from './challenge-messages.js';
import { challenges } from './challenges.js';
import { ending } from './ending.js';
import { MARLIN_LATER } from './later-messages.js';
import type { Layout } from './layout.js';
import { sounds } from './sounds.js';
import { help, lesson } from './teaching.js';

export const later: Later<MarlinState, MarlinMove, MarlinEvent, Layout> = {
  bot: marlinBot,
  lessons: { lesson },
  challenges,
  messages: { ...MARLIN_LATER, ...challengeMessages },
  help,
  ending,
  sounds,
};
