/** Importing this defines `<puzzle-snook>`. */
import {
  type ClosedGames,
  definePuzzle,
  type Given,
  lazy,
  type PuzzleClass,
  type PuzzleElement,
} from '../../kit/index.js';
import { snook } from './rules/rules.js';
import type { SnookEvent, SnookMove, SnookState } from './rules/state.js';
import { SNOOK } from './view/messages.js';
import { GUIDANCE, type Guidance } from './view/guidance.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { SnookView } from './view/view.js';

/**
 * Run a tailor’s shop: send cloth to workers, and their garments to the customers who want them.
 *
 * @tagname puzzle-snook
 * @csspart shelf - A place for a bolt, from the bottom.
 * @csspart hanger - A place for a garment, from the bottom.
 * @csspart bench - A bench.
 * @csspart counter - A counter.
 * @csspart worker - A worker, in line.
 * @csspart customer - A customer, in line.
 * @csspart floor - The floor, where paths are drawn and walls are aimed.
 * @csspart item - The wildcard, the cookie or a pair of scissors.
 * @csspart piece - A wall piece, while walls are being laid.
 */
export interface PuzzleSnook extends PuzzleElement<SnookState, SnookMove, SnookEvent>, ClosedGames {
  /**
   * How much the screen does for the player. `full` shows hearts and lays the paths, `wants` only shows what customers
   * want, and `none` shows neither. Left out, it is `full` at levels 1 and 2, `wants` at 3 and 4, and `none` above.
   * @attr guidance
   */
  get guidance(): Guidance | null;
  set guidance(value: Given<Guidance>);
}

export const PuzzleSnook = definePuzzle({
  rules: snook,
  messages: SNOOK,
  room: ROOM,
  view: (stage) => new SnookView(stage),
  tips,
  aid: { name: 'guidance', ...GUIDANCE },
  succeeds: (events) => events.some((event) => event.type === 'serve' && event.verdict !== 'unwanted'),
  minutes: (level) => level + 5,
  bot: lazy(() => import('./bot/bot.js').then(({ snookBot }) => snookBot)),
  teaching: lazy(() => import('./teaching/index.js').then(({ teaching }) => teaching)),
  ending: lazy(() => import('./ending/index.js').then(({ ending }) => ending)),
  sounds: lazy(() => import('./view/sounds.js').then(({ sounds }) => sounds)),
  challenges: lazy(() => import('./challenges/index.js').then(({ challengeSet }) => challengeSet)),
  daily: lazy(() => import('./daily/index.js').then(({ daily }) => daily)),
}) as PuzzleClass<PuzzleSnook>;

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-snook': PuzzleSnook;
  }
}
