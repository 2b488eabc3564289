/**
 * Reads the pointer for a shape in hand. A mouse aims by moving, and commits with a click. A finger strokes the cells that
 * it means and taps the shape, or taps one cell twice. Either can also carry a shape out of its slot.
 */
import { type Cell, sameCell } from '../../core/grid.js';
import type { Cells } from '../../core/lattice.js';
import { best } from '../../core/lists.js';
import type { Pointer } from '../input.js';
import { contains, inset, type Point } from '../paint/box.js';
import type { HandLayout } from './layout.js';

/** How far above a finger the lower edge of a carried shape is held, in pixels. */
const CLEARANCE = 34;
/** A finger that has moved less than this share of a cell's side has only slipped. */
const SLIP = 0.35;
/** A tap that follows another within this many milliseconds was made before its result could be seen. */
const DOUBLE_TAP = 300;
/** A finger that stays down for longer than this many milliseconds is looking, and not tapping. */
const LONGEST_TAP = 450;
/** The most points of a stroke that are kept, which is several seconds of it. */
const LONGEST_STROKE = 400;

/** What the player means. `final` is true once the pointer has come up. */
export type Intent =
  | { readonly to: 'pick'; readonly slot: number }
  | { readonly to: 'aim'; readonly at: Point; readonly final: boolean }
  | { readonly to: 'snap'; readonly path: readonly Point[]; readonly final: boolean }
  /** With `at`, the shape is aimed there first. */
  | { readonly to: 'commit'; readonly at?: Point }
  /** `wait` uses the input up, `remind` answers a tap with nothing in hand, and `withdraw` is a mouse that has left the field. */
  | { readonly to: 'flip' | 'wait' | 'remind' | 'withdraw' };

type State =
  { readonly is: 'idle' } | { readonly is: 'carrying' } | { readonly is: 'stroking'; readonly path: readonly Point[] };

const IDLE: State = { is: 'idle' };
const WAIT: Intent = { to: 'wait' };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const onField = ({ field, grid }: HandLayout, point: Point): boolean => contains(inset(field, -grid.unit / 8), point);

const cellAt = ({ grid, cells }: HandLayout, point: Point): Cell =>
  best(cells, (cell) => -distance(grid.center([cell]), point)) ?? cells[0];

export class Gestures {
  #state = IDLE;
  #pressedAt?: number;
  /** The tap that put the shape where it is, if a tap did. */
  #aimingTap?: { readonly cell: Cell; readonly time: number };

  /** The path of the finger, while it strokes. */
  get trail(): readonly Point[] {
    return this.#state.is === 'stroking' ? this.#state.path : [];
  }

  /** Whether a tap put the shape in its place. Only that cell then confirms, since a tap beside it is a nudge. */
  get tapped(): boolean {
    return !!this.#aimingTap;
  }

  reset(): void {
    this.#state = IDLE;
  }

  /** `held` is where the shape in hand lies, and `placed` is whether a finger has put it there. */
  read(pointer: Pointer, layout: HandLayout, held: Cells | undefined, placed: boolean): Intent | undefined {
    const { gesture, button, touch, from } = pointer;
    const state = this.#state;
    if (gesture !== 'drag') this.reset();
    if (gesture === 'press') this.#pressedAt = performance.now();
    if (gesture === 'leave' || (gesture === 'hover' && !onField(layout, pointer))) return { to: 'withdraw' };
    if (gesture === 'cancel') return state.is === 'idle' ? undefined : WAIT;
    if (button !== 'main') return held && button === 'right' && gesture === 'press' ? { to: 'flip' } : undefined;
    if (gesture === 'press' && touch) return undefined;
    if (state.is === 'carrying') return held ? this.#carry(pointer, layout, held) : WAIT;

    const slot = from ? layout.slots.findIndex((place) => contains(place, from)) : -1;
    if (slot >= 0) {
      // Until it has left the slot, a drag may be a tap that slipped.
      if (gesture !== 'drag' || contains(layout.slots[slot], pointer)) return undefined;
      this.#state = { is: 'carrying' };
      return { to: 'pick', slot };
    }
    if (!onField(layout, touch && from ? from : pointer)) return undefined;
    if (!held) return gesture === 'tap' || gesture === 'drop' ? { to: 'remind' } : undefined;
    if (!touch || !from) return this.#steer(pointer);

    const point = { x: pointer.x, y: pointer.y };
    if (state.is === 'idle' && distance(from, point) < layout.grid.unit * SLIP) {
      // A finger that slid, however little, meant to move the shape and not to use it.
      if (gesture === 'drag' || (gesture === 'drop' && placed)) return WAIT;
      return this.#tap(from, cellAt(layout, from), placed ? held : undefined);
    }
    this.#aimingTap = undefined;
    const path = [...(state.is === 'stroking' ? state.path : [from]), point].slice(-LONGEST_STROKE);
    if (gesture === 'drag') this.#state = { is: 'stroking', path };
    return { to: 'snap', path, final: gesture !== 'drag' };
  }

  #steer(at: Pointer): Intent {
    return at.gesture === 'tap' || at.gesture === 'drop' ? { to: 'commit', at } : { to: 'aim', at, final: false };
  }

  #carry(pointer: Pointer, layout: HandLayout, held: Cells): Intent {
    if (!pointer.touch) return onField(layout, pointer) ? this.#steer(pointer) : { to: 'withdraw' };
    this.#aimingTap = undefined;
    const at = { x: pointer.x, y: pointer.y - CLEARANCE - layout.grid.bounds(held).h / 2 };
    return { to: 'aim', at, final: pointer.gesture === 'drop' };
  }

  /** `placed` is where a finger has put the shape, if one has. */
  #tap(at: Point, cell: Cell, placed: Cells | undefined): Intent {
    const time = performance.now();
    const aiming = this.#aimingTap;
    const confirming = placed && (aiming ? [aiming.cell] : placed);
    if (!confirming?.some((each) => sameCell(each, cell))) {
      this.#aimingTap = { cell, time };
      return { to: 'aim', at, final: true };
    }
    const hasty = aiming && time - aiming.time < DOUBLE_TAP;
    const lingering = time - (this.#pressedAt ?? time) > LONGEST_TAP;
    return hasty || lingering ? WAIT : { to: 'commit' };
  }
}
