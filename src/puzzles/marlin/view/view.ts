/** Marlin's view: its twins, buttons and keys, and what is shown of the piece or the tool in hand. */
import { type Hint, isClosed, range, sum } from '../../../core/index.js';
import {
  type Action,
  ARROWS,
  type Brush,
  CHECK,
  contains,
  DOWN,
  type Gauge,
  HANDLED,
  type Label,
  LEFT,
  memoizeLast,
  play,
  type Pointer,
  type Reply,
  RIGHT,
  TURN,
  TURN_BACK,
  type Twin,
  type TwinGroup,
  UP,
  View,
} from '../../../kit/index.js';
import { progressOf } from '../rules/card.js';
import { FORCED_COST, HEIGHT, WIDTH } from '../rules/levels.js';
import { entering, fits } from '../rules/piece.js';
import { previewRecycle } from '../rules/preview.js';
import type { Counts, MarlinEvent, MarlinMove, MarlinState } from '../rules/state.js';
import { type Aim, aimDrop, aimHint } from './aim.js';
import { animate, type Moving } from './animate.js';
import { drawMat } from './draw.js';
import { gapsOn } from './gaps.js';
import { nextPress, rulerMark } from './guide.js';
import { arrange, cellBox, type Layout, LEAST_TARGET } from './layout.js';
import type { Key } from './messages.js';
import { DROP, TOOLBOX } from './notions.js';
import { drawOrder, orderLabels } from './order-cards.js';
import { drawPanels, panelLabels } from './panels.js';
import { drawQuilt } from './quilt.js';
import { paintRoom } from './room.js';
import { Steering } from './steering.js';
import { cellId, CELLS, Toolbox } from './toolbox.js';
import { MarlinWords } from './words.js';

const SLOT_KEYS = ['z', 'x', 'c'];

export class MarlinView extends View<MarlinState, MarlinMove, MarlinEvent, Layout, Key> {
  readonly #words = new MarlinWords(this.stage);
  readonly #steering = new Steering(this.stage, this.#words);
  readonly #toolbox = new Toolbox(this.stage, this.#words);
  readonly #gaps = memoizeLast(gapsOn);
  #moving: Moving = {};

  protected arrange(width: number, height: number): Layout {
    return arrange(width, height, this.state);
  }

  override key(key: string): Reply<MarlinMove> {
    const words = this.#words;
    if (key === ' ' || key === 'Enter') return this.#act();
    if (ARROWS[key]) return this.#arrow(key);
    if (key === 't' || key === 'Shift') return this.#toggleMode();
    if (key === 'Escape' && this.state.mode === 'tool') return this.#toolbox.unthread() ?? this.#toggleMode();
    if (SLOT_KEYS.includes(key)) return this.#toolbox.pick(SLOT_KEYS.indexOf(key));
    if (key === 'e') return this.#recycle();
    if (key === 'f') return this.#finish();
    if (key === 'i') return this.#say(`${words.piece()} ${words.next()}`);
    if (key === 'l') return this.#say(words.landing());
    if (key === 'o') return this.#say(words.order());
    return /^[1-8]$/.test(key) ? this.#say(words.column(Number(key) - 1)) : undefined;
  }

  override pointer(pointer: Pointer): Reply<MarlinMove> {
    if (this.state.mode === 'drop') return this.#steering.pointer(pointer, this.layout);
    if (pointer.gesture !== 'hover') return undefined;
    return this.#toolbox.hover(CELLS.find((cell) => contains(cellBox(this.layout, ...cell), pointer)));
  }

  override wheel(by: -1 | 1): Reply<MarlinMove> {
    return this.#steering.turn(by);
  }

  override follow(): Reply<MarlinMove> {
    return this.#steering.send();
  }

  override moved(move: MarlinMove, events: readonly MarlinEvent[], before: MarlinState, more: boolean): string {
    const words = this.#words;
    const { state, stage } = this;
    if (move.type === 'wait' && !events.length) return '';
    // In a closed game the tools move up as the queue gets shorter.
    if (isClosed(state)) this.resize(this.layout.board.w, this.layout.board.h);

    this.#moving = animate(stage, this.layout, events, before, this.#moving);
    this.#steering.moved(events.some(({ type }) => type === 'entered'));
    if (move.type === 'slide' || move.type === 'turn') {
      if (!more) stage.sound('slide', move.type === 'turn' ? 3 : 0);
      return more ? '' : words.landing();
    }
    // Of a long wait, only the end is news.
    const news = events.slice(-20).map((event) => words.event(event));
    if (move.type === 'wait' && !news.some(Boolean)) return '';
    // The tool that was picked to enter tool mode stays in hand.
    const tooling = move.type === 'mode' && move.mode === 'tool';
    if (!tooling) this.#toolbox.reset();
    if ((move.type === 'mode' || move.type === 'recycle') && stage.live) this.#focusMat();
    const made = events.some(({ type }) => type === 'cleared');
    const now = state.mode === 'drop' && state.piece ? words.landing() : this.prompt();
    return words.sentences(tooling && this.t('did-tools'), ...news, made && words.order(), !state.over && now);
  }

  override reset(): void {
    this.#moving = {};

    this.#steering.reset();
    this.#toolbox.reset();
  }

  override paintStill(brush: Brush): void {
    paintRoom(brush, this.layout);
  }

  override stillKey(): string {
    return JSON.stringify(this.layout.next);
  }

  paint(brush: Brush): void {
    const { state, layout, stage } = this;
    const { held, cursor, openings } = this.#toolbox;
    const aimed = this.#aim();
    const aim = typeof aimed === 'object' ? aimed : undefined;
    const scene = {
      state,
      aim,
      openings,
      piece: this.#steering.piece,
      threaded: held?.from,
      moving: this.#moving,
      badge: aim && this.#words.badge(aim),
      hint: stage.hint && aimHint(stage.hint),
      gaps: this.#gaps(state.board),
      cursor: held && stage.live ? cursor : undefined,
    };
    drawOrder(brush, layout.cards, state.quota, this.#arrived(), aim?.cleared.map(({ size }) => size) ?? []);
    drawQuilt(brush, layout.quilt, state.quota, this.#arrived());
    drawPanels(brush, layout, scene, held);
    drawMat(brush, layout, scene);
  }

  /** Twins say all of this too, so none of it is read twice. */
  override labels(): Label[] {
    const { layout, state } = this;
    const labels = [
      ...orderLabels(layout.cards, state, this.#arrived(), this.stage.t),
      ...panelLabels(layout, state, this.#words),
    ];
    return labels.map((label) => ({ ...label, echo: true }));
  }

  twins(): TwinGroup<MarlinMove>[] {
    const { state, layout } = this;
    const words = this.#words;
    const toolbox = this.#toolbox;
    const tools = state.tools.flatMap((tool, slot) =>
      tool
        ? {
            id: `slot-${slot}`,
            part: 'tool',
            box: layout.slots[slot],
            pressed: toolbox.held?.slot === slot,
            label: this.t('slot-is', { key: SLOT_KEYS[slot].toUpperCase(), tool: words.tool(tool) }),
            press: () => toolbox.pick(slot),
          }
        : [],
    );
    const recycle = layout.recycle && {
      id: 'recycle',
      part: 'recycle',
      box: layout.recycle,
      peek: true,
      label: `${words.list(this.t('recycle'), words.recyclesLeft())}. ${words.recycle()}`,
      disabled: typeof previewRecycle(state) === 'string',
      press: () => this.#recycle(),
    };
    const notices = (['next', 'order', 'supply'] as const).flatMap((id) => {
      const box = layout[id];
      if (!box?.h) return [];
      const label = words[id]();
      const press = (): Reply<MarlinMove> => {
        if (this.stage.device !== 'keys') this.#focusMat();
        return this.#say(label);
      };
      return { id, box, label, press };
    });
    const dropping = state.mode === 'drop';
    const twins = dropping ? this.#columns() : this.#squares();
    return [
      { label: this.t('table'), twins, current: dropping ? 'table' : cellId(toolbox.place), steers: true },
      { label: this.t('tools'), twins: recycle ? [...tools, recycle] : tools },
      { label: this.t('bench'), twins: notices },
    ];
  }

  override actions(): Action<MarlinMove>[] {
    const { mode, piece, tools } = this.state;
    const tooling = mode === 'tool';
    const disabled = tooling ? !this.#toolbox.held : !piece;
    const arrow = (
      id: 'left' | 'right' | 'up' | 'down' | 'turn' | 'turn-back',
      icon: string,
      key: string,
    ): Action<MarlinMove> => ({
      id,
      icon,
      label: this.t(id),
      disabled,
      repeats: this.repeats(key),
      more: id !== 'turn' && id !== 'up',
      press: () => this.#arrow(key),
    });
    const main = this.#mainButton();
    // The board has a basket for this. The button is for a host's own controls.
    const recycleCloth = {
      id: 'recycle-cloth',
      label: this.t('recycle'),
      more: true,
      disabled: typeof previewRecycle(this.state) === 'string',
      press: () => this.#recycle(),
    };
    return [
      {
        id: 'mode',
        label: this.t(tooling ? 'back' : 'tools'),
        icon: tooling ? DROP : TOOLBOX,
        disabled: !tools.some(Boolean),
        press: () => this.#toggleMode(),
      },
      arrow('left', LEFT, 'ArrowLeft'),
      arrow('right', RIGHT, 'ArrowRight'),
      tooling ? arrow('down', DOWN, 'ArrowDown') : arrow('turn-back', TURN_BACK, 'ArrowDown'),
      tooling ? arrow('up', UP, 'ArrowUp') : arrow('turn', TURN, 'ArrowUp'),
      ...(this.layout.recycle ? [recycleCloth] : []),
      {
        id: main,
        label: this.t(main),
        icon: main === 'use' || main === 'finish' ? CHECK : DROP,
        primary: true,
        press: () => (main === 'finish' ? this.#finish() : this.#act()),
      },
    ];
  }

  override gauges(): Gauge[] {
    // A lesson's supply is no part of its position, and a closed game has none.
    if (this.stage.teaching || isClosed(this.state)) return [];
    return [{ label: this.t('cloth'), value: this.t('number', { number: sum(Object.values(this.state.supply)) }) }];
  }

  override prompt(): string {
    const { mode, piece, next, board } = this.state;
    const { ordered, filled } = progressOf(this.state);
    if (mode === 'tool') return this.#words.toolPrompt(this.#toolbox.held);
    if (!piece && next)
      return this.t(fits(board, entering(next)) ? 'prompt-waiting' : 'prompt-blocked', { signed: -FORCED_COST });
    const closed = isClosed(this.state);
    if (!piece) return this.t(closed ? 'prompt-last-tools' : 'prompt-spent');
    if (filled === ordered && !closed) return this.t('prompt-filled');
    return this.t(`prompt-${this.#steering.engaged ? this.stage.device : 'start'}`);
  }

  override preview(): string {
    const words = this.#words;
    const aim = this.#aim();
    const { mode, next } = this.state;
    if (this.stage.pointed === 'recycle') return words.recycle();
    if (aim) return typeof aim === 'string' ? this.t(aim) : words.effect(aim);
    return mode === 'drop' && !next && !isClosed(this.state) ? words.finish() : '';
  }

  override targets(): string[] {
    // In a closed game every drop counts, so none is urged.
    if (isClosed(this.state) && !this.stage.hint) return [];
    const id = nextPress(this.stage, this.#toolbox.held);
    return id ? [id] : [];
  }

  override explain(hint: Hint<MarlinState, MarlinMove>): string {
    return this.#words.hint(hint);
  }

  override describe(): string {
    return this.#words.position();
  }

  override locate(): string {
    return this.stage.hint ? this.#words.hintedLanding(this.stage.hint) : '';
  }

  override holding(): boolean {
    return this.#steering.holding;
  }

  override underWay(): boolean {
    return this.state.mode === 'tool';
  }

  override repeats(key: string): boolean {
    return !!ARROWS[key] && (this.state.mode === 'tool' || !!ARROWS[key][0]);
  }

  #aim(): Aim | Key | undefined {
    const { state } = this;
    const { piece } = this.#steering;
    if (state.mode === 'tool') return this.#toolbox.aim;
    return piece ? aimDrop(state, piece) : undefined;
  }

  #mainButton(): 'use' | 'back' | 'drop' | 'enter' | 'finish' {
    const { mode, piece, next } = this.state;
    if (mode === 'tool') return this.#toolbox.held ? 'use' : 'back';
    if (piece) return 'drop';
    return next ? 'enter' : 'finish';
  }

  /** The rectangles that the order's cards show: those made, less any that are still flying there. */
  #arrived(): Counts {
    const made = { ...this.state.made };
    for (const { size, tween } of this.#moving.flying ?? []) if (tween.t < 1) made[size] = (made[size] ?? 1) - 1;
    return made;
  }

  /** Keys steer from the mat itself. A column is for a screen reader's own cursor: pressing it sends the piece there. */
  #columns(): Twin<MarlinMove>[] {
    const words = this.#words;
    const { layout } = this;
    const columns = range(WIDTH).map((x) => ({
      id: `column-${x}`,
      part: 'column',
      box: cellBox(layout, x, 0, 1, HEIGHT),
      label: words.column(x),
      aimed: true,
      drag: 'sideways' as const,
      press: () => this.#steering.send(x + 0.5),
    }));
    const press = (): Reply<MarlinMove> => this.#say(`${words.piece()} ${words.landing()}`);
    return [
      { id: 'table', box: layout.bed, label: this.t('table-keys'), aimed: true, press },
      ...columns,
      ...rulerMark(this.stage, layout, this.#steering),
    ];
  }

  #squares(): Twin<MarlinMove>[] {
    const words = this.#words;
    const toolbox = this.#toolbox;
    const { layout } = this;
    return CELLS.map((cell) => ({
      id: cellId(cell),
      part: 'square',
      box: cellBox(layout, ...cell),
      label: words.sentences(`${words.square(...cell)}.`, String(cell) === String(toolbox.cursor) && this.preview()),
      press: () => toolbox.press(cell, layout.cell < LEAST_TARGET),
    }));
  }

  #say(text: string): Reply<MarlinMove> {
    this.stage.say(text);
    return HANDLED;
  }

  #focusMat(): void {
    if (this.state.mode === 'tool') this.#toolbox.focus();
    else this.stage.focus('table');
  }

  #arrow(key: string): Reply<MarlinMove> {
    const [dx, dy] = ARROWS[key] ?? [0, 0];
    if (this.state.mode === 'tool') return this.#toolbox.step(dx, dy);
    return this.#steering.nudge({ type: dx ? 'slide' : 'turn', by: dx + dy < 0 ? -1 : 1 });
  }

  #act(): Reply<MarlinMove> {
    return this.state.mode === 'tool' ? this.#toolbox.use() : this.#steering.drop();
  }

  #toggleMode(): Reply<MarlinMove> {
    return play({ type: 'mode', mode: this.state.mode === 'drop' ? 'tool' : 'drop' });
  }

  #recycle(): Reply<MarlinMove> {
    const recycle = previewRecycle(this.state);
    const costs = typeof recycle === 'object' && recycle.cost > 0;
    return {
      moves: [{ type: 'recycle' }],
      ask: costs ? { text: this.#words.recycle(), yes: this.t('recycle') } : undefined,
    };
  }

  /** With a piece still falling this plays a move that the rules refuse, and so say why. */
  #finish(): Reply<MarlinMove> {
    return {
      moves: [{ type: 'finish' }],
      ask: this.state.piece ? undefined : { text: this.#words.finish(), yes: this.t('finish') },
    };
  }
}
