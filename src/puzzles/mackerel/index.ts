/** `shoal-puzzles/mackerel`. Importing it defines `<puzzle-mackerel>`. */
import type { Puzzle } from '../../kit/index.js';
import { mackerel } from './rules/rules.js';
import type { MackerelEvent, MackerelMove, MackerelState } from './rules/state.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import { later } from './later.js';
import type { Layout } from './view/layout.js';
import { MACKEREL } from './view/messages.js';
import { ROOM } from './view/room.js';
import { tips } from './view/tips.js';
import { MackerelView } from './view/view.js';

export * from '../../entries/common.js';

/**
 * Weave spools of thread into rows that end exactly at the loom's edge, and cut out the pattern.
 *
 * @tagname puzzle-mackerel
 * @csspart spool - A spool, in tray order. One click weaves it.
 * @csspart bead - A bead.
 * @csspart row - A finished row, from the bottom.
 * @csspart pattern - The card with the pattern.
 */
export class PuzzleMackerel extends PuzzleElement<MackerelState, MackerelMove, MackerelEvent> {
  /** @internal */
  static override puzzle: Puzzle<MackerelState, MackerelMove, MackerelEvent, Layout> = {
    rules: mackerel,
    messages: MACKEREL,
    room: ROOM,
    view: (stage) => new MackerelView(stage),
    tips,
    later,
  };
}

register('puzzle-mackerel', PuzzleMackerel);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-mackerel': PuzzleMackerel;
  }
}
