/** Handling Marlin's tools: which is in hand, where the cursor is, and what a press on a square does. */
import { type Cell, cellsIn, clamp } from '../../../core/index.js';
import { HANDLED, play, type Reply, type Stage } from '../../../kit/index.js';
import { squaresOn, toGrid } from '../rules/cloth.js';
import { colorsOf, HEIGHT, WIDTH } from '../rules/levels.js';
import type { RefusalCode } from '../rules/refusals.js';
import type { MarlinMove, MarlinState, ToolMove } from '../rules/state.js';
import { toolEffect } from '../rules/tools.js';
import { type Aim, aimTool, type HeldTool } from './aim.js';
import type { MarlinWords } from './words.js';

export const CELLS = cellsIn(WIDTH, HEIGHT);

export const cellId = ([x, y]: Cell): string => `square-${x}-${y}`;

export class Toolbox {
  /** Left out until the player has aimed, so that a finger's first tap only aims. */
  #cursor?: Cell;
  readonly #stage: Stage<MarlinState, MarlinMove>;
  readonly #words: MarlinWords;
  #held?: HeldTool;

  constructor(stage: Stage<MarlinState, MarlinMove>, words: MarlinWords) {
    this.#stage = stage;
    this.#words = words;
  }

  /** In tool mode, the first tool is in hand until the player picks another. */
  get held(): HeldTool | undefined {
    const { mode, tools } = this.#stage.state;
    const first = tools.findIndex(Boolean);
    return mode === 'tool' && first >= 0 ? (this.#held ?? this.#fresh(first)) : undefined;
  }

  get cursor(): Cell | undefined {
    return this.#cursor;
  }

  /** Where the keys start from: the topmost square of cloth. */
  get place(): Cell {
    const { x = 0, y = 0 } = squaresOn(this.#stage.state.board).at(-1) ?? {};
    return this.#cursor ?? [x, y];
  }

  /** What the tool in hand would do at the cursor, or why it cannot. */
  get aim(): Aim | RefusalCode | undefined {
    const move = this.#moveAt(this.#cursor);
    return move && aimTool(this.#stage.state, move);
  }

  /** The squares that the one on the needle can go to. */
  get openings(): Cell[] {
    const { held } = this;
    return held?.from ? this.#openingsFor(held.slot, held.from) : [];
  }

  reset(): void {
    this.#held = undefined;
    if (this.#stage.device !== 'keys' || this.#stage.state.mode === 'drop') this.#cursor = undefined;
  }

  /** Takes up a tool, in either mode. Picking a rainbow dye again changes its color. */
  pick(slot: number): Reply<MarlinMove> {
    const stage = this.#stage;
    const { held } = this;
    const tool = stage.state.tools[slot];
    if (!tool) return { refuse: stage.t('no-tool') };
    const colors = colorsOf(stage.state);
    const color = held?.slot === slot && held.color && colors[(colors.indexOf(held.color) + 1) % colors.length];
    this.#held = color ? { slot, color } : this.#fresh(slot);
    stage.sound('pick');
    if (stage.state.mode === 'drop') return play({ type: 'mode', mode: 'tool' });
    stage.say(`${this.#words.tool(tool)}. ${this.#words.toolPrompt(this.#held)}`);
    this.focus();
    return HANDLED;
  }

  focus(): void {
    if (this.#stage.device === 'keys') this.#cursor = this.place;
    this.#stage.focus(cellId(this.place));
  }

  /** Returns `HANDLED` if the mouse has come to another square. */
  hover(cell: Cell | undefined): Reply<MarlinMove> {
    if (!cell || cell === this.#cursor) return undefined;
    this.#cursor = cell;
    return HANDLED;
  }

  step(dx: number, dy: number): Reply<MarlinMove> {
    const [x, y] = this.place;
    this.#cursor = [clamp(x + dx, 0, WIDTH - 1), clamp(y + dy, 0, HEIGHT - 1)];
    this.focus();
    return HANDLED;
  }

  /**
   * A press uses the tool only on a square that was aimed at before, as hovering and the arrows do. So a finger's or a
   * screen reader's first press aims. Where squares are too small for a finger to hit surely, it only ever aims.
   */
  press(cell: Cell, small: boolean): Reply<MarlinMove> {
    const { device } = this.#stage;
    const aimed = String(this.#cursor) === String(cell) || device === 'mouse';
    this.#cursor = cell;
    return (aimed || !this.#moveAt(cell)) && !(small && device === 'touch') ? this.use() : HANDLED;
  }

  use(): Reply<MarlinMove> {
    const stage = this.#stage;
    const { held, place } = this;
    const move = this.#moveAt((this.#cursor = place));
    if (!held) return play({ type: 'mode', mode: 'drop' });
    if (move) return play(move);
    if (String(held.from) === String(place)) return this.unthread();
    if (!this.#openingsFor(held.slot, place).length) {
      const cloth = stage.state.board[place[1]][place[0]];
      if (!cloth) return { refuse: stage.t('no-cloth') };
      return { refuse: stage.t(cloth === 'rainbow' ? 'on-rainbow' : 'no-opening') };
    }
    stage.sound('pick');
    return this.#hold({ ...held, from: place });
  }

  /** Takes the square off the needle, if there is one. */
  unthread(): Reply<MarlinMove> {
    const { held } = this;
    return held?.from && this.#hold({ slot: held.slot });
  }

  #hold(held: HeldTool): Reply<MarlinMove> {
    this.#held = held;
    this.#stage.say(this.#words.toolPrompt(held));
    return HANDLED;
  }

  #fresh(slot: number): HeldTool {
    return this.#stage.state.tools[slot] === 'rainbow-dye' ? { slot, color: 'red' } : { slot };
  }

  #openingsFor(slot: number, at: Cell): Cell[] {
    const { state } = this.#stage;
    const grid = toGrid(state.board);
    return CELLS.filter((to) => typeof toolEffect(state, grid, { type: 'tool', slot, at, to }) !== 'string');
  }

  /** There is no move for a needle until it has a square, nor on cloth, where a press takes that square instead. */
  #moveAt(at: Cell | undefined): ToolMove | undefined {
    const { held } = this;
    if (!held) return;
    const { tools, board } = this.#stage.state;
    const { from, ...rest } = held;
    const use = { type: 'tool', ...rest } as const;
    if (tools[held.slot] === 'hamper') return use;
    if (!at) return;
    if (tools[held.slot] !== 'needle') return { ...use, at };
    return from && !board[at[1]][at[0]] ? { ...use, at: from, to: at } : undefined;
  }
}
