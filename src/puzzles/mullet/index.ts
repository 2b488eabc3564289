/** `shoal-puzzles/mullet`. Importing it defines `<puzzle-mullet>`. */
import type { Puzzle } from '../../kit/index.js';
import { mullet } from './rules/rules.js';
import type { MulletEvent, MulletMove, MulletState, Scoring } from './rules/state.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Given } from '../../element/settings/settings-element.js';
import { later } from './later.js';
import type { Layout } from './view/layout.js';
import { MULLET } from './view/messages.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { MulletView } from './view/view.js';

export * from '../../entries/common.js';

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
