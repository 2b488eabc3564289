/** What Mackerel needs only after a first move. */
import { mackerelBot } from '../../bots/mackerel.js';
import type { MackerelEvent, MackerelMove, MackerelState } from '../../core/mackerel/state.js';
import type { Later } from '../../kit/puzzle.js';
import { challengeMessages } from './challenge-messages.js';
import { challenges } from './challenges.js';
import { ending } from './ending.js';
import { MACKEREL_LATER } from './later-messages.js';
import type { Layout } from './layout.js';
import { sounds } from './sounds.js';
import { help, lesson } from './teaching.js';

export const later: Later<MackerelState, MackerelMove, MackerelEvent, Layout> = {
  bot: mackerelBot,
  lessons: { lesson },
  challenges,
  messages: { ...MACKEREL_LATER, ...challengeMessages },
  help,
  ending,
  sounds,
};
