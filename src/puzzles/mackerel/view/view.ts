/** Mackerel on screen: it joins the handling and the words to the drawing. */
import { best, type Hint, isClosed, range } from '../../../core/index.js';
import {
  type Action,
  type Brush,
  CHECK,
  EDGE,
  type Gauge,
  HANDLED,
  inset,
  type Label,
  memoizeLast,
  play,
  type Reply,
  SCISSORS,
  type TwinGroup,
  View,
} from '../../../kit/index.js';
import { inOvertime, levelOf, TRAY_SIZE } from '../rules/levels.js';
import { weaving } from '../rules/loom.js';
import type { MackerelEvent, MackerelMove, MackerelState } from '../rules/state.js';
import { animate } from './animate.js';
import { draw, type Moving } from './draw.js';
import { forecast } from './forecast.js';
import { Handling } from './handling.js';
import { arrange, type Layout, rowsBox, tagBox } from './layout.js';
import type { Key } from './messages.js';
import { paintRoom } from './room.js';
import { threadOf, type Trim, trimsOn, withoutRows, withThread } from './thread.js';
import { MackerelWords } from './words.js';

const WIDTH_ICON = 'M3 7v10M21 7v10M7 12h10M9 9l-3 3 3 3M15 9l3 3-3 3';

/** The places on the shelves in a closed game, whose spools are never replaced. */
const SHORT_TRAY = 8;

/** The spool that would score most. */
const bestSpool = (state: MackerelState): number | undefined =>
  best(range(state.tray.length), (spool) => weaving(state, state.tray[spool]).points);

export class MackerelView extends View<MackerelState, MackerelMove, MackerelEvent, Layout, Key> {
  readonly #words = new MackerelWords(this.stage);
  readonly #handling = new Handling(this.stage, this.#words);
  #moving: Moving = {};
  #trims: readonly Trim[] = [];

  /** Only figures are remembered. Words are made afresh, since a translation may arrive at any time. */
  readonly #forecast = memoizeLast((state: MackerelState, json: string) =>
    forecast(state, JSON.parse(json) as MackerelMove),
  );

  protected arrange(width: number, height: number): Layout {
    const { state } = this;
    const places = isClosed(state) && state.tray.length <= SHORT_TRAY ? SHORT_TRAY : TRAY_SIZE;
    return arrange(width, height, Math.max(...levelOf(state).widths), places);
  }

  override key(key: string): Reply<MackerelMove> {
    const handling = this.#handling;
    if (key === 't') return handling.take();
    if (key === 's') return handling.toggleScissors();
    if (/^[4-7]$/.test(key)) return handling.resize(Number(key));
    if (key !== 'Escape' || !this.underWay()) return undefined;
    handling.drop();
    return HANDLED;
  }

  override moved(move: MackerelMove, events: readonly MackerelEvent[], before: MackerelState): string {
    const words = this.#words;
    const { rows, partial, over } = this.state;
    if (!events.length) return '';
    this.#handling.drop();
    if (isClosed(this.state)) this.resize(this.layout.board.w, this.layout.board.h);
    this.#moving = animate(this.stage, this.layout, move, events, before);
    if (move.type === 'weave') this.#trims = withThread(this.#trims, threadOf(before, before.tray[move.spool]));
    const cut = events.find((event) => event.type === 'cut');
    if (cut) {
      this.#trims = withoutRows(this.#trims, cut.row, cut.rows, rows.length + (partial ? 1 : 0));
    }
    const news = words.sentences(
      move.type === 'take' && `${words.pattern()}.`,
      move.type === 'resize' && `${this.t('width', move)}.`,
    );
    return words.sentences(...events.map((event) => words.event(event)), news, !over && words.prompt());
  }

  override reset(): void {
    this.#handling.drop();
    this.#moving = {};
    this.#trims = trimsOn(this.state);
  }

  override paintStill(brush: Brush): void {
    paintRoom(brush, this.layout, this.state.width);
  }

  override stillKey(): string {
    return String([this.state.width, this.layout.widest, this.layout.spools.length]);
  }

  paint(brush: Brush): void {
    const { state, layout, stage } = this;
    const { held } = this.#handling;
    const move = this.#pointedMove() ?? stage.hint?.moves[0];
    const outcome = move && this.#forecast(state, JSON.stringify(move));
    const [kind, index] = this.#pointed();
    const lifted = [
      kind === 'spool' && layout.spools[index],
      ...(held.is === 'bead' ? [layout.beads[held.bead], layout.spools[held.first ?? -1]] : []),
    ];
    draw(brush, layout, {
      state,
      trims: this.#trims,

      moving: this.#moving,
      t: stage.t,
      aim: outcome && { move, badge: this.#words.badge(move, outcome) },
      lifted: lifted.filter((place) => !!place),
      dimmed: layout.spools.filter((_, spool) => state.tray[spool] && !this.#handling.usable(spool)),
    });
  }

  override labels(): Label[] {
    const { layout, state } = this;
    const { dealt } = this.#moving;
    const lengths = state.tray.map(({ length }, spool) => {
      const box = tagBox(layout.spools[spool]);
      const springing = dealt?.spools.includes(spool) && dealt.tween.t < 0.3;
      return {
        text: springing ? '' : this.t('number', { number: length }),
        box,
        size: box.h * 0.66,
        color: EDGE,
        echo: true,
      };
    });
    const note = { text: this.t('overtime-note'), box: inset(layout.tray, 16), size: 20, color: '#ffffff' };
    return [
      { text: this.t('pattern'), box: layout.cardTitle, size: 13, echo: true },
      ...(inOvertime(state) ? [note] : lengths),
    ];
  }

  twins(): TwinGroup<MackerelMove>[] {
    const { state, layout } = this;
    const handling = this.#handling;
    const words = this.#words;
    const { held } = handling;
    const spools = state.tray.map((spool, i) => {
      const move = handling.spoolMove(i);
      return {
        id: `spool-${i}`,
        part: 'spool',
        box: layout.spools[i],
        peek: true,
        label: move?.type === 'weave' ? words.move(move) : words.list(words.spool(spool), move && words.move(move)),
        pressed: held.is === 'bead' ? held.first === i : undefined,
        disabled: !handling.usable(i),
        press: () => handling.pressSpool(i),
      };
    });
    const beads = state.beads.map((bead, i) => ({
      id: `bead-${i}`,
      part: 'bead',
      box: layout.beads[i],
      label: words.bead(bead),
      pressed: held.is === 'bead' && held.bead === i,
      press: () => handling.pressBead(i),
    }));
    const rows = state.rows.map((color, row) => ({
      id: `row-${row}`,
      part: 'row',
      box: rowsBox(layout, state.width, row),
      peek: true,
      label: `${this.t('row', { row: row + 1, color: this.stage.hueName(color) })}. ${words.move(handling.rowMove(row))}`,
      press: () => handling.pressRow(row),
    }));
    const card = {
      id: 'pattern',
      part: 'pattern',
      box: layout.card,
      label: words.pattern(),
      press: () => handling.take(),
    };
    return [
      { label: this.t('spools'), twins: spools },
      { label: this.t('beads'), twins: beads },
      { label: this.t('loom'), twins: [...rows, card] },
    ];
  }

  override actions(): Action<MackerelMove>[] {
    const { state } = this;
    const handling = this.#handling;
    const { held } = handling;
    const aimed = held.is === 'scissors' ? held.row : undefined;
    const widths = levelOf(state).widths.map((width) => ({
      id: `width-${width}`,
      label: this.t('width', { width }),
      text: this.t('width-short', { width }),
      icon: WIDTH_ICON,
      // The row has no room for all the widths, and they belong together.
      more: true,
      pressed: width === state.width,
      disabled: width === state.width || inOvertime(state),
      press: () => handling.resize(width),
    }));
    return [
      {
        id: 'scissors',
        label: this.t('scissors'),
        icon: SCISSORS,
        pressed: held.is === 'scissors',
        disabled: !state.rows.length,
        press: () => handling.toggleScissors(),
      },
      ...widths,
      {
        id: 'take',
        label: this.t('take'),
        icon: CHECK,
        primary: aimed === undefined,
        disabled: !handling.takeMove() || aimed !== undefined,
        more: aimed !== undefined,
        press: () => handling.take(),
      },
      {
        id: 'snip',
        label: this.t('snip'),
        // Once a row is aimed at, this stands in the place of Take.
        primary: aimed !== undefined,
        more: aimed === undefined,
        disabled: aimed === undefined,
        press: () => play({ type: 'snip', row: aimed ?? 0 }),
      },
    ];
  }

  override gauges(): Gauge[] {
    const { chain, cut } = this.state;
    const { target } = levelOf(this.state);
    const streak = { label: this.t('chain'), value: this.t('number', { number: chain }) };
    if (isClosed(this.state)) return [streak];
    return [
      { label: this.t('rows-cut'), value: this.t('out-of', { count: cut, total: target }), fill: cut / target },
      streak,
    ];
  }

  override prompt(): string {
    return this.#handling.prompt;
  }

  override preview(): string {
    const move = this.#pointedMove();
    const [kind, index] = this.#pointed();
    const bead = kind === 'bead' && this.state.beads[index];
    if (move) return this.#words.move(move);
    return bead ? this.#words.bead(bead) : '';
  }

  override targets(): string[] {
    const move = this.stage.hint?.moves[0];
    if (move) return [this.#handling.nextPress(move)];
    // In a closed game the spool that scores most is often the wrong one to begin with.
    if (isClosed(this.state)) return [];
    return [this.state.tray.length ? `spool-${bestSpool(this.state)}` : 'row-0'];
  }

  override explain({ moves }: Hint<MackerelState, MackerelMove>): string {
    return this.#words.move(moves[0]);
  }

  override describe(): string {
    return this.#words.position();
  }

  override underWay(): boolean {
    return this.#handling.held.is !== 'nothing';
  }

  #pointed(): [kind: string, index: number] {
    const [kind = '', index] = this.stage.pointed?.split('-') ?? [];
    return [kind, Number(index)];
  }

  /** The move that a press on what is pointed at would lead to. */
  #pointedMove(): MackerelMove | undefined {
    const { tray, rows } = this.state;
    const [kind, index] = this.#pointed();
    const handling = this.#handling;
    const { held } = handling;
    if (kind === 'spool' && tray[index]) return handling.spoolMove(index);
    if (held.is === 'scissors' && held.row !== undefined) return { type: 'snip', row: held.row };
    if (kind === 'row' && rows[index]) return handling.rowMove(index);
    return kind === 'pattern' ? handling.takeMove() : undefined;
  }
}
