/** Mako's view. Picking, turning and aiming are `HandView`'s. */
import type { Cell } from '../../core/grid.js';
import { normalize, pointsRight, triangles } from '../../core/lattice.js';
import { letterAt } from '../../core/mako/blade.js';
import { shiftTime } from '../../core/mako/levels.js';
import { previewShift, previewStrike, refuseStrike } from '../../core/mako/preview.js';
import type { MakoEvent, MakoMove, MakoState } from '../../core/mako/state.js';
import { cellsOfTool, layoutOfTool } from '../../core/mako/tools.js';
import { box } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { GAIN } from '../../kit/paint/inks.js';
import type { Shape } from '../../kit/hand/hand.js';
import { HandView, type Laid } from '../../kit/hand/hand-view.js';
import type { Control, Gauge, Hint, Label, Pointer } from '../../kit/view.js';
import { animate } from './animate.js';
import { CYCLE, draw, type Moving } from './draw.js';
import { arrange, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { MakoWords, seconds } from './words.js';

/** With this many seconds left, the clock turns urgent, and a screen reader is told once. */
const HURRY = 10;

export class MakoView extends HandView<MakoState, MakoMove, MakoEvent, Layout, Key> {
  readonly #words = new MakoWords(this.table);
  #moving: Moving = {};

  protected arrange(width: number, height: number): Layout {
    return arrange(width, height);
  }

  paint(brush: Brush): void {
    const { state, hand: held } = this;
    const hinted = this.hinted();
    const shown = held ?? hinted;
    const preview = shown && !this.fault(shown) ? previewStrike(state, shown.slot, shown.cells) : undefined;
    draw(brush, this.layout, { state, timed: !this.table.untimed, held, hinted, preview, moving: this.#moving });
  }

  labels(): Label[] {
    const { plateLines, legendRows, slots } = this.layout;
    const { points, perfect } = previewShift(this.state);
    const [title, worth, time] = plateLines;
    const color = '#fff3dc';
    const tools = this.state.slots.flatMap((tool, slot) => {
      const { x, y, w } = slots[slot];
      return tool.kind === 'hammer'
        ? []
        : [{ text: this.#words.tool(tool), box: box(x, y + 3, w, 16), size: 13, echo: true }];
    });
    return [
      { text: this.t('next-shift'), box: title, size: Math.min(16, 9 + title.w / 28), color },
      {
        text: this.t('signed', { signed: points }),
        box: worth,
        size: worth.h * 0.85,
        color: points < 0 ? '#ffb3a3' : perfect ? GAIN : '#ffe58a',
      },
      { text: this.table.untimed ? '' : this.#time(), box: time, size: Math.min(18, time.h), color, echo: true },
      ...legendRows.map(({ text }, i) => ({ text: this.#words.worth(CYCLE[i]), box: text, size: 14, echo: true })),
      ...tools,
    ];
  }

  override controls(): Control[] {
    const all = super.controls();
    const shift = { id: 'shift', label: this.t('shift-now'), press: () => this.#shift() };
    return [...all.slice(0, -1), shift, ...all.slice(-1)];
  }

  gauges(): Gauge[] {
    const { shifted, options, chain, timeLeft, difficulty } = this.state;
    const shift = {
      label: this.t('shift'),
      value: this.t('out-of', { count: Math.min(shifted + 1, options.shifts), total: options.shifts }),
    };
    const streak = { label: this.t('chain'), value: this.t('number', { number: chain }) };
    if (this.table.untimed) return [streak, { ...shift, fill: shifted / options.shifts }];
    const urgent = seconds(timeLeft) <= HURRY;
    return [shift, { label: this.t('time'), value: this.#time(), fill: timeLeft / shiftTime(difficulty), urgent }];
  }

  prompt(): string {
    if (this.hand) return this.t(this.table.device === 'mouse' ? 'prompt-aim' : 'prompt-aim-button');
    return this.t(previewShift(this.state).perfect ? 'prompt-shift' : 'prompt-pick');
  }

  override targets(): string[] {
    return this.table.hint?.moves[0]?.type === 'shift' ? ['shift'] : super.targets();
  }

  explain(_hint: Hint<MakoState, MakoMove>): string {
    const laid = this.hinted();
    if (!laid) return this.t('why-shift', { signed: previewShift(this.state).points });
    const after = { ...this.state, ...previewStrike(this.state, laid.slot, laid.cells) };
    const gains = after.points + previewShift(after).points > previewShift(this.state).points;
    return this.t(gains || this.state.slots[laid.slot].kind === 'tongs' ? 'why-strike' : 'why-prepare', {
      number: laid.slot + 1,
      outcome: this.outcome(laid),
    });
  }

  describe(): string {
    return this.#words.position();
  }

  react(_move: MakoMove, events: readonly MakoEvent[], before: MakoState): string {
    const { state } = this;
    const words = this.#words;
    const hurry = seconds(before.timeLeft) > HURRY && seconds(state.timeLeft) <= HURRY;
    if (!events.length) return hurry ? this.t('seconds-left', { count: HURRY }) : '';
    // A tool stays in hand through a shift, unless its slot has changed.
    if (
      events.some((event) => (event.type === 'deal' || event.type === 'disable') && event.slot === this.hand?.slot) ||
      state.over
    ) {
      this.hand = undefined;
    }
    this.#moving = animate(this.table, this.layout, events);
    return words.sentences(...events.map((event) => words.event(event)), !state.over && words.shift());
  }

  override reset(): void {
    super.reset();
    this.#moving = {};
  }

  override key(key: string): boolean {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[key] as -1 | 1 | undefined;
    if (key === ' ') this.#shift();
    else if (turn && this.hand && this.pointerSteers) this.wheel(turn);
    else return super.key(key);
    return true;
  }

  override pointer(pointer: Pointer): void {
    if (pointer.button === 1 && pointer.phase === 'up' && !pointer.dragged) this.#shift();
    else super.pointer(pointer);
  }

  protected shapeIn(slot: number): Shape {
    const tool = this.state.slots[slot];
    const cells = cellsOfTool(tool);
    return { cells, layout: layoutOfTool(tool), yields: cells.length === 1 || tool.kind === 'bellows' };
  }

  protected slotFault(slot: number): string | undefined {
    return slot === this.state.disabled ? this.t('slot-disabled') : undefined;
  }

  protected fault({ slot, cells }: Laid): string | undefined {
    const code = refuseStrike(this.state, slot, cells);
    return code && this.t(code);
  }

  protected outcome({ slot, cells }: Laid): string {
    return this.#words.outcome(this.state.slots[slot], previewStrike(this.state, slot, cells));
  }

  protected commit({ slot, cells }: Laid): void {
    this.table.play({ type: 'strike', slot, cells });
  }

  protected hinted(): Laid | undefined {
    const move = this.table.hint?.moves[0];
    return move?.type === 'strike' ? move : undefined;
  }

  protected slotName(slot: number): string {
    const tool = this.state.slots[slot];
    return `${this.#words.tool(tool)}. ${this.covering(normalize(triangles, cellsOfTool(tool)))}`;
  }

  protected cellName(cell: Cell): string {
    const worth = this.#words.worth(letterAt(this.state.blade, cell));
    // Which column a cell joins is plain to the eye, but not to a screen reader.
    const column = cell[0] + (pointsRight(cell) ? 0 : 2);
    return this.table.device === 'keys' && column > 0 && column < 5
      ? `${worth}, ${this.t('joins', { column })}`
      : worth;
  }

  protected names(): { slots: string; field: string; commit: string } {
    return { slots: this.t('hammers'), field: this.t('blade'), commit: this.t('strike') };
  }

  #time(): string {
    const { hold, timeLeft } = this.state;
    return this.t(hold ? 'held' : 'seconds', { count: seconds(hold || timeLeft) });
  }

  #shift(): void {
    this.table.play({ type: 'shift' });
  }
}
