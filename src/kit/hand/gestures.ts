/**
 * Reads the pointer for a shape in hand. A mouse aims by moving, and commits with a click. A finger strokes the cells that
 * it means, or taps a place, and then commits with a tap on the shape. Either can also carry a shape out of its slot.
 */
import { sameCell } from '../../core/grid.js';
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
/** The most points of a stroke that are kept, which is several seconds of it. */
const LONGEST_STROKE = 400;

/** What the player means. `final` is true once the pointer has come up. */
export type Intent =
  | { readonly to: 'pick'; readonly slot: number }
  | { readonly to: 'aim'; readonly at: Point; readonly final: boolean }
  | { readonly to: 'snap'; readonly path: readonly Point[]; readonly final: boolean }
  /** With `at`, the shape is aimed there first. */
  | { readonly to: 'commit'; readonly at?: Point }
  /** `wait` uses the input up, and `remind` answers a tap on the board with nothing in hand. */
  | { readonly to: 'flip' | 'wait' | 'remind' };

type State =
  { readonly is: 'idle' } | { readonly is: 'carrying' } | { readonly is: 'stroking'; readonly path: readonly Point[] };

const IDLE: State = { is: 'idle' };
const WAIT: Intent = { to: 'wait' };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const onField = ({ field, grid }: HandLayout, point: Point): boolean => contains(inset(field, -grid.unit / 8), point);

/** Whether the cell nearest to a point is one of these. */
function isOn({ grid, cells: all }: HandLayout, cells: Cells, point: Point): boolean {
  const under = best(all, (cell) => -distance(grid.center([cell]), point));
  return !!under && cells.some((cell) => sameCell(cell, under));
}

export class Gestures {
  #state = IDLE;
  #lastTap = -Infinity;

  /** The path of the finger, while it strokes. */
  get trail(): readonly Point[] {
    return this.#state.is === 'stroking' ? this.#state.path : [];
  }

  reset(): void {
    this.#state = IDLE;
  }

  /** `held` is where the shape in hand lies, and `placed` is whether the player has put it there. */
  read(pointer: Pointer, layout: HandLayout, held: Cells | undefined, placed: boolean): Intent | undefined {
    const { gesture, button, touch, from } = pointer;
    const state = this.#state;
    if (gesture !== 'drag') this.reset();
    if (gesture === 'cancel' || gesture === 'leave') return state.is === 'idle' ? undefined : WAIT;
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
      return gesture === 'drag' ? WAIT : this.#tap(from, placed && isOn(layout, held, from));
    }
    const path = [...(state.is === 'stroking' ? state.path : [from]), point].slice(-LONGEST_STROKE);
    if (gesture === 'drag') this.#state = { is: 'stroking', path };
    return { to: 'snap', path, final: gesture !== 'drag' };
  }

  #steer(at: Pointer): Intent {
    return at.gesture === 'tap' || at.gesture === 'drop' ? { to: 'commit', at } : { to: 'aim', at, final: false };
  }

  #carry(pointer: Pointer, layout: HandLayout, held: Cells): Intent {
    if (!pointer.touch) return onField(layout, pointer) ? this.#steer(pointer) : WAIT;
    const at = { x: pointer.x, y: pointer.y - CLEARANCE - layout.grid.bounds(held).h / 2 };
    return { to: 'aim', at, final: pointer.gesture === 'drop' };
  }

  #tap(at: Point, onShape: boolean): Intent {
    const now = performance.now();
    if (onShape) return now - this.#lastTap < DOUBLE_TAP ? WAIT : { to: 'commit' };
    this.#lastTap = now;
    return { to: 'aim', at, final: true };
  }
}
