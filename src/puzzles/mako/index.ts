/** `shoal-puzzles/mako`. Importing it defines `<puzzle-mako>`. */
import type { Puzzle } from '../../kit/index.js';
import { mako } from './rules/rules.js';
import type { MakoEvent, MakoMove, MakoState } from './rules/state.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Given } from '../../element/settings/settings-element.js';
import { later } from './later.js';
import type { Layout } from './view/layout.js';
import { MAKO } from './view/messages.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { MakoView } from './view/view.js';

export * from '../../entries/common.js';

/**
 * Hammer the triangles of a blade round their cycle until they are cool, against the clock.
 *
 * @tagname puzzle-mako
 * @csspart slot - A hammer or a tool.
 * @csspart cell - A cell of the blade, row by row from the point.
 */
export class PuzzleMako extends PuzzleElement<MakoState, MakoMove, MakoEvent> {
  /** @internal */
  static override puzzle: Puzzle<MakoState, MakoMove, MakoEvent, Layout> = {
    rules: mako,
    messages: MAKO,
    room: ROOM,
    view: (stage) => new MakoView(stage),
    tips,
    clock: { speed: 0.4, due: ({ hold, timeLeft }) => hold || timeLeft, countdown: ({ timeLeft }) => timeLeft },
    pickerOptions: { shifts: 4 },
    // Purged junk wins points too, but the game is understood once a shift does.
    succeeds: (events) => events.some((event) => event.type === 'shift' && event.points > 0),
    later,
  };

  /**
   * How many shifts a game lasts, from 1 to 99.
   * @attr shifts
   * @default 12
   */
  get shifts(): number {
    return this.getSetting('shifts') as number;
  }
  set shifts(value: Given<number>) {
    this.setSetting('shifts', value);
  }
}

register('puzzle-mako', PuzzleMako);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-mako': PuzzleMako;
  }
}
