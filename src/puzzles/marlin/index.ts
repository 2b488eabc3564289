/** `shoal-puzzles/marlin`. Importing it defines `<puzzle-marlin>`. */
import type { Puzzle } from '../../kit/index.js';
import type { MarlinEvent, MarlinMove, MarlinState, Scoring } from './rules/state.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import type { Given } from '../../element/settings/settings-element.js';
import { later } from './later.js';
import type { Layout } from './view/layout.js';
import { MARLIN } from './view/messages.js';
import { playbook } from './view/playbook.js';
import { ROOM } from './view/room.js';
import { MarlinView } from './view/view.js';

export * from '../../entries/common.js';

/**
 * Steer falling scraps of cloth into rectangles of one color, to fill an order from a limited supply.
 *
 * @tagname puzzle-marlin
 * @csspart column - A column of the table, while a piece is being steered.
 * @csspart square - A square of the table, in tool mode.
 * @csspart tool - A tool that is held.
 * @csspart recycle - The recycle button.
 */
export class PuzzleMarlin extends PuzzleElement<MarlinState, MarlinMove, MarlinEvent> {
  /** @internal */
  static override puzzle: Puzzle<MarlinState, MarlinMove, MarlinEvent, Layout> = {
    ...playbook,
    messages: MARLIN,
    room: ROOM,
    view: (stage) => new MarlinView(stage),
    later,
  };

  /**
   * `card`: a size pays once its order is filled, a combo multiplies that, and a leftover square costs 2. `flat`: combos add
   * 10, 25 or 50, and a leftover costs 5. `piecework`: each rectangle pays its squares at once, and a leftover costs 1.
   * @attr scoring
   * @default card
   */
  get scoring(): 'card' | 'flat' | 'piecework' {
    return this.getSetting('scoring') as Scoring;
  }
  set scoring(value: Given<'card' | 'flat' | 'piecework'>) {
    this.setSetting('scoring', value);
  }
}

register('puzzle-marlin', PuzzleMarlin);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-marlin': PuzzleMarlin;
  }
}
