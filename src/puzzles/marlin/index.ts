/** Importing this defines `<puzzle-marlin>`. */
import {
  type ClosedGames,
  definePuzzle,
  type Given,
  lazy,
  type PuzzleClass,
  type PuzzleElement,
} from '../../kit/index.js';
import type { MarlinEvent, MarlinMove, MarlinState } from './rules/state.js';
import { MARLIN } from './view/messages.js';
import { playbook } from './view/playbook.js';
import { ROOM } from './view/room.js';
import { MarlinView } from './view/view.js';

/**
 * Steer falling scraps of cloth into rectangles of one color, to fill an order from a limited supply.
 *
 * @tagname puzzle-marlin
 * @csspart column - A column of the table, while a piece is being steered.
 * @csspart square - A square of the table, in tool mode.
 * @csspart tool - A tool that is held.
 * @csspart recycle - The recycle button.
 */
export interface PuzzleMarlin extends PuzzleElement<MarlinState, MarlinMove, MarlinEvent>, ClosedGames {
  /**
   * `card`: a size pays once its order is filled, a combo multiplies that, and a leftover square costs 2. `flat`: combos add
   * 10, 25 or 50, and a leftover costs 5. `piecework`: each rectangle pays its squares at once, and a leftover costs 1.
   * @attr scoring
   * @default card
   */
  get scoring(): 'card' | 'flat' | 'piecework';
  set scoring(value: Given<'card' | 'flat' | 'piecework'>);
}

export const PuzzleMarlin: PuzzleClass<PuzzleMarlin> = definePuzzle({
  ...playbook,
  messages: MARLIN,
  room: ROOM,
  view: (stage) => new MarlinView(stage),
  alwaysStored: ['scoring'],
  minutes: (level) => 8 + 2 * level,
  bot: lazy(() => import('./bot/bot.js').then(({ marlinBot }) => marlinBot)),
  teaching: lazy(() => import('./teaching/index.js').then(({ teaching }) => teaching)),
  ending: lazy(() => import('./ending/index.js').then(({ ending }) => ending)),
  sounds: lazy(() => import('./view/sounds.js').then(({ sounds }) => sounds)),
  challenges: lazy(() => import('./challenges/index.js').then(({ challengeSet }) => challengeSet)),
  daily: lazy(() => import('./daily/index.js').then(({ daily }) => daily)),
});

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-marlin': PuzzleMarlin;
  }
}
