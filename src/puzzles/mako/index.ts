/** Importing this defines `<puzzle-mako>`. */
import {
  type ClosedGames,
  definePuzzle,
  type Given,
  lazy,
  type PuzzleClass,
  type PuzzleElement,
} from '../../kit/index.js';
import { mako } from './rules/rules.js';
import type { MakoEvent, MakoMove, MakoState } from './rules/state.js';
import { MAKO } from './view/messages.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { MakoView } from './view/view.js';

/**
 * Hammer the triangles of a blade round their cycle until they are cool, against the clock.
 *
 * @tagname puzzle-mako
 * @csspart slot - A hammer or a tool.
 * @csspart cell - A cell of the blade, row by row from the point.
 */
export interface PuzzleMako extends PuzzleElement<MakoState, MakoMove, MakoEvent>, ClosedGames {
  /**
   * How many shifts a game lasts, from 1 to 99.
   * @attr shifts
   * @default 12
   */
  get shifts(): number;
  set shifts(value: Given<number>);
}

export const PuzzleMako: PuzzleClass<PuzzleMako> = definePuzzle({
  rules: mako,
  messages: MAKO,
  room: ROOM,
  view: (stage) => new MakoView(stage),
  tips,
  clock: { speed: 0.4, due: ({ hold, timeLeft }) => hold || timeLeft, countdown: ({ timeLeft }) => timeLeft },
  pickerOptions: { shifts: 4 },
  // Purged junk wins points too, but the game is understood once a shift does.
  succeeds: (events) => events.some((event) => event.type === 'shift' && event.points > 0),
  alwaysStored: ['shifts'],
  minutes: () => 6,
  bot: lazy(() => import('./bot/bot.js').then(({ makoBot }) => makoBot)),
  teaching: lazy(() => import('./teaching/index.js').then(({ teaching }) => teaching)),
  ending: lazy(() => import('./ending/index.js').then(({ ending }) => ending)),
  sounds: lazy(() => import('./view/sounds.js').then(({ sounds }) => sounds)),
  challenges: lazy(() => import('./challenges/index.js').then(({ challengeSet }) => challengeSet)),
  daily: lazy(() => import('./daily/index.js').then(({ daily }) => daily)),
});

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-mako': PuzzleMako;
  }
}
