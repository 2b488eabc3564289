/** `shoal-puzzles/mackerel`. Importing it defines `<puzzle-mackerel>`. */
import { mackerel } from '../../core/mackerel/rules.js';
import type { MackerelEvent, MackerelMove, MackerelState } from '../../core/mackerel/state.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { later } from './later.js';
import type { Layout } from './layout.js';
import { MACKEREL } from './messages.js';
import { ROOM } from './room.js';
import { tips } from './tips.js';
import { MackerelView } from './view.js';

export * from '../common.js';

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
