/** Steering Marlin's piece with keys, a mouse or a finger. */
import { contains, HANDLED, inset, play, type Pointer, type Reply, type Stage } from '../../../kit/index.js';
import { extentOf, steered } from '../rules/piece.js';
import type { MarlinMove, MarlinState, Piece, Steer } from '../rules/state.js';
import { aimDrop } from './aim.js';
import { columnAt, type Layout } from './layout.js';
import type { MarlinWords } from './words.js';

/** How many squares a finger must travel down to drop the piece. */
const SWIPE = 2.5;

/** The press that is under way. One on the mat ends when its piece lands, so that it cannot drop the next one. */
type Grip = { readonly on: 'nothing' } | { readonly on: 'mat'; readonly slid: number } | { readonly on: 'ruler' };

const NO_GRIP: Grip = { on: 'nothing' };

/** The piece slid as far toward a column as there is room, and the slides that take it there. */
function slidTo(
  { board }: MarlinState,
  from: Piece | null,
  column: number | undefined,
): { piece: Piece | null; slides: Steer[] } {
  const slides: Steer[] = [];
  let piece = from;
  if (!piece || column === undefined) return { piece, slides };
  const { left, width } = extentOf(piece);
  const steps = Math.round(column - width / 2) - left;
  const slide: Steer = { type: 'slide', by: steps < 0 ? -1 : 1 };
  for (let after; slides.length < Math.abs(steps) && (after = steered(board, piece, slide)); piece = after)
    slides.push(slide);
  return { piece, slides };
}

export class Steering {
  readonly #stage: Stage<MarlinState, MarlinMove>;
  readonly #words: MarlinWords;
  /** Where the mouse is over the mat, in squares from its left edge. */
  #mouse?: number;
  #grip = NO_GRIP;
  #engaged = false;
  /** The last slide or turn had no room. */
  #stopped = false;

  constructor(stage: Stage<MarlinState, MarlinMove>, words: MarlinWords) {
    this.#stage = stage;
    this.#words = words;
  }

  /** The player has made a move, so the wheel and the right button are theirs, and no longer the page's. */
  get engaged(): boolean {
    return this.#engaged;
  }

  get holding(): boolean {
    const { state, ticking } = this.#stage;
    return state.mode === 'drop' && !!state.piece && (ticking || (this.#engaged && this.#aimed !== undefined));
  }

  /**
   * The piece under the mouse. While the clock runs it really is there. At other times a mouse may only be passing,
   * so the piece is just shown there, and slides when the player clicks.
   */
  get piece(): Piece | null {
    const { state } = this.#stage;
    return slidTo(state, state.piece, this.#aimed).piece;
  }

  get #aimed(): number | undefined {
    const { device, pointed, state } = this.#stage;
    return device === 'mouse' && state.mode === 'drop' && pointed?.startsWith('column') ? this.#mouse : undefined;
  }

  moved(entered: boolean): void {
    this.#engaged = true;
    this.#stopped = false;
    if (entered) this.#grip = NO_GRIP;
  }

  reset(): void {
    this.#grip = NO_GRIP;
    this.#engaged = false;
    this.#stopped = false;
  }

  /** Slides toward a column. With none, that is the one under the mouse, which a piece that enters or falls goes to. */
  send(column: number | undefined = this.#aimed): Reply<MarlinMove> {
    const { state } = this.#stage;
    return play(...slidTo(state, state.piece, column).slides);
  }

  /** A key or a button. A held one that has run into a wall is refused aloud only once. */
  nudge(move: Steer): Reply<MarlinMove> {
    const { board, piece } = this.#stage.state;
    const stopped = !!piece && !steered(board, piece, move);
    const again = stopped && this.#stopped && move.type === 'slide';
    this.#stopped = stopped;
    return again ? undefined : play(move);
  }

  turn(by: -1 | 1): Reply<MarlinMove> {
    const { state } = this.#stage;
    const turn: Steer = { type: 'turn', by };
    const { piece, slides } = slidTo(state, state.piece, this.#aimed);
    const turned = piece && steered(state.board, piece, turn);
    return play(...slides, turn, ...slidTo(state, turned ?? null, this.#aimed).slides);
  }

  /** A drop that would leave no room for the next piece asks first. With no piece falling, this brings the next one in. */
  drop(column?: number): Reply<MarlinMove> {
    const { state } = this.#stage;
    if (!state.piece && state.next) return play({ type: 'wait', ms: 0 });
    const { piece, slides } = slidTo(state, state.piece, column);
    const moves: MarlinMove[] = [...slides, { type: 'drop' }];
    if (!piece || !aimDrop(state, piece).overflows) return { moves };
    return { moves, ask: { text: this.#words.overflow(), yes: this.#words.t('drop') } };
  }

  pointer(pointer: Pointer, layout: Layout): Reply<MarlinMove> {
    const { gesture, touch, button } = pointer;
    if (gesture === 'press') {
      // The ruler is low, so a press a little under it counts too.
      const onRuler = contains(inset(layout.ruler, 0, -8), pointer);
      this.#grip = onRuler ? { on: 'ruler' } : NO_GRIP;
      if (contains(layout.bed, pointer)) this.#grip = { on: 'mat', slid: 0 };
      if (this.#grip !== NO_GRIP) this.#stage.focus('table');
    }
    const grip = this.#grip;
    if (gesture !== 'press' && gesture !== 'drag') this.#grip = NO_GRIP;
    if (gesture === 'cancel' || gesture === 'leave') return undefined;
    if (grip.on === 'ruler') return gesture === 'press' ? HANDLED : this.send(columnAt(layout, pointer));
    if (touch) return grip.on === 'mat' ? this.#touch(pointer, layout, grip.slid) : undefined;

    const before = this.piece?.[0].x;
    this.#mouse = contains(layout.bed, pointer) ? columnAt(layout, pointer) : undefined;
    if (gesture === 'hover' || gesture === 'drag') {
      if (this.#stage.ticking) return this.send(this.#mouse);
      return before === this.piece?.[0].x ? undefined : HANDLED;
    }
    if (grip.on !== 'mat') return undefined;
    if (gesture === 'press') return button === 'right' ? this.turn(1) : HANDLED;
    return button === 'main' && this.#mouse !== undefined ? this.drop(this.#mouse) : HANDLED;
  }

  #touch({ gesture, from, x, y }: Pointer, { cell }: Layout, slid: number): Reply<MarlinMove> {
    const { piece } = this.#stage.state;
    if (!from || !piece) return undefined;
    const across = (x - from.x) / cell;
    const down = (y - from.y) / cell;
    const upright = Math.abs(down) > 2 * Math.abs(across);
    if (gesture === 'tap') return this.turn(1);
    if (gesture === 'drop') return upright && down > SWIPE ? this.drop() : HANDLED;
    if (gesture !== 'drag' || (upright && !slid)) return undefined;
    const { left, width } = extentOf(piece);
    this.#grip = { on: 'mat', slid: Math.round(across) };
    return this.send(left + width / 2 + Math.round(across) - slid);
  }
}
