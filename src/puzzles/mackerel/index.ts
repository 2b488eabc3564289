/** Importing this defines `<puzzle-mackerel>`. */
import { type ClosedGames, definePuzzle, lazy, type PuzzleClass, type PuzzleElement } from '../../kit/index.js';
import { mackerel } from './rules/rules.js';
import type { MackerelEvent, MackerelMove, MackerelState } from './rules/state.js';
import { MACKEREL } from './view/messages.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { MackerelView } from './view/view.js';

/**
 * Weave spools of thread into rows that end exactly at the loom's edge, and cut out the pattern.
 *
 * @tagname puzzle-mackerel
 * @csspart spool - A spool, in tray order. One click weaves it.
 * @csspart bead - A bead.
 * @csspart row - A finished row, from the bottom.
 * @csspart pattern - The card with the pattern.
 */
export interface PuzzleMackerel extends PuzzleElement<MackerelState, MackerelMove, MackerelEvent>, ClosedGames {}

export const PuzzleMackerel: PuzzleClass<PuzzleMackerel> = definePuzzle({
  rules: mackerel,
  messages: MACKEREL,
  room: ROOM,
  view: (stage) => new MackerelView(stage),
  tips,
  minutes: (level) => level + 3,
  bot: lazy(() => import('./bot/bot.js').then(({ mackerelBot }) => mackerelBot)),
  teaching: lazy(() => import('./teaching/index.js').then(({ teaching }) => teaching)),
  ending: lazy(() => import('./ending/index.js').then(({ ending }) => ending)),
  sounds: lazy(() => import('./view/sounds.js').then(({ sounds }) => sounds)),
  challenges: lazy(() => import('./challenges/index.js').then(({ challengeSet }) => challengeSet)),
  daily: lazy(() => import('./daily/index.js').then(({ daily }) => daily)),
});

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-mackerel': PuzzleMackerel;
  }
}
