/** Handling Mackerel: what is in hand, and what a press on each thing does. */
import { best, range } from '../../core/lists.js';
import { inOvertime, levelOf, LOOM_ROWS, WASTE_COST } from '../../core/mackerel/levels.js';
import { inchesOn, joined, matchAt, matchingRows, spliceFault, weaving } from '../../core/mackerel/loom.js';
import type { MackerelEvent, MackerelMove, MackerelState } from '../../core/mackerel/state.js';
import { inset } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { PAPER, PAPER_INK } from '../../kit/paint/inks.js';
import { CHECK, SCISSORS } from '../../kit/icons.js';
import { type Control, type Gauge, type Hint, type Label, type TwinGroup, View } from '../../kit/view.js';
import { animate } from './animate.js';
import { type Aim, draw, type Moving } from './draw.js';
import { arrange, bandBox, type Layout, rowsBox } from './layout.js';
import type { Key } from './messages.js';
import { MackerelWords } from './words.js';

type Hand =
  | { readonly holds: 'nothing' }
  | { readonly holds: 'scissors'; readonly row?: number }
  | { readonly holds: 'bead'; readonly bead: number; readonly first?: number };

const EMPTY: Hand = { holds: 'nothing' };

export class MackerelView extends View<MackerelState, MackerelMove, MackerelEvent, Layout, Key> {
  readonly #words = new MackerelWords(this.table);
  #hand = EMPTY;
  #moving: Moving = {};

  protected arrange(width: number, height: number): Layout {
    return arrange(width, height, Math.max(...levelOf(this.state).widths));
  }

  paint(brush: Brush): void {
    const { state, layout } = this;
    const hand = this.#hand;
    const move = this.#pointedMove() ?? this.table.hint?.moves[0];
    const [kind, index] = this.#pointed();
    const lifted = [
      kind === 'spool' && layout.spools[index],
      hand.holds === 'bead' && layout.beads[hand.bead],
      hand.holds === 'bead' && layout.spools[hand.first ?? -1],
    ];
    const dimmed = layout.spools.filter((_, spool) => state.tray[spool] && !this.#usable(spool));
    const aim = move && aimOf(state, move);
    draw(brush, layout, { state, aim, lifted: lifted.filter((place) => !!place), dimmed, moving: this.#moving });
  }

  twins(): TwinGroup[] {
    const { state, layout } = this;
    const [hand, words] = [this.#hand, this.#words];
    const spools = state.tray.map((spool, i) => {
      const move = this.#spoolMove(i);
      return {
        id: `spool-${i}`,
        part: 'spool',
        box: layout.spools[i],
        label: move?.type === 'weave' ? words.move(move) : words.list(words.spool(spool), move && words.move(move)),
        pressed: hand.holds === 'bead' ? hand.first === i : undefined,
        disabled: !this.#usable(i),
        press: () => this.#pressSpool(i),
      };
    });
    const beads = state.beads.map((bead, i) => ({
      id: `bead-${i}`,
      part: 'bead',
      box: layout.beads[i],
      label: words.bead(bead),
      pressed: hand.holds === 'bead' && hand.bead === i,
      press: () => this.#pressBead(i),
    }));
    const rows = state.rows.map((color, row) => ({
      id: `row-${row}`,
      part: 'row',
      box: rowsBox(layout, state.width, row),
      label: `${this.t('row', { row: row + 1, color: this.table.hueName(color) })}. ${words.move(this.#rowMove(row))}`,
      press: () => this.#pressRow(row),
    }));
    const card = {
      id: 'pattern',
      part: 'pattern',
      box: layout.card,
      label: words.pattern(),
      press: () => this.#take(),
    };
    return [
      { label: this.t('spools'), twins: spools },
      { label: this.t('beads'), twins: beads },
      { label: this.t('loom'), twins: [...rows, card] },
    ];
  }

  labels(): Label[] {
    const { layout, state } = this;
    const lengths = state.tray.map(({ length }, i) => {
      const box = bandBox(layout.spools[i]);
      return { text: String(length), box, size: box.h * 0.86, color: PAPER_INK, echo: true };
    });
    const note = { text: this.t('overtime-note'), box: inset(layout.tray, 16), size: 20, color: PAPER };
    return [
      { text: this.t('pattern'), box: layout.cardTitle, size: 13, color: PAPER_INK, echo: true },
      { text: this.t('beads'), box: layout.dishTitle, size: 13, echo: true },
      ...(inOvertime(state) ? [note] : lengths),
    ];
  }

  controls(): Control[] {
    const { state } = this;
    const matched = matchingRows(state).length > 0;
    const widths = levelOf(state).widths.map((width) => ({
      id: `width-${width}`,
      label: this.t('width', { width }),
      text: this.t('width-short', { width }),
      pressed: width === state.width,
      disabled: inOvertime(state),
      press: () => this.#resize(width),
    }));
    return [
      { id: 'take', label: this.t('take'), icon: CHECK, disabled: !matched, press: () => this.#take() },
      {
        id: 'scissors',
        label: this.t('scissors'),
        icon: SCISSORS,
        pressed: this.#hand.holds === 'scissors',
        disabled: !state.rows.length,
        press: () => this.#toggleScissors(),
      },
      ...widths,
    ];
  }

  gauges(): Gauge[] {
    const { chain, cut } = this.state;
    const { target } = levelOf(this.state);
    return [
      { label: this.t('chain'), value: this.t('number', { number: chain }) },
      { label: this.t('rows-cut'), value: this.t('out-of', { count: cut, total: target }), fill: cut / target },
    ];
  }

  prompt(): string {
    const hand = this.#hand;
    if (hand.holds === 'scissors') return this.t(hand.row === undefined ? 'prompt-scissors' : 'prompt-snip');
    if (hand.holds === 'bead') return this.t(hand.first === undefined ? 'prompt-first' : 'prompt-second');
    return this.#words.prompt();
  }

  preview(): string {
    const move = this.#pointedMove();
    const [kind, index] = this.#pointed();
    const bead = kind === 'bead' && this.state.beads[index];
    return move ? this.#words.move(move) : bead ? this.#words.bead(bead) : '';
  }

  targets(): string[] {
    const { state } = this;
    const hand = this.#hand;
    const spool = best(range(state.tray.length), (i) => weaving(state, state.tray[i]).points);
    const move = this.table.hint?.moves[0];
    if (!move) return spool === undefined ? ['row-0'] : [`spool-${spool}`];
    if (move.type === 'weave') return [`spool-${move.spool}`];
    if (move.type === 'resize') return [`width-${move.width}`];
    if (move.type === 'splice') {
      return [
        hand.holds !== 'bead' ? `bead-${move.bead}` : `spool-${hand.first === move.first ? move.second : move.first}`,
      ];
    }
    const pressed = this.#rowMove(move.row);
    return [pressed.type === move.type ? `row-${move.row}` : 'scissors'];
  }

  explain({ moves }: Hint<MackerelState, MackerelMove>): string {
    return this.#words.move(moves[0]);
  }

  describe(): string {
    return this.#words.position();
  }

  react(move: MackerelMove, events: readonly MackerelEvent[], before: MackerelState): string {
    const words = this.#words;
    this.#hand = EMPTY;
    this.#moving = animate(this.table, this.layout, move, events, before);
    const news = move.type === 'take' ? `${words.pattern()}.` : move.type === 'resize' && `${this.t('width', move)}.`;
    return words.sentences(...events.map((event) => words.event(event)), news, !this.state.over && words.prompt());
  }

  reset(): void {
    this.#hand = EMPTY;
    this.#moving = {};
  }

  override key(key: string): boolean {
    if (key === 't') this.#take();
    else if (key === 's') this.#toggleScissors();
    else if (/^[4-7]$/.test(key)) this.#resize(Number(key));
    else if (key === 'Escape' && this.#hand !== EMPTY) this.#hand = EMPTY;
    else return false;
    return true;
  }

  #pointed(): [kind: string, index: number] {
    const [kind = '', index] = this.table.pointed?.split('-') ?? [];
    return [kind, Number(index)];
  }

  /** The move that a press on what is pointed at would lead to. */
  #pointedMove(): MackerelMove | undefined {
    const { tray, rows } = this.state;
    const [kind, index] = this.#pointed();
    const hand = this.#hand;
    if (kind === 'spool' && tray[index]) return this.#spoolMove(index);
    if (kind === 'row' && rows[index]) return this.#rowMove(index);
    if (hand.holds === 'scissors' && hand.row !== undefined) return { type: 'snip', row: hand.row };
    return kind === 'pattern' ? this.#takeMove() : undefined;
  }

  /** Whether a spool can be woven now, or go with the bead in hand. */
  #usable(spool: number): boolean {
    const { tray, beads, rows } = this.state;
    const hand = this.#hand;
    if (hand.holds !== 'bead') return rows.length < LOOM_ROWS;
    return !spliceFault(beads[hand.bead], tray[hand.first ?? spool], tray[spool]);
  }

  #spoolMove(spool: number): MackerelMove | undefined {
    const hand = this.#hand;
    if (hand.holds !== 'bead') return { type: 'weave', spool };
    const { bead, first = spool } = hand;
    return first !== spool && this.#usable(spool) ? { type: 'splice', bead, first, second: spool } : undefined;
  }

  #rowMove(row: number): MackerelMove {
    const { state } = this;
    const lowest = matchingRows(state).findLast((at) => at <= row && row < at + state.pattern.length);
    return lowest === undefined || this.#hand.holds === 'scissors'
      ? { type: 'snip', row }
      : { type: 'take', row: lowest };
  }

  #takeMove(): MackerelMove | undefined {
    const { rows, pattern } = this.state;
    const row = best(matchingRows(this.state), (at) => Number(matchAt(rows, pattern, at) === 'tapestry'));
    return row === undefined ? undefined : { type: 'take', row };
  }

  #hold(hand: Hand): void {
    this.#hand = hand;
    this.table.sound('pick');
    this.table.say(this.prompt());
  }

  #pressSpool(spool: number): void {
    const { beads, tray } = this.state;
    const hand = this.#hand;
    const move = this.#spoolMove(spool);
    if (move || hand.holds !== 'bead') return void (move && this.table.play(move));
    const fault = spliceFault(beads[hand.bead], tray[hand.first ?? spool], tray[spool]);
    if (fault) this.table.refuse(this.t(fault));
    else this.#hold({ ...hand, first: hand.first === spool ? undefined : spool });
  }

  #pressBead(bead: number): void {
    const hand = this.#hand;
    if (hand.holds === 'bead' && hand.bead === bead) return this.#hold(EMPTY);
    this.#hold({ holds: 'bead', bead });
    this.table.focus(`spool-${range(this.state.tray.length).find((spool) => this.#usable(spool)) ?? 0}`);
  }

  /** A cut cannot be taken back, so it needs the scissors in hand; and a finger, which has no hover, aims first. */
  #pressRow(row: number): void {
    const hand = this.#hand;
    const move = this.#rowMove(row);
    const aimed = hand.holds === 'scissors' && (hand.row === row || this.table.device !== 'touch');
    if (move.type === 'take' || aimed) this.table.play(move);
    else this.#hold({ holds: 'scissors', row });
  }

  #toggleScissors(): void {
    if (!this.state.rows.length) return this.table.refuse(this.t('no-row'));
    this.#hold(this.#hand.holds === 'scissors' ? EMPTY : { holds: 'scissors' });
    if (this.#hand !== EMPTY) this.table.focus('row-0');
  }

  #take(): void {
    this.table.play(this.#takeMove() ?? { type: 'take', row: 0 });
  }

  #resize(width: number): void {
    const { state, table } = this;
    const play = (): void => void table.play({ type: 'resize', width });
    const signed = -WASTE_COST * inchesOn(state);
    const legal = width !== state.width && levelOf(state).widths.includes(width) && !inOvertime(state);
    if (legal && signed) table.confirm(this.t('resize-question', { signed }), this.t('resize-yes'), play);
    else play();
  }
}

function aimOf(state: MackerelState, move: MackerelMove): Aim | undefined {
  if (move.type === 'take') return { take: move.row };
  if (move.type === 'snip') return { snip: move.row };
  if (move.type === 'resize') return { width: move.width };
  if (state.rows.length === LOOM_ROWS) return undefined;
  return { spool: move.type === 'weave' ? state.tray[move.spool] : joined(state, move.first, move.second) };
}
