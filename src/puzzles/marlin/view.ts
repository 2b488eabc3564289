/** Marlin's view: its twins, buttons and keys, and what is shown of the piece or the tool in hand. */
import { routeTo } from '../../bots/marlin/placements.js';
import { range } from '../../core/lists.js';
import { progressOf, scorecard, workOf } from '../../core/marlin/card.js';
import { HEIGHT, WIDTH } from '../../core/marlin/levels.js';
import { previewRecycle } from '../../core/marlin/preview.js';
import type { MarlinEvent, MarlinMove, MarlinState } from '../../core/marlin/state.js';
import { contains } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { ARROWS } from '../../kit/input.js';
import { CHECK, DOWN, LEFT, RIGHT, TURN, TURN_BACK, UP } from '../../kit/icons.js';
import { type Control, type Gauge, type Hint, type Label, type Pointer } from '../../kit/view.js';
import { type Twin, type TwinGroup, View } from '../../kit/view.js';
import { type Aim, aimDrop, aimHint } from './aim.js';
import { animate, isCloth, type Moving } from './animate.js';
import { drawTable } from './draw.js';
import { arrange, cellBox, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { DROP, TOOLBOX } from './notions.js';
import { drawPanels, panelLabels } from './panels.js';
import { Steering } from './steering.js';
import { cellId, CELLS, Toolbox } from './toolbox.js';
import { MarlinWords } from './words.js';

const SLOT_KEYS = ['z', 'x', 'c'];

export class MarlinView extends View<MarlinState, MarlinMove, MarlinEvent, Layout, Key> {
  readonly #words = new MarlinWords(this.table);
  readonly #steering = new Steering(this.table);
  readonly #toolbox = new Toolbox(this.table, this.#words);
  #moving: Moving = {};

  protected arrange(width: number, height: number): Layout {
    return arrange(width, height, this.state);
  }

  paint(brush: Brush): void {
    const { state, layout, table } = this;
    const { hand, cursor, openings } = this.#toolbox;
    const aim = this.#aim();
    const scene = {
      state,
      piece: this.#steering.piece,
      aim: typeof aim === 'object' ? aim : undefined,
      hint: table.hint && aimHint(table.hint),
      cursor: hand && table.live ? cursor : undefined,
      threaded: hand?.from,
      openings,
      moving: this.#moving,
    };
    drawPanels(brush, layout, scene, hand);
    drawTable(brush, layout, scene);
  }

  twins(): TwinGroup[] {
    const { state, layout, table } = this;
    const [words, toolbox] = [this.#words, this.#toolbox];
    const slots = state.tools.map((tool, slot) => ({
      id: `slot-${slot}`,
      part: 'tool',
      box: layout.slots[slot],
      label: this.t('slot-is', { key: SLOT_KEYS[slot].toUpperCase(), tool: tool ? words.tool(tool) : this.t('empty') }),
      pressed: toolbox.hand?.slot === slot,
      disabled: !tool,
      press: () => toolbox.pick(slot),
    }));
    const recycle = {
      id: 'recycle',
      part: 'recycle',
      box: layout.recycle,
      label: `${this.t('recycle')}, ${words.recyclesLeft()}. ${words.recycle()}`,
      disabled: typeof previewRecycle(state) === 'string',
      press: () => this.#recycle(),
    };
    const notices = (['next', 'order', 'supply'] as const).map((id) => {
      const label = words[id]();
      const press = (): void => {
        table.say(label);
        if (table.device !== 'keys') this.#focusTable();
      };
      return { id, box: layout[id], label, press };
    });
    const [twins, current] =
      state.mode === 'drop' ? [this.#columns(), 'table'] : [this.#squares(), cellId(toolbox.place)];
    return [
      { label: this.t('table'), twins, current, steers: true },
      { label: this.t('tools'), twins: [...slots, recycle] },
      { label: this.t('bench'), twins: notices },
    ];
  }

  labels(): Label[] {
    return panelLabels(this.layout, this.state, this.#words);
  }

  controls(): Control[] {
    const { mode, piece } = this.state;
    const tooling = mode === 'tool';
    const disabled = tooling ? !this.#toolbox.hand : !piece;
    const arrow = (id: 'left' | 'right' | 'up' | 'down' | 'turn' | 'turn-back', icon: string, key: string): Control => {
      const press = (): unknown => this.#arrow(key);
      return { id, icon, label: this.t(id), disabled, repeats: this.repeats(key), press };
    };
    const [id, icon] = tooling
      ? disabled
        ? (['back', DROP] as const)
        : (['use', CHECK] as const)
      : piece
        ? (['drop', DROP] as const)
        : (['finish', CHECK] as const);
    return [
      arrow('left', LEFT, 'ArrowLeft'),
      arrow('right', RIGHT, 'ArrowRight'),
      tooling ? arrow('down', DOWN, 'ArrowDown') : arrow('turn-back', TURN_BACK, 'ArrowDown'),
      tooling ? arrow('up', UP, 'ArrowUp') : arrow('turn', TURN, 'ArrowUp'),
      {
        id,
        label: this.t(id),
        icon: this.layout.frame.x > 150 ? icon : undefined,
        primary: true,
        press: () => (id === 'finish' ? this.#finish() : this.#act()),
      },
      { id: 'mode', label: this.t('tools'), icon: TOOLBOX, pressed: tooling, press: () => this.#toggleMode() },
    ];
  }

  gauges(): Gauge[] {
    const { ordered, filled } = progressOf(this.state);
    return [
      { label: this.t('cloth'), value: this.t('number', { number: scorecard(this.state).leftovers }) },
      {
        label: this.t('order'),
        value: this.t('out-of', { count: filled, total: ordered }),
        fill: ordered ? filled / ordered : 1,
      },
    ];
  }

  prompt(): string {
    const { mode, piece } = this.state;
    const { ordered, filled } = progressOf(this.state);
    if (mode === 'tool') return this.#words.toolPrompt(this.#toolbox.hand);
    if (!piece || filled === ordered) return this.t(piece ? 'prompt-filled' : 'prompt-spent');
    return this.t(`prompt-${this.#steering.engaged ? this.table.device : 'start'}`);
  }

  preview(): string {
    const [words, aim] = [this.#words, this.#aim()];
    if (this.table.pointed === 'recycle') return words.recycle();
    if (this.#steering.stopped) return this.t('blocked');
    if (aim) return typeof aim === 'string' ? this.t(aim) : words.effect(aim);
    return this.state.mode === 'drop' && this.table.live ? words.finish() : '';
  }

  targets(): string[] {
    const { state, table } = this;
    const last = table.hint?.moves.at(-1);
    if (last?.type === 'recycle') return ['recycle'];
    if (last?.type === 'tool') {
      const { hand } = this.#toolbox;
      if (hand?.slot !== last.slot || hand.color !== last.color) return [`slot-${last.slot}`];
      const cell = String(hand.from) === String(last.at) ? last.to : last.at;
      return [cell ? cellId(cell) : 'use'];
    }
    if (state.mode === 'tool') return ['mode'];
    if (!state.piece) return ['finish'];
    const place = table.hint && aimHint(table.hint)?.changes.filter(isCloth);
    const [move] = (place && routeTo(state.board, state.piece, place)) ?? [];
    if (!move) return ['drop'];
    return [(move.type === 'slide' ? ['left', 'right'] : ['turn-back', 'turn'])[+(move.by > 0)]];
  }

  explain(hint: Hint<MarlinState, MarlinMove>): string {
    return this.#words.hint(hint);
  }

  override locate(): string {
    return this.table.hint ? this.#words.hintedLanding(this.table.hint) : '';
  }

  describe(): string {
    return this.#words.position();
  }

  override scorecard(): [label: string, points: number][] {
    return this.#words.card();
  }

  override verdict(): string {
    const { ordered, filled } = progressOf(this.state);
    return this.t(`work-${workOf(this.state.score)}`, {
      percent: ordered ? Math.floor((100 * filled) / ordered) : 100,
    });
  }

  react(move: MarlinMove, events: readonly MarlinEvent[], before: MarlinState): string {
    const { state, table } = this;
    const words = this.#words;
    if (move.type === 'wait' && !events.length) return '';
    this.#moving = animate(table, this.layout, events, before, this.#moving);
    this.#steering.moved(events.some(({ type }) => type === 'entered'));
    if (move.type === 'slide' || move.type === 'turn') {
      table.sound('pick', move.type === 'turn' ? 2 : -5);
      return words.landing();
    }
    // Of a long wait, only the end is news.
    const news = events.slice(-20).map((event) => words.event(event));
    if (move.type === 'wait' && !news.some(Boolean)) return '';
    this.#toolbox.reset();
    if (move.type === 'mode' && table.live) this.#focusTable();
    const made = events.some(({ type }) => type === 'cleared');
    const now = state.mode === 'drop' && state.piece ? words.landing() : this.prompt();
    return words.sentences(
      move.type === 'mode' && move.mode === 'tool' && this.t('did-tools'),
      ...news,
      made && words.order(),
      !state.over && now,
    );
  }

  reset(): void {
    this.#moving = {};
    this.#steering.reset();
    this.#toolbox.reset();
  }

  override holding(): boolean {
    return this.#steering.holding;
  }

  override repeats(key: string): boolean {
    return !this.#atBench && !!ARROWS[key] && (this.state.mode === 'tool' || !!ARROWS[key][0]);
  }

  override key(key: string): boolean {
    const { table } = this;
    const words = this.#words;
    const presses = key === ' ' || key === 'Enter';
    if (this.#atBench && (presses || ARROWS[key])) return false;
    if (presses) this.#act();
    else if (ARROWS[key]) this.#arrow(key);
    else if (key === 't' || key === 'Shift') this.#toggleMode();
    else if (key === 'Escape' && this.state.mode === 'tool') return this.#toolbox.unthread() || this.#toggleMode();
    else if (SLOT_KEYS.includes(key)) this.#toolbox.pick(SLOT_KEYS.indexOf(key));
    else if (key === 'e') this.#recycle();
    else if (key === 'f') this.#finish();
    else if (key === 'i') table.say(`${words.piece()} ${words.next()}`);
    else if (key === 'l') table.say(words.landing());
    else if (key === 'o') table.say(words.order());
    else if (/^[1-8]$/.test(key)) table.say(words.column(Number(key) - 1));
    else return false;
    return true;
  }

  override pointer(pointer: Pointer): void {
    this.#steering.pointer(pointer, this.layout);
    if (this.state.mode === 'drop' || pointer.touch || pointer.phase !== 'move') return;
    this.#toolbox.cursor =
      CELLS.find((cell) => contains(cellBox(this.layout, ...cell), pointer)) ?? this.#toolbox.cursor;
  }

  override wheel(by: -1 | 1): void {
    this.#steering.turn(by);
  }

  /** The keyboard's focus is on something beside the table, which needs the arrows and Space for itself. */
  get #atBench(): boolean {
    return this.table.device === 'keys' && /^(slot|recycle|next|order|supply)/.test(this.table.pointed ?? '');
  }

  #aim(): Aim | Key | undefined {
    const { state } = this;
    const { piece } = this.#steering;
    return state.mode === 'tool' ? this.#toolbox.aim : piece ? aimDrop(state, piece) : undefined;
  }

  /** Keys steer from the table itself. A column is for a screen reader's own cursor: pressing it sends the piece there. */
  #columns(): Twin[] {
    const { layout } = this;
    const columns = range(WIDTH).map((x) => ({
      id: `column-${x}`,
      part: 'column',
      box: cellBox(layout, x, 0, 1, HEIGHT),
      label: this.#words.column(x),
      aimed: true,
      press: () => this.#steering.send(x + 0.5),
    }));
    const press = (): void => this.table.say(`${this.#words.piece()} ${this.#words.landing()}`);
    return [{ id: 'table', box: layout.bed, label: this.t('table-keys'), aimed: true, press }, ...columns];
  }

  #squares(): Twin[] {
    const { layout } = this;
    const [words, toolbox] = [this.#words, this.#toolbox];
    return CELLS.map((cell) => ({
      id: cellId(cell),
      part: 'square',
      box: cellBox(layout, ...cell),
      label: words.sentences(`${words.square(...cell)}.`, String(cell) === String(toolbox.cursor) && this.preview()),
      press: () => toolbox.press(cell, layout.cell < 24),
    }));
  }

  #focusTable(): void {
    if (this.state.mode === 'tool') this.#toolbox.focus();
    else this.table.focus('table');
  }

  #arrow(key: string): void {
    const [dx, dy] = ARROWS[key] ?? [0, 0];
    if (this.state.mode === 'tool') this.#toolbox.step(dx, dy);
    else this.#steering.nudge(dx ? { type: 'slide', by: dx < 0 ? -1 : 1 } : { type: 'turn', by: dy < 0 ? -1 : 1 });
  }

  #act(): void {
    if (this.state.mode === 'tool') this.#toolbox.use();
    else this.table.play({ type: 'drop' });
  }

  #toggleMode(): boolean {
    return this.table.play({ type: 'mode', mode: this.state.mode === 'drop' ? 'tool' : 'drop' });
  }

  #recycle(): void {
    const { table } = this;
    const recycle = previewRecycle(this.state);
    const play = (): void => {
      table.play({ type: 'recycle' });
      this.#focusTable();
    };
    if (typeof recycle === 'object' && recycle.cost) table.confirm(this.#words.recycle(), this.t('recycle'), play);
    else play();
  }

  #finish(): void {
    const play = (): void => void this.table.play({ type: 'finish' });
    if (this.state.piece) play();
    else this.table.confirm(this.#words.finish(), this.t('finish'), play);
  }
}
