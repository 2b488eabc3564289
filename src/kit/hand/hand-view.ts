/**
 * The base of a view in which the player picks a shape, turns it, flips it, aims it and commits. A mouse commits with a
 * click. A finger only aims, with the shape held clear of it, and commits with a button.
 */
import { boundsOf, type Cell, cellsKey } from '../../core/grid.js';
import { type Cells, centerOf, type Point as Spot } from '../../core/lattice.js';
import { best, range } from '../../core/lists.js';
import type { GameEvent, GameState, Move } from '../../core/rules.js';
import { around, type Box, contains, inset } from '../paint/box.js';
import { ARROWS } from '../input.js';
import { CLOSE, DOWN, FLIP, LEFT, RIGHT, TURN, UP } from '../icons.js';
import { type Control, type Pointer, type TwinGroup, View } from '../view.js';
import { Hand, type Shape } from './hand.js';
import type { Projection } from './projection.js';

export interface HandLayout {
  readonly grid: Projection;
  /** The cells that can be aimed at, and the area that they fill. */
  readonly cells: readonly Cell[];
  readonly field: Box;
  /** The distance between rows, in pixels. */
  readonly pitch: number;
  readonly slots: readonly Box[];
}

/** A shape from a slot, laid on some cells. */
export interface Laid {
  readonly slot: number;
  readonly cells: Cells;
}

/** How far above a dragging finger the shape's lower edge is held. */
const CLEARANCE = 34;
const NUDGES = [
  ['left', LEFT, 'ArrowLeft'],
  ['up', UP, 'ArrowUp'],
  ['down', DOWN, 'ArrowDown'],
  ['right', RIGHT, 'ArrowRight'],
] as const;

export abstract class HandView<
  S extends GameState,
  M extends Move,
  E extends GameEvent,
  L extends HandLayout,
  Key extends string,
> extends View<S, M, E, L, Key> {
  protected hand?: Hand;
  /** Whether the mouse, and not the keys, aimed last. */
  protected pointerSteers = false;
  #lastSpot: Spot = [2, 0];

  protected abstract shapeIn(slot: number): Shape;
  /** Why a slot cannot be picked, in words, if it cannot. */
  protected abstract slotFault(slot: number): string | undefined;
  /** Why a shape cannot be laid so, in words, if it cannot. */
  protected abstract fault(laid: Laid): string | undefined;
  /** What a legal use would do and score, in words. */
  protected abstract outcome(laid: Laid): string;
  protected abstract commit(laid: Laid): void;
  /** The hint's shape, if it has one. */
  protected abstract hinted(): Laid | undefined;
  /** The names of a slot's shape, of what is in a cell, and of the slots, the field and the act of committing. */
  protected abstract slotName(slot: number): string;
  protected abstract cellName(cell: Cell): string;
  protected abstract names(): { slots: string; field: string; commit: string };

  twins(): TwinGroup[] {
    const { hand, layout } = this;
    const { grid, pitch } = layout;
    const names = this.names();
    const slots = layout.slots.map((box, slot) => ({
      id: `slot-${slot}`,
      part: 'slot',
      box,
      label: this.slotName(slot),
      pressed: hand?.slot === slot,
      disabled: !!this.slotFault(slot),
      drag: true,
      press: () => this.#toggle(slot),
    }));
    const cells = layout.cells.map((cell) => ({
      id: `cell-${cell.join('-')}`,
      part: 'cell',
      box: around(grid.center([cell]), pitch),
      label: this.t('named', {
        name: this.t('place', { column: cell[0] + 1, row: cell[1] + 1 }),
        text: this.cellName(cell),
      }),
      aimed: true,
      press: () => this.#pressCell(cell),
    }));
    const held = hand && {
      id: 'hand',
      box: grid.bounds(hand.cells),
      label: this.t('in-hand'),
      aimed: true,
      press: () => this.#commit(),
    };
    return [
      { label: names.slots, twins: slots },
      { label: names.field, twins: held ? [...cells, held] : cells, current: held?.id, steers: true },
    ];
  }

  controls(): Control[] {
    const disabled = !this.hand;
    const arrows = NUDGES.map(([id, icon, key]) => ({
      id,
      label: this.t(id),
      icon,
      disabled,
      repeats: true,
      press: () => this.#nudge(key),
    }));
    return [
      ...(this.layout.pitch < 24 ? arrows : []),
      { id: 'turn', label: this.t('turn'), icon: TURN, disabled, press: () => this.wheel(1) },
      { id: 'flip', label: this.t('flip'), icon: FLIP, disabled, press: () => this.#hold(this.hand?.flipped()) },
      { id: 'put-back', label: this.t('put-back'), icon: CLOSE, disabled, press: () => this.#putBack() },
      { id: 'commit', label: this.names().commit, primary: true, disabled, press: () => this.#commit() },
    ];
  }

  preview(): string {
    const { hand } = this;
    const [kind, x, y] = this.table.pointed?.split('-') ?? [];
    if (hand) return this.fault(hand) ?? this.outcome(hand);
    return kind === 'cell' ? this.cellName([Number(x), Number(y)]) : '';
  }

  targets(): string[] {
    const { hand, layout } = this;
    const goal = this.hinted();
    if (!goal) return hand ? ['commit'] : [`slot-${range(layout.slots.length).find((slot) => !this.slotFault(slot))}`];
    if (hand?.slot !== goal.slot) return [`slot-${goal.slot}`];
    const step = hand.stepTo(goal.cells);
    // The outline on the board shows where to aim.
    return step === 'aim' ? [] : [step];
  }

  reset(): void {
    this.hand = undefined;
  }

  override locate(): string {
    const goal = this.hinted();
    return goal ? this.covering(goal.cells) : '';
  }

  override holding(): boolean {
    return !!this.hand;
  }

  override wheel(by: -1 | 1): void {
    this.#hold(this.hand?.turned(by));
  }

  override key(key: string): boolean {
    const steering = !!this.hand && !this.table.pointed?.startsWith('slot');
    if (this.layout.slots[Number(key) - 1]) this.#toggle(Number(key) - 1);
    else if (!this.hand) return false;
    else if (key === 'z') this.wheel(1);
    else if (key === 'x') this.#hold(this.hand.flipped());
    else if (key === 'Escape') this.#putBack();
    else if (key === 'Enter' && steering) this.#commit();
    else if (ARROWS[key] && steering) this.#nudge(key);
    else return false;
    return true;
  }

  override pointer(pointer: Pointer): void {
    const { phase, touch, dragged, from, button } = pointer;
    const { grid, field } = this.layout;
    const slot = from?.twin?.startsWith('slot') ? Number(from.twin.slice(5)) : undefined;
    if (phase === 'cancel' || phase === 'leave') return void (this.pointerSteers = false);
    if (button === 2) return phase === 'down' ? this.#hold(this.hand?.flipped()) : undefined;
    if (button) return;
    if (slot !== undefined && dragged && this.hand?.slot !== slot && !this.slotFault(slot)) this.#toggle(slot);
    const { hand } = this;
    const inside = contains(inset(field, -grid.unit / 3), pointer);
    if (!hand)
      return phase === 'up' && inside && !dragged && slot === undefined ? this.table.refuse(this.prompt()) : undefined;

    if (touch && dragged) {
      const lift = CLEARANCE + grid.bounds(hand.cells).h / 2;
      this.hand = hand.aimed(grid.spot({ x: pointer.x, y: pointer.y - lift }));
    } else if (inside && (dragged || slot === undefined) && (!touch || phase === 'up'))
      this.hand = hand.aimed(grid.spot(pointer));
    else return;
    this.pointerSteers = !touch;
    if (phase !== 'up') return;
    if (touch) this.#hold(this.hand);
    else this.#commit();
  }

  /** The cells of a shape in words, row by row from the bottom. */
  protected covering(cells: Cells): string {
    const { bottom, height } = boundsOf(cells);
    const rows = range(height).map((i) => {
      const columns = cells.flatMap(([x, y]) => (y === bottom + i ? [x + 1] : [])).sort();
      return this.t('covers-row', { row: bottom + i + 1, columns: columns.join(' ') });
    });
    return this.t('covers', { rows: rows.join(', ') });
  }

  #hold(hand: Hand | undefined): void {
    if (!hand) return;
    if (cellsKey(hand.cells) !== cellsKey(this.hand?.cells ?? [])) this.table.sound('pick');
    this.hand = hand;
    this.table.say(`${this.preview()} ${this.covering(hand.cells)}`);
  }

  #toggle(slot: number): void {
    const fault = this.slotFault(slot);
    if (fault) return this.table.refuse(fault);
    if (this.hand?.slot === slot) return this.#putBack();
    const hand = new Hand(this.layout.grid.lattice, slot, this.shapeIn(slot), this.hand?.spot ?? this.#lastSpot);
    this.#hold(this.pointerSteers ? hand : hand.settled((cells) => !this.fault({ slot, cells })));
    this.table.focus('hand');
  }

  #putBack(): void {
    this.table.focus(`slot-${this.hand?.slot}`);
    this.hand = undefined;
  }

  #pressCell(cell: Cell): void {
    const { hand } = this;
    if (hand) return this.#hold(hand.aimed(centerOf(this.layout.grid.lattice, [cell])));
    // With nothing in hand, a press takes up the first shape that can be used, and aims it here.
    this.#lastSpot = centerOf(this.layout.grid.lattice, [cell]);
    this.#toggle(best(range(this.layout.slots.length), (slot) => Number(!this.slotFault(slot))) ?? 0);
  }

  #nudge(key: string): void {
    const [dx, dy] = ARROWS[key] ?? [0, 0];
    this.pointerSteers = false;
    this.#hold(this.hand?.nudged(this.layout.grid.sideways ? [-dy, dx] : [dx, dy]));
  }

  #commit(): void {
    const { hand } = this;
    if (!hand) return;
    this.#lastSpot = hand.spot;
    this.commit(hand);
    if (!this.hand) this.table.focus(`slot-${hand.slot}`);
  }
}
