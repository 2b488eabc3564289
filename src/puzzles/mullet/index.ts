/** Importing this defines `<puzzle-mullet>`. */
import {
  type ClosedGames,
  definePuzzle,
  type Given,
  lazy,
  type PuzzleClass,
  type PuzzleElement,
} from '../../kit/index.js';
import { mullet } from './rules/rules.js';
import type { MulletEvent, MulletMove, MulletState, Scoring } from './rules/state.js';
import { MULLET } from './view/messages.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { MulletView } from './view/view.js';

/**
 * Cut six-square shapes out of a plank, for dark varnish and long runs without waste.
 *
 * @tagname puzzle-mullet
 * @csspart slot - A shape in the tray.
 * @csspart cell - A square of the window, row by row from the bottom.
 */
export interface PuzzleMullet extends PuzzleElement<MulletState, MulletMove, MulletEvent>, ClosedGames {
  /**
   * The formula for a cut: `doubling`, `squared` or `penalty`.
   * @attr scoring
   * @default doubling
   */
  get scoring(): Scoring;
  set scoring(value: Given<Scoring>);
}

export const PuzzleMullet: PuzzleClass<PuzzleMullet> = definePuzzle({
  rules: mullet,
  messages: MULLET,
  room: ROOM,
  view: (stage) => new MulletView(stage),
  tips,
  alwaysStored: ['scoring'],
  minutes: () => 3,
  bot: lazy(() => import('./bot/bot.js').then(({ mulletBot }) => mulletBot)),
  teaching: lazy(() => import('./teaching/index.js').then(({ teaching }) => teaching)),
  ending: lazy(() => import('./ending/index.js').then(({ ending }) => ending)),
  sounds: lazy(() => import('./view/sounds.js').then(({ sounds }) => sounds)),
  challenges: lazy(() => import('./challenges/index.js').then(({ challengeSet }) => challengeSet)),
  daily: lazy(() => import('./daily/index.js').then(({ daily }) => daily)),
});

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-mullet': PuzzleMullet;
  }
}
