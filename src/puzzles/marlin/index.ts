/** `shoal-puzzles/marlin`. Importing it defines `<puzzle-marlin>`. */
import { css } from 'lit';
import { marlinBot } from '../../bots/marlin.js';
import { marlin } from '../../core/marlin/rules.js';
import type { MarlinEvent, MarlinMove, MarlinState } from '../../core/marlin/state.js';
import type { Puzzle } from '../../kit/puzzle.js';
import { PuzzleElement } from '../../element/puzzle-element.js';
import { register } from '../../element/register.js';
import { type Given, shop } from '../../element/settings-element.js';
import type { Layout } from './layout.js';
import { MARLIN } from './messages.js';
import { endsAction, help, lesson, tips } from './teaching.js';
import { MarlinView } from './view.js';

export * from '../common.js';

/**
 * Steer falling scraps of cloth into rectangles of one color, to fill an order from a limited supply.
 *
 * @tagname puzzle-marlin
 * @csspart column - A column of the table, while a piece is being steered.
 * @csspart square - A square of the table, in tool mode.
 * @csspart tool - One of the three slots of the toolbox.
 * @csspart recycle - The recycle button.
 */
export class PuzzleMarlin extends PuzzleElement<MarlinState, MarlinMove, MarlinEvent> {
  /** @internal */
  static override puzzle: Puzzle<MarlinState, MarlinMove, MarlinEvent, Layout> = {
    rules: marlin,
    bot: marlinBot,
    messages: MARLIN,
    view: (table) => new MarlinView(table),
    lesson,
    help,
    tips,
    endsAction,
    due: ({ mode, piece, next, due }) => (mode === 'drop' && (piece ?? next) ? due : undefined),
  };

  /** A sideways drag always slides the piece. Until the clock runs, an upright one still scrolls the page. */
  static override styles = [
    ...PuzzleElement.styles,
    css`
      [part='column'] {
        touch-action: pan-y pinch-zoom;
      }
    `,
  ];

  /**
   * `card`: a combo multiplies its size's line, and a leftover square costs 2. `flat`: combos add 10, 25 or 50, and a
   * leftover square costs 5.
   * @attr scoring
   * @default card
   */
  get scoring(): 'card' | 'flat' {
    return this[shop].settings.values.scoring as 'card' | 'flat';
  }
  set scoring(value: Given<'card' | 'flat'>) {
    this.setSetting('scoring', value);
  }
}

register('puzzle-marlin', PuzzleMarlin);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-marlin': PuzzleMarlin;
  }
}
