/** `shoal-puzzles/mako`. Importing it defines `<puzzle-mako>`. */
import { mako } from '../../core/mako/rules.js';
import type { MakoEvent, MakoMove, MakoState } from '../../core/mako/state.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Given } from '../../element/settings/settings-element.js';
import { later } from './later.js';
import type { Layout } from './layout.js';
import { MAKO } from './messages.js';
import { ROOM } from './room.js';
import { tips } from './tips.js';
import { MakoView } from './view.js';

export * from '../common.js';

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
