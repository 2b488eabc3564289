/**
 * The base of a view in which the player picks a shape, turns it, aims it and commits. It keeps the shape in hand, and
 * changes it as the keys, the buttons and the pointer's gestures ask.
 */
import { type Cell, cellsKey, sameCell } from '../../core/grid.js';
import { type Cells, centerOf, type Point as Spot } from '../../core/lattice.js';
import type { GameEvent, GameState, Move } from '../../core/rules.js';
import { ARROWS, HANDLED, type Play, type Pointer, type Reply } from '../input.js';
import { memoizeLast } from '../memoize.js';
import type { Action, TwinGroup } from '../overlay.js';
import type { Box } from '../paint/box.js';
import { View } from '../view.js';
import { Gestures } from './gestures.js';
import { HeldShape, type Laid, type Template, within } from './held-shape.js';
import { type HandLayout, inView } from './layout.js';
import { cellId, cellOf, cellTwins, handActions } from './overlay.js';
import type { HandScene } from './paint.js';
import { coverageOf } from './stroke.js';
import type { HandWords } from './words.js';

/** When a stroke is matched, a legal place counts for this much of a cell more than one that is not. */
const LEGAL_BONUS = 0.4;
/** Where the first shape of a game is held. */
const FIRST_SPOT: Spot = [2, 0];

/** A `View` for a game in which a shape is picked from a slot, turned, and laid on a grid, by mouse, touch or keys. */
export abstract class HandView<
  S extends GameState,
  M extends Move,
  E extends GameEvent,
  L extends HandLayout,
  Key extends string,
> extends View<S, M, E, L, Key> {
  protected abstract readonly words: HandWords<S, Key>;
  protected held?: HeldShape;
  /** What put the shape where it is. Buttons count as `keys`. While `nothing` has, it is a ghost, and cannot be used. */
  protected aimedBy: 'nothing' | 'mouse' | 'touch' | 'keys' = 'nothing';
  readonly #gestures = new Gestures();
  #lastSpot = FIRST_SPOT;
  readonly #stepTo = memoizeLast((held: HeldShape, goal: Cells) => held.stepTo(goal));
  /** The arguments after the layout are all else that the cells' names depend on. */
  readonly #cellTwins = memoizeLast((layout: L, ..._inputs: unknown[]) =>
    cellTwins(
      layout,
      (cell) => this.words.placed(cell),
      (cell) => this.#pressCell(cell),
    ),
  );

  /** How many slots hold a shape. In a closed game that is one fewer after each move. */
  protected abstract slotCount(): number;
  protected abstract templateIn(slot: number): Template;
  /** Why a slot cannot be picked, in words, if it cannot. */
  protected abstract slotFault(slot: number): string | undefined;
  /** Why a shape cannot be laid so, in words, if it cannot. */
  protected abstract fault(laid: Laid): string | undefined;
  /** The move that uses a shape which is laid legally. */
  protected abstract use(laid: Laid): Play<M>;
  /** The hint's shape, if it has one. */
  protected abstract hinted(): Laid | undefined;
  /** The part of the state that says what is in the cells. */
  protected abstract material(): unknown;
  /** Brings cells into view, in a puzzle that does not show all its rows at once. */
  protected reveal?(cells: Cells): void;

  override key(key: string): Reply<M> {
    const { pointed } = this.stage;
    const arrow = ARROWS[key];
    const cell = cellOf(pointed);
    if (this.#slots()[Number(key) - 1]) return this.#toggle(Number(key) - 1);
    if (!this.held) return arrow && cell ? this.#stepFocus(cell, this.#alongGrid(arrow)) : undefined;
    return (arrow || key === 'Enter') && pointed?.startsWith('slot') ? undefined : this.#work(key);
  }

  override wheel(by: -1 | 1): Reply<M> {
    return this.held && this.hold(this.held.turned(by));
  }

  override pointer(pointer: Pointer): Reply<M> {
    const { held, layout } = this;
    const intent = this.#gestures.read(
      pointer,
      { ...layout, slots: this.#slots() },
      held?.cells,
      this.aimedBy === 'touch',
    );
    if (!intent) return undefined;
    if (intent.to === 'withdraw') return this.#withdraw();
    if (intent.to === 'remind') return { refuse: this.prompt() };
    if (intent.to === 'pick') return held?.slot === intent.slot ? HANDLED : this.#carry(intent.slot);
    if (intent.to === 'flip') return this.#work('x');
    if (!held || intent.to === 'wait') return HANDLED;

    const shown = (cells: Cells): boolean => inView(layout, cells);
    if (intent.to === 'snap') this.held = this.#snapped(held, intent.path.map(layout.grid.spot, layout.grid));
    else if ('at' in intent && intent.at) this.held = held.aimed(layout.grid.spot(intent.at)).settled(shown);
    // Most moves of a mouse leave the shape on the same cells, and nothing need be painted for them.
    if (pointer.gesture === 'hover' && this.aimedBy === 'mouse' && this.held?.cells === held.cells) return undefined;
    this.aimedBy = pointer.touch ? 'touch' : 'mouse';
    if (intent.to === 'commit') return this.#commit();
    return 'final' in intent && intent.final && this.held ? this.hold(this.held) : HANDLED;
  }

  override reset(): void {
    this.held = undefined;
    this.aimedBy = 'nothing';
    this.#lastSpot = FIRST_SPOT;
    this.#gestures.reset();
  }

  twins(): TwinGroup<M>[] {
    const { held, layout, words } = this;
    const slots = this.#slots().map((box, slot) => ({
      id: `slot-${slot}`,
      part: 'slot',
      box,
      label: words.slot(slot),
      pressed: held?.slot === slot,
      disabled: !!this.slotFault(slot),
      drag: true,
      press: () => this.#toggle(slot),
    }));
    const cells = this.#cellTwins(layout, this.material(), this.stage.device, words.placed([0, 0]));
    const hand = held && {
      id: 'hand',
      box: layout.grid.bounds(held.cells),
      label: this.t('in-hand'),
      aimed: true,
      press: () => this.#commit(),
    };
    const names = words.names();
    return [
      { label: names.slots, twins: slots },
      { label: names.field, twins: hand ? [...cells, hand] : cells, current: hand?.id, steers: true },
    ];
  }

  override actions(): Action<M>[] {
    const disabled = !this.held;
    const commit = { id: 'commit', label: this.words.names().commit, primary: true, press: () => this.#commit() };
    return [
      ...handActions(this.stage.t, disabled, (key) => this.#work(key)),
      { ...commit, disabled: disabled || this.#awaitsAim() },
    ];
  }

  /** What to do with the shape in hand, with whatever the player used last. */
  protected handPrompt(): string {
    const { device } = this.stage;
    if (device !== 'touch') return this.t(`hand-${device}`);
    if (this.aimedBy === 'nothing') return this.t('hand-stroke');
    if (this.held && this.fault(this.held)) return this.t('hand-misfit');
    return this.aimedBy === 'touch' && !this.#gestures.tapped ? this.t('hand-confirm') : this.words.names().tapAgain;
  }

  override preview(): string {
    const cell = cellOf(this.stage.pointed);
    if (!this.held) return cell ? this.words.cell(cell) : '';
    return this.#awaitsAim() ? '' : this.#verdict(this.held);
  }

  override targets(): string[] {
    const { held } = this;
    const goal = this.hinted();
    if (!goal && !held) return [`slot-${this.#firstUsable()}`];
    if (!goal) return !held || this.#awaitsAim() || this.aimedBy === 'mouse' || this.fault(held) ? [] : ['commit'];
    if (held?.slot !== goal.slot) return [`slot-${goal.slot}`];
    const step = this.#stepTo(held, goal.cells);
    // The outline on the board shows where to aim, and what to stroke.
    if (step === 'commit') return this.#awaitsAim() || this.aimedBy === 'mouse' ? [] : [step];
    return step === 'aim' || (this.#awaitsAim() && this.stage.device === 'touch') ? [] : [step];
  }

  override locate(): string {
    const goal = this.hinted();
    return goal ? this.words.covering(goal.cells) : '';
  }

  override holding(): boolean {
    return !!this.held;
  }

  /** The shape in hand and the hint's, as they are to be painted. */
  protected handScene(): HandScene {
    const { held } = this;
    const hinted = this.hinted();
    const waiting = this.#awaitsAim();
    const shown = held && !waiting ? held : hinted;
    const previewed = shown && !this.fault(shown) ? shown : undefined;
    return { held, hinted, waiting, previewed, trail: this.#gestures.trail };
  }

  /** Empties the hand, and leaves the keyboard's focus on the slot that the shape came from. */
  protected putBack(): Reply<M> {
    if (this.held && this.stage.live) this.stage.focus(`slot-${Math.min(this.held.slot, this.slotCount() - 1)}`);
    this.held = undefined;
    return HANDLED;
  }

  /** Takes a shape in hand, and tells a screen reader where it now lies. */
  protected hold(held: HeldShape): Reply<M> {
    if (cellsKey(held.cells) !== cellsKey(this.held?.cells ?? [])) this.stage.sound('pick');
    this.held = held;
    this.reveal?.(held.cells);
    this.stage.say(`${this.#verdict(held)} ${this.words.covering(held.cells)}`);
    return HANDLED;
  }

  #slots(): readonly Box[] {
    return this.layout.slots.slice(0, this.slotCount());
  }

  #takenUp(slot: number, spot: Spot): HeldShape {
    const { grid, cells } = this.layout;
    const template = this.templateIn(slot);
    const placements = within(template.placements, cells[cells.length - 1][1] + 1);
    return new HeldShape(grid.lattice, slot, { ...template, placements }, spot);
  }

  #awaitsAim(): boolean {
    return this.aimedBy === 'nothing';
  }

  /** A mouse drags the shape along on its way to a button. Where it left the field is no aim. */
  #withdraw(): Reply<M> {
    if (this.aimedBy !== 'mouse') return undefined;
    this.aimedBy = 'nothing';
    return HANDLED;
  }

  #fitsInView(slot: number, cells: Cells): boolean {
    return inView(this.layout, cells) && !this.fault({ slot, cells });
  }

  #verdict(laid: Laid): string {
    return this.fault(laid) ?? this.words.outcome(laid);
  }

  #firstUsable(): number {
    return Math.max(
      0,
      this.#slots().findIndex((_, slot) => !this.slotFault(slot)),
    );
  }

  #work(key: string): Reply<M> {
    const { held } = this;
    if (!held) return undefined;
    if (key === 'Escape') return this.putBack();
    if (key === 'Enter') return this.#commit();
    const moved = this.#movedBy(key, held);
    if (!moved) return undefined;
    // A turn alone says nothing of where the shape is to go, unless it is the keys that steer.
    const aims = key !== 'z' && key !== 'x';
    const steered = this.aimedBy === 'nothing' && this.stage.device === 'keys';
    if (aims || steered || this.aimedBy === 'touch') this.aimedBy = 'keys';
    return this.hold(moved);
  }

  #movedBy(key: string, held: HeldShape): HeldShape | undefined {
    const arrow = ARROWS[key];
    if (arrow) return held.nudged(this.#alongGrid(arrow));
    if (key === 'z') return held.turned(1);
    if (key === 'x') return held.flipped();
    return key === 'f' ? held.advanced((cells) => this.#fitsInView(held.slot, cells)) : undefined;
  }

  #alongGrid([dx, dy]: Spot): Spot {
    return this.layout.grid.sideways ? [-dy, dx] : [dx, dy];
  }

  #stepFocus([x, y]: Cell, [dx, dy]: Spot): Reply<M> {
    const next = this.layout.cells.find((cell) => sameCell(cell, [x + dx, y + dy]));
    if (next) {
      this.reveal?.([next]);
      this.stage.focus(cellId(next));
    }
    return HANDLED;
  }

  #snapped(held: HeldShape, path: readonly Spot[]): HeldShape {
    const coverage = coverageOf(this.layout.grid.lattice, path);
    let highest = -Infinity;
    return held.snapped((cells) => {
      const value = coverage(cells);
      // The rules are asked only about places that could still win.
      if (value + LEGAL_BONUS < highest) return value;
      highest = Math.max(highest, value);
      return value + (this.fault({ slot: held.slot, cells }) ? 0 : LEGAL_BONUS);
    });
  }

  #carry(slot: number): Reply<M> {
    if (!this.slotFault(slot)) return this.#toggle(slot);
    this.#gestures.reset();
    return undefined;
  }

  #toggle(slot: number): Reply<M> {
    const refuse = this.slotFault(slot);
    const hinted = this.hinted();
    if (refuse) return { refuse };
    if (this.held?.slot === slot) return this.putBack();
    if (hinted?.slot === slot) this.reveal?.(hinted.cells);
    const { layout } = this;
    const held = this.#takenUp(slot, this.held?.spot ?? this.#lastSpot);
    const shown = (cells: Cells): boolean => inView(layout, cells);
    this.stage.focus('hand');
    if (this.held && this.aimedBy === 'mouse') return this.hold(held.settled(shown));
    // With the keys, the shape's first place is shown and spoken with its outcome, as any later one is.
    this.aimedBy = this.stage.device === 'keys' ? 'keys' : 'nothing';
    return this.hold(held.settled(shown).fitted((cells) => this.#fitsInView(slot, cells)));
  }

  /** A press on a cell only aims. With nothing in hand, it first takes up a shape that can be used. */
  #pressCell(cell: Cell): Reply<M> {
    const spot = centerOf(this.layout.grid.lattice, [cell]);
    const slot = this.#firstUsable();
    if (!this.slotCount()) return HANDLED;
    if (!this.held) this.stage.focus('hand');
    this.aimedBy = 'keys';
    return this.hold(this.held?.aimed(spot) ?? this.#takenUp(slot, spot));
  }

  /** The keys take over a shape that was never aimed. Its outcome is shown first. */
  #show(held: HeldShape): Reply<M> {
    this.aimedBy = 'keys';
    return this.hold(held);
  }

  #commit(): Reply<M> {
    const { held } = this;
    if (!held) return undefined;
    if (this.#awaitsAim()) return this.stage.device === 'keys' ? this.#show(held) : { refuse: this.handPrompt() };
    const refuse = this.fault(held);
    this.#lastSpot = held.spot;
    return refuse ? { refuse } : this.use(held);
  }
}
