/** The base of the phrasebook of a puzzle with a shape in hand. */
import { boundsOf, type Cell } from '../../core/grid.js';
import type { Cells } from '../../core/lattice.js';
import { range } from '../../core/lists.js';
import type { GameState } from '../../core/rules.js';
import { Words } from '../text/words.js';
import type { Laid } from './held-shape.js';

/** What a `HandView` calls its parts, for a screen reader. */
export interface HandNames {
  /** The group of slots, the field, and the button that commits. */
  readonly slots: string;
  readonly field: string;
  readonly commit: string;
  /** The prompt once a tap has aimed the shape: a second tap on that cell commits. */
  readonly tapAgain: string;
}

/** The `Words` of a puzzle whose view is a `HandView`. */
export abstract class HandWords<S extends GameState, Key extends string> extends Words<S, Key> {
  abstract names(): HandNames;
  /** The name of what is in a slot. */
  abstract slot(slot: number): string;
  /** The name of what is in a cell. */
  abstract cell(cell: Cell): string;
  /** What a legal use of a shape would do and score. */
  abstract outcome(laid: Laid): string;

  /** The cells of a shape, row by row from the bottom. */
  covering(cells: Cells): string {
    const { bottom, height } = boundsOf(cells);
    const rows = range(height).map((i) => {
      const columns = cells.flatMap(([x, y]) => (y === bottom + i ? [x + 1] : [])).sort();
      return this.t('covers-row', { row: bottom + i + 1, columns: columns.join(' ') });
    });
    return this.t('covers', { rows: this.list(...rows) });
  }

  /** A cell's place, and what is in it. */
  placed(cell: Cell): string {
    return this.named(this.t('place', { column: cell[0] + 1, row: cell[1] + 1 }), this.cell(cell));
  }
}
