/** `shoal-puzzles/mullet`. Importing it defines `<puzzle-mullet>`. */
import { mullet } from '../../core/mullet/rules.js';
import type { MulletEvent, MulletMove, MulletState, Scoring } from '../../core/mullet/state.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Given } from '../../element/settings/settings-element.js';
import { later } from './later.js';
import type { Layout } from './layout.js';
import { MULLET } from './messages.js';
import { ROOM } from './room.js';
import { tips } from './tips.js';
import { MulletView } from './view.js';

export * from '../common.js';

/**
 * Cut six-square shapes out of a plank, for dark varnish and long runs without waste.
 *
 * @tagname puzzle-mullet
 * @csspart slot - A shape in the tray.
 * @csspart cell - A square of the window, row by row from the bottom.
 */
export class PuzzleMullet extends PuzzleElement<MulletState, MulletMove, MulletEvent> {
  /** @internal */
  static override puzzle: Puzzle<MulletState, MulletMove, MulletEvent, Layout> = {
    rules: mullet,
    messages: MULLET,
    room: ROOM,
    view: (stage) => new MulletView(stage),
    tips,
    later,
  };

  /**
   * The formula for a cut: `doubling`, `squared` or `penalty`.
   * @attr scoring
   * @default doubling
   */
  get scoring(): Scoring {
    return this.getSetting('scoring') as Scoring;
  }
  set scoring(value: Given<Scoring>) {
    this.setSetting('scoring', value);
  }
}

register('puzzle-mullet', PuzzleMullet);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-mullet': PuzzleMullet;
  }
}
