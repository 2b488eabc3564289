/** Mako's view. Picking, turning and aiming are `HandView`'s. It adds the shift, the clock, and which rows are in view. */
import { boundsOf, type Cells, clamp, isClosed } from '../../../core/index.js';
import {
  type Action,
  box,
  type Brush,
  CHECK,
  contains,
  type Gauge,
  HANDLED,
  HandView,
  inView,
  type Label,
  type Laid,
  memoizeLast,
  paintBadge,
  type Play,
  play,
  type Pointer,
  type Reply,
  type Template,
} from '../../../kit/index.js';
import { shiftTime } from '../rules/levels.js';
import { previewShift, previewStrike, refuseStrike } from '../rules/preview.js';
import type { MakoEvent, MakoMove, MakoState } from '../rules/state.js';
import { cellsOfTool, placementsOfTool } from '../rules/tools.js';
import { animate } from './animate.js';
import { draw, type Moving, type Scene } from './draw.js';
import { arrange, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { CHALK, CYCLE, paintForge } from './room.js';
import { leftToCool, MakoWords } from './words.js';

/** With this many real seconds left, the clock turns urgent, and a screen reader is told once. */
const HURRY = 10;
/** A hold of more milliseconds than this, as a challenge has, leaves no time worth showing. */
const LONG_HOLD = 600_000;
/** A closed game shows the rows that a hammer can reach from below the line, and any more that are not plain steel. */
const IN_REACH = 11;
const SHIFT: Play<MakoMove> = { moves: [{ type: 'shift' }] };

export class MakoView extends HandView<MakoState, MakoMove, MakoEvent, Layout, Key> {
  protected readonly words: MakoWords = new MakoWords(this.stage);
  readonly #preview = memoizeLast(previewStrike);
  #moving: Moving = {};
  /** The lowest row that the player has asked to see. */
  #firstRow = 0;

  override key(key: string): Reply<MakoMove> {
    if (key === 's') return SHIFT;
    // With a hammer in hand, Space is as likely to mean the strike.
    if (key === ' ' && this.held) return super.key('Enter');
    if (key === ' ') return isClosed(this.state) ? undefined : SHIFT;
    const turns = this.held && this.aimedBy === 'mouse' && (key === 'ArrowLeft' || key === 'ArrowRight');
    return turns ? this.wheel(key === 'ArrowLeft' ? -1 : 1) : super.key(key);
  }

  override pointer(pointer: Pointer): Reply<MakoMove> {
    const { button, gesture, from } = pointer;
    const { strip, stripPanel, rows } = this.layout;
    if (button === 'middle') return gesture === 'tap' && !this.held ? SHIFT : undefined;
    if (!strip || !stripPanel || !from || !contains(stripPanel, from)) return super.pointer(pointer);
    if (gesture === 'press' || gesture === 'cancel') return undefined;
    // The row that is pressed in the strip comes to the middle of the view, and the tool in hand comes with it.
    const spot = strip.spot(pointer);
    this.#scrollTo(Math.round(spot[1] * 2 - 1 - (rows.last - rows.first) / 2));
    this.held = this.held?.aimed(spot).settled((cells) => inView(this.layout, cells));
    this.aimedBy = 'nothing';
    return this.held && gesture !== 'drag' ? this.hold(this.held) : HANDLED;
  }

  protected arrange(width: number, height: number): Layout {
    const { blade, slots } = this.state;
    const length = isClosed(this.state)
      ? Math.max(IN_REACH, blade.findLastIndex((row) => /[^C]/.test(row)) + 1)
      : blade.length;
    return arrange(width, height, { length, hammers: slots.length, firstRow: this.#firstRow });
  }

  override moved(move: MakoMove, events: readonly MakoEvent[], before: MakoState): string {
    const { state, words, stage } = this;
    const hurry = words.seconds(before.timeLeft) > HURRY && words.seconds(state.timeLeft) <= HURRY;
    if (!events.length) return hurry ? this.t('seconds-left', { count: HURRY }) : '';
    // A tool stays in hand through a shift, unless its slot has changed, but a finger must aim it afresh.
    const spent = events.some(
      (event) => (event.type === 'deal' || event.type === 'disable') && event.slot === this.held?.slot,
    );
    if (spent || state.over || isClosed(state)) this.putBack();
    if (this.aimedBy === 'touch') this.aimedBy = 'nothing';
    // In a closed game the rack has one place fewer after each strike.
    if (isClosed(state)) this.#scrollTo(this.#firstRow);

    // The view goes back to the point: at once for a shift, and after a strike once that has been seen.
    const rows = this.held ? 0 : this.layout.rows.first;
    if (rows && move.type !== 'strike') this.#scrollTo(0);
    this.#moving = animate(stage, this.layout, events);
    if (rows && move.type === 'strike') {
      this.#scrollTo(0);
      const tween = stage.motion.start({ ms: 260, delay: 260, area: this.layout.anvil });
      this.#moving = { ...this.#moving, glide: { rows, tween } };
    }
    return words.sentences(...events.map((event) => words.event(event)), !state.over && words.progress());
  }

  override reset(): void {
    super.reset();
    this.#moving = {};
    this.#firstRow = 0;
  }

  /** All that the board shows. */
  scene(): Scene {
    const { state } = this;
    const hand = this.handScene();
    const preview = hand.previewed && this.#preview(state, hand.previewed.slot, hand.previewed.cells);
    return { ...hand, ...this.#moving, state, preview };
  }

  override paintStill(brush: Brush): void {
    paintForge(brush, this.layout);
  }

  override stillKey(): string {
    return String([this.layout.length, this.layout.slots.length]);
  }

  paint(brush: Brush): void {
    const scene = this.scene();
    const { held, previewed, preview } = scene;
    draw(brush, this.layout, scene);
    if (!held || held !== previewed || !preview) return;
    const from = leftToCool(this.state.blade);
    const to = leftToCool(preview.blade);
    const color = [brush.theme.gain, CHALK, brush.theme.loss][Math.sign(to - from) + 1];
    const text = this.t(from === to ? 'to-cool-same' : 'to-cool-change', { from, to });
    paintBadge(brush, this.layout, held.cells, text, color);
  }

  override labels(): Label[] {
    const { tally, legendRows, slots } = this.layout;
    // The card goes on telling of the scored rows until they have left.
    const { shift } = this.#moving;
    const { rows, points } = shift && shift.tween.t < 1 ? shift : previewShift(this.state);
    const left = leftToCool(rows);
    const figure = box(tally.x + 4, tally.y + tally.h * 0.1, tally.w - 8, tally.h * 0.5);
    const caption = box(figure.x, figure.y + figure.h, figure.w, tally.h * 0.32);
    const tools = this.state.slots.flatMap((tool, slot) => {
      const { x, y, w, h } = slots[slot];
      const label = { text: this.words.tool(tool), box: box(x + 4, y + h - 20, w - 8, 18), size: 13, echo: true };
      return tool.kind === 'hammer' ? [] : [label];
    });
    return [
      {
        text: left ? this.t('number', { number: left }) : this.t('signed', { signed: points }),
        box: figure,
        size: Math.min(figure.h * 0.85, figure.w * 0.5),
        color: left ? CHALK : 'gain',
      },
      { text: this.t(left ? 'to-cool' : 'perfect'), box: caption, size: clamp(tally.w / 8, 14, 18), color: CHALK },
      ...legendRows.map(({ text }, i) => ({
        text: this.words.worth(CYCLE[i]),
        box: text,
        color: CHALK,
        size: clamp(text.w / 6, 12, 16),
        echo: true,
      })),
      ...tools,
    ];
  }

  override actions(): Action<MakoMove>[] {
    const shift = {
      id: 'shift',
      label: this.t(isClosed(this.state) ? 'finish' : 'shift-now'),
      icon: CHECK,
      press: () => SHIFT,
    };
    // The shift is needed more often than a flip, and takes its place in the row.
    const all = super.actions().map((action) => (action.id === 'flip' ? { ...action, more: true } : action));
    return [...all.slice(0, -1), shift, ...all.slice(-1)];
  }

  override gauges(): Gauge[] {
    const { shifted, options, chain, timeLeft, hold, difficulty, over } = this.state;
    const shift = {
      label: this.t('shift'),
      value: this.t('out-of', { count: Math.min(shifted + 1, options.shifts), total: options.shifts }),
    };
    const streak = { label: this.t('chain'), value: this.t('number', { number: chain }) };
    // A lesson's position is no part of a sword, and a closed game has one shift, so neither counts shifts.
    if (this.stage.teaching || isClosed(this.state)) return [];
    if (this.stage.untimed || over || hold > LONG_HOLD) return [streak, { ...shift, fill: shifted / options.shifts }];
    const value = this.t(hold ? 'held' : 'seconds', { count: this.words.seconds(hold || timeLeft) });
    const urgent = this.words.seconds(timeLeft) <= HURRY;
    return [{ label: this.t('time'), value, fill: timeLeft / shiftTime(difficulty), urgent }, shift];
  }

  override prompt(): string {
    if (this.held) return this.handPrompt();
    if (leftToCool(this.state.blade)) return this.t('prompt-pick');
    return this.t(isClosed(this.state) ? 'prompt-finish' : 'prompt-shift');
  }

  override targets(): string[] {
    const { hint } = this.stage;
    const due = hint ? hint.moves[0]?.type === 'shift' : !this.held && !leftToCool(this.state.blade);
    return due ? ['shift'] : super.targets();
  }

  override explain(): string {
    const { state } = this;
    const laid = this.hinted();
    if (!laid)
      return isClosed(state)
        ? this.words.bladeWorth(state.blade)
        : this.t('why-shift', { signed: previewShift(state).points });
    const after = { ...state, ...previewStrike(state, laid.slot, laid.cells) };
    const gains = after.points + previewShift(after).points > previewShift(state).points;
    return this.t(gains || state.slots[laid.slot].kind === 'tongs' ? 'why-strike' : 'why-prepare', {
      number: laid.slot + 1,
      outcome: this.words.outcome(laid),
    });
  }

  override describe(): string {
    return this.words.position();
  }

  protected slotCount(): number {
    return this.state.slots.length;
  }

  protected templateIn(slot: number): Template {
    const tool = this.state.slots[slot];
    const cells = cellsOfTool(tool);
    return { cells, placements: placementsOfTool(tool), yields: cells.length === 1 || tool.kind === 'bellows' };
  }

  protected slotFault(slot: number): string | undefined {
    return slot === this.state.disabled ? this.t('slot-disabled') : undefined;
  }

  protected fault({ slot, cells }: Laid): string | undefined {
    const code = refuseStrike(this.state, slot, cells);
    return code && this.t(code);
  }

  protected use({ slot, cells }: Laid): Play<MakoMove> {
    return play({ type: 'strike', slot, cells });
  }

  protected hinted(): Laid | undefined {
    const move = this.stage.hint?.moves[0];
    return move?.type === 'strike' ? move : undefined;
  }

  protected material(): unknown {
    return this.state.blade;
  }

  protected override reveal(cells: Cells): void {
    const { first, last } = this.layout.rows;
    const { bottom, height } = boundsOf(cells);
    if (!inView(this.layout, cells)) this.#scrollTo(clamp(first, bottom + height - 1 - (last - first), bottom));
  }

  #scrollTo(firstRow: number): void {
    this.#firstRow = firstRow;
    this.#moving = { ...this.#moving, glide: undefined };
    this.resize(this.layout.size.w, this.layout.size.h);
  }
}
