/** Steering Marlin's piece with a mouse or a finger. */
import { extentOf, steered } from '../../core/marlin/piece.js';
import type { MarlinMove, MarlinState, Piece, Steer } from '../../core/marlin/state.js';
import { contains } from '../../kit/paint/box.js';
import type { Pointer, Table } from '../../kit/view.js';
import { columnAt, type Layout } from './layout.js';

/** How many squares a finger must travel down to drop the piece. */
const SWIPE = 2.5;

export class Steering {
  readonly #table: Table<MarlinState, MarlinMove>;
  /** Where the mouse is over the table, in squares from its left edge. */
  #mouse?: number;
  /** How many columns the finger that is down has slid the piece. It is gone once that piece is. */
  #drag?: { slid: number };
  /** The player has made a move, so the wheel and the right button are theirs, and no longer the page's. */
  engaged = false;
  /** The last slide or turn had no room. */
  stopped = false;

  constructor(table: Table<MarlinState, MarlinMove>) {
    this.#table = table;
  }

  get holding(): boolean {
    const { state, ticking } = this.#table;
    return state.mode === 'drop' && !!state.piece && (ticking || (this.engaged && this.#aimed !== undefined));
  }

  /**
   * The piece under the mouse. While the clock runs it really is there. At other times a mouse may only be passing,
   * so the piece is just shown there, and slides when the player clicks.
   */
  get piece(): Piece | null {
    return this.#slidTo(this.#aimed).piece;
  }

  get #aimed(): number | undefined {
    const { device, pointed, state } = this.#table;
    return device === 'mouse' && state.mode === 'drop' && pointed?.startsWith('column') ? this.#mouse : undefined;
  }

  moved(entered: boolean): void {
    this.engaged = true;
    this.stopped = false;
    if (entered) this.#drag = undefined;
    // A piece that enters or falls under a resting mouse goes to it, once the move that is being made is over.
    queueMicrotask(() => this.#table.ticking && this.send(this.#aimed));
  }

  reset(): void {
    this.#drag = undefined;
    this.engaged = this.stopped = false;
  }

  /** Slides as far toward a column as there is room, and with `then`, makes that move. */
  send(column: number | undefined, ...then: MarlinMove[]): void {
    this.#table.play(...this.#slidTo(column).slides, ...then);
  }

  /** A key or a button. A held one that has run into a wall is refused aloud only once. */
  nudge(move: Steer): void {
    const { board, piece } = this.#table.state;
    if (this.stopped && move.type === 'slide' && piece && !steered(board, piece, move)) return;
    this.stopped = !this.#table.play(move) && !!piece;
  }

  turn(by: -1 | 1): void {
    this.send(this.#aimed, { type: 'turn', by });
    this.send(this.#aimed);
  }

  pointer(pointer: Pointer, layout: Layout): void {
    const table = this.#table;
    const { phase, touch, from, button } = pointer;
    const began = !!from && contains(layout.bed, from);
    if (table.state.mode === 'tool') return void (this.#drag = undefined);
    if (phase === 'down' && began) {
      this.#drag = { slid: 0 };
      table.focus('table');
    }
    if (touch) return this.#touch(pointer, layout);
    this.#mouse = contains(layout.bed, pointer) ? columnAt(layout, pointer) : undefined;
    if (phase === 'move' && table.ticking) this.send(this.#mouse);
    else if (phase === 'down' && began && button === 2) this.turn(1);
    else if (phase === 'up' && began && !button && this.#drag && this.#mouse !== undefined)
      this.send(this.#mouse, { type: 'drop' });
  }

  #touch({ phase, from, dragged, x, y }: Pointer, { cell }: Layout): void {
    const table = this.#table;
    const [drag, { piece }] = [this.#drag, table.state];
    if (phase !== 'down' && phase !== 'move') this.#drag = undefined;
    if (!drag || !from || !piece) return;
    const [across, down] = [(x - from.x) / cell, (y - from.y) / cell];
    const swiped = down > 2 * Math.abs(across);
    if (phase === 'move' && dragged && (drag.slid || Math.abs(down) <= 2 * Math.abs(across))) {
      const { left, width } = extentOf(piece);
      const steps = Math.round(across) - drag.slid;
      drag.slid += steps;
      this.send(left + width / 2 + steps);
    } else if (phase === 'up' && !dragged) this.turn(1);
    else if (phase === 'up' && swiped && down > SWIPE) table.play({ type: 'drop' });
  }

  #slidTo(column: number | undefined): { piece: Piece | null; slides: Steer[] } {
    const { board } = this.#table.state;
    let { piece } = this.#table.state;
    const slides: Steer[] = [];
    if (!piece || column === undefined) return { piece, slides };
    const { left, width } = extentOf(piece);
    const steps = Math.round(column - width / 2) - left;
    const slide: Steer = { type: 'slide', by: steps < 0 ? -1 : 1 };
    for (let after; slides.length < Math.abs(steps) && (after = steered(board, piece, slide)); piece = after) {
      slides.push(slide);
    }
    return { piece, slides };
  }
}
