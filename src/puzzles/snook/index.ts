/** `shoal-puzzles/snook`. Importing it defines `<puzzle-snook>`. */
import type { Puzzle } from '../../kit/index.js';
import { snook } from './rules/rules.js';
import type { SnookEvent, SnookMove, SnookState } from './rules/state.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Layout } from './view/layout.js';
import { SNOOK } from './view/messages.js';
import type { Given } from '../../element/settings/settings-element.js';
import { GUIDANCE, type Guidance } from './view/guidance.js';
import { later } from './later.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { SnookView } from './view/view.js';

export * from '../../entries/common.js';

/**
 * Run a tailor’s shop: send cloth to workers, and their garments to the customers who want them.
 *
 * @tagname puzzle-snook
 * @csspart shelf - A place for a bolt, from the bottom.
 * @csspart hanger - A place for a garment, from the bottom.
 * @csspart bench - A bench.
 * @csspart counter - A counter.
 * @csspart worker - A worker’s card.
 * @csspart customer - A customer’s card.
 * @csspart floor - The floor, where paths are drawn and walls are aimed.
 * @csspart item - The wildcard, the cookie or a pair of scissors.
 * @csspart piece - A wall piece, while walls are being laid.
 */
export class PuzzleSnook extends PuzzleElement<SnookState, SnookMove, SnookEvent> {
  /** @internal */
  static override puzzle: Puzzle<SnookState, SnookMove, SnookEvent, Layout> = {
    rules: snook,
    messages: SNOOK,
    room: ROOM,
    view: (stage) => new SnookView(stage),
    tips,
    guidance: GUIDANCE,
    succeeds: (events) => events.some((event) => event.type === 'serve' && event.verdict !== 'unwanted'),
    later,
  };

  /**
   * How much the screen does for the player. `full` shows hearts and lays the paths, `wants` only shows what customers
   * want, and `none` shows neither. Left out, it is `full` at levels 1 and 2, `wants` at 3 and 4, and `none` above.
   * @attr guidance
   */
  get guidance(): Guidance | null {
    return this.getSetting('guidance') as Guidance | null;
  }
  set guidance(value: Given<Guidance>) {
    this.setSetting('guidance', value);
  }
}

register('puzzle-snook', PuzzleSnook);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-snook': PuzzleSnook;
  }
}
