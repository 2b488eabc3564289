/** Handling Marlin's tools: which is in hand, where the cursor is, and what a press on a square does. */
import { type Cell, cellsIn } from '../../core/grid.js';
import { clamp } from '../../core/lists.js';
import { squaresOn, toGrid } from '../../core/marlin/cloth.js';
import { colorsOf, HEIGHT, WIDTH } from '../../core/marlin/levels.js';
import type { RefusalCode } from '../../core/marlin/refusals.js';
import type { Color, MarlinMove, MarlinState, ToolMove } from '../../core/marlin/state.js';
import { toolEffect } from '../../core/marlin/tools.js';
import type { Table } from '../../kit/view.js';
import { type Aim, aimTool } from './aim.js';
import type { MarlinWords } from './words.js';

/** A needle may have a square on it, and a rainbow dye has a color chosen. */
export interface Hand {
  readonly slot: number;
  readonly from?: Cell;
  readonly color?: Color;
}

export const CELLS = cellsIn(WIDTH, HEIGHT);

export const cellId = ([x, y]: Cell): string => `square-${x}-${y}`;

export class Toolbox {
  /** Left out until the player has aimed, so that a finger's first tap only aims. */
  cursor?: Cell;
  readonly #table: Table<MarlinState, MarlinMove>;
  readonly #words: MarlinWords;
  #hand?: Hand;

  constructor(table: Table<MarlinState, MarlinMove>, words: MarlinWords) {
    this.#table = table;
    this.#words = words;
  }

  /** In tool mode, the first tool is in hand until the player picks another. */
  get hand(): Hand | undefined {
    const { mode, tools } = this.#table.state;
    const first = tools.findIndex(Boolean);
    return mode === 'tool' && first >= 0 ? (this.#hand ?? this.#fresh(first)) : undefined;
  }

  /** Where the keys start from: the topmost square of cloth. */
  get place(): Cell {
    const { x = 0, y = 0 } = squaresOn(this.#table.state.board).at(-1) ?? {};
    return this.cursor ?? [x, y];
  }

  /** What the tool in hand would do at the cursor, or why it cannot. */
  get aim(): Aim | RefusalCode | undefined {
    const move = this.#moveAt(this.cursor);
    return move && aimTool(this.#table.state, move);
  }

  /** The squares that the one on the needle can go to. */
  get openings(): Cell[] {
    const { hand } = this;
    return hand?.from ? this.#openingsFor(hand.slot, hand.from) : [];
  }

  reset(): void {
    this.#hand = undefined;
    if (this.#table.device !== 'keys' || this.#table.state.mode === 'drop') this.cursor = undefined;
  }

  /** Takes up a tool, in either mode. Picking a rainbow dye again changes its color. */
  pick(slot: number): void {
    const table = this.#table;
    const { hand } = this;
    const tool = table.state.tools[slot];
    if (!tool) return table.refuse(table.t('no-tool'));
    if (table.state.mode === 'drop' && !table.play({ type: 'mode', mode: 'tool' })) return;
    const colors = colorsOf(table.state);
    const color = hand?.slot === slot && hand.color && colors[(colors.indexOf(hand.color) + 1) % colors.length];
    this.#hand = color ? { slot, color } : this.#fresh(slot);
    table.sound('pick');
    table.say(`${this.#words.tool(tool)}. ${this.#words.toolPrompt(this.#hand)}`);
    this.focus();
  }

  focus(): void {
    if (this.#table.device === 'keys') this.cursor = this.place;
    this.#table.focus(cellId(this.place));
  }

  step(dx: number, dy: number): void {
    const [x, y] = this.place;
    this.cursor = [clamp(x + dx, 0, WIDTH - 1), clamp(y + dy, 0, HEIGHT - 1)];
    this.focus();
  }

  /** A finger has no hover, so it aims first. Where squares are too small to hit surely, it only ever aims. */
  press(cell: Cell, small: boolean): void {
    const aimed = String(this.cursor) === String(cell);
    this.cursor = cell;
    if (this.#table.device !== 'touch' || (!small && (aimed || !this.#moveAt(cell)))) this.use();
  }

  use(): void {
    const table = this.#table;
    const { hand, place } = this;
    const move = this.#moveAt((this.cursor = place));
    if (!hand) table.play({ type: 'mode', mode: 'drop' });
    else if (move) table.play(move);
    else if (String(hand.from) === String(place)) this.unthread();
    else if (this.#openingsFor(hand.slot, place).length) {
      this.#hand = { ...hand, from: place };
      table.sound('pick');
      table.say(this.#words.toolPrompt(this.#hand));
    } else {
      const cloth = table.state.board[place[1]][place[0]];
      table.refuse(table.t(cloth === 'rainbow' ? 'on-rainbow' : cloth ? 'no-opening' : 'no-cloth'));
    }
  }

  /** Takes the square off the needle, and returns whether there was one. */
  unthread(): boolean {
    const { hand } = this;
    if (!hand?.from) return false;
    this.#hand = { slot: hand.slot };
    this.#table.say(this.#words.toolPrompt(this.#hand));
    return true;
  }

  #fresh(slot: number): Hand {
    return this.#table.state.tools[slot] === 'rainbow-dye' ? { slot, color: 'red' } : { slot };
  }

  #openingsFor(slot: number, at: Cell): Cell[] {
    const { state } = this.#table;
    const grid = toGrid(state.board);
    return CELLS.filter((to) => typeof toolEffect(state, grid, { type: 'tool', slot, at, to }) !== 'string');
  }

  /** There is no move for a needle until it has a square, nor on cloth, where a press takes that square instead. */
  #moveAt(at: Cell | undefined): ToolMove | undefined {
    const { hand } = this;
    if (!hand) return;
    const { tools, board } = this.#table.state;
    const { from, ...rest } = hand;
    const use = { type: 'tool', ...rest } as const;
    if (tools[hand.slot] === 'hamper') return use;
    if (!at) return;
    if (tools[hand.slot] !== 'needle') return { ...use, at };
    return from && !board[at[1]][at[0]] ? { ...use, at: from, to: at } : undefined;
  }
}
