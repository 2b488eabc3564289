/** How a puzzle looks and is handled. A view holds the interaction (what is in hand); the game state is the table's. */
import type { GameEvent, GameState, Move } from '../core/rules.js';
import type { Box, Point } from './board/box.js';
import type { Brush } from './board/brush.js';
import type { Motion } from './board/motion.js';
import type { Hue } from './board/theme.js';
import type { Cue } from './host/sound.js';
import type { SharedKey } from './text/english.js';
import type { Params } from './text/messages.js';

export type Device = 'mouse' | 'touch' | 'keys';

/** An action on show, from a hint or a lesson: `moves` are legal, in order, from the state `from`. */
export interface Hint<S extends GameState = GameState, M extends Move = Move> {
  readonly from: S;
  readonly moves: readonly M[];
}

/** What a view may see and do. */
export interface Table<S extends GameState = GameState, M extends Move = Move> {
  /** The state on show: the game's, a lesson's or a replay's. */
  readonly state: S;
  readonly hint: Hint<S, M> | undefined;
  /** The id of the twin under the mouse or a held finger, or with the keyboard's focus. */
  readonly pointed: string | undefined;
  /** What the player used last. */
  readonly device: Device;
  /** Whether the player can act now. It is false in a replay, a pause or a finished game. */
  readonly live: boolean;
  readonly untimed: boolean;
  /** Whether the clock is running. */
  readonly ticking: boolean;
  readonly motion: Motion;
  /** Plays moves as one action, up to the first that is refused, and says why that one was. True if all were made. */
  play(...moves: M[]): boolean;
  t(key: string, params?: Params): string;
  /** The name of a hue in the current palette. */
  hueName(hue: Hue): string;
  /** Tells the player that something cannot be done. */
  refuse(text: string): void;
  /** Tells a screen reader. */
  say(text: string): void;
  /** `step` raises the pitch, for chains. `delay` is in animation milliseconds. */
  sound(cue: Cue, step?: number, delay?: number): void;
  /** Asks before doing something costly. */
  confirm(question: string, yes: string, then: () => void): void;
  /** Moves the keyboard's focus to a twin, once it is rendered. */
  focus(id: string): void;
  /** Renders and paints again. Needed only after a change that came from neither input nor a move. */
  update(): void;
}

/** A real button that lies over something on the canvas. */
export interface Twin {
  /** Unique among the view's twins and controls. */
  readonly id: string;
  readonly box: Box;
  /** Its accessible name. */
  readonly label: string;
  readonly part?: string;
  readonly pressed?: boolean;
  /** Dimmed to a screen reader, but still pressed, so that the view can say why not. */
  readonly disabled?: boolean;
  /** A touch that starts here drags, and does not scroll the page. */
  readonly drag?: boolean;
  /** The view takes pointer input here through `pointer`, so `press` is for keys and screen readers alone. */
  readonly aimed?: boolean;
  press(): void;
}

/** Twins with one tab stop between them. Arrow keys that the view does not take move to the nearest. */
export interface TwinGroup {
  readonly label: string;
  readonly twins: readonly Twin[];
  /** The tab stop. Left out, it is the twin that had focus last. */
  readonly current?: string;
  /** The view steers with the keys here, so a screen reader must pass all of them on. */
  readonly steers?: boolean;
}

/** Real text over the canvas. */
export interface Label {
  readonly text: string;
  readonly box: Box;
  /** In pixels. Text that would overflow its box is made smaller. */
  readonly size: number;
  /** A CSS color. Left out, it is the theme's ink. */
  readonly color?: string;
  readonly align?: 'left' | 'right';
  /** A twin's name says the same, so screen readers skip it. */
  readonly echo?: boolean;
}

/** A button under the board. Keep the list the same from move to move, so that the board does not jump. */
export interface Control {
  readonly id: string;
  readonly label: string;
  /** An SVG path, stroked in a 24 by 24 box. On a narrow board the label is a small caption under it. */
  readonly icon?: string;
  /** Shown in place of the label. */
  readonly text?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Held down, it is pressed again and again. */
  readonly repeats?: boolean;
  press(): void;
}

/** A figure in the HUD, beside the score. `fill`, from 0 to 1, adds a bar. */
export interface Gauge {
  readonly label: string;
  readonly value: string;
  readonly fill?: number;
  readonly urgent?: boolean;
}

/** A pointer on the board, in the layout's pixels. `cancel` and `leave` must commit nothing. */
export interface Pointer extends Point {
  readonly phase: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  readonly touch: boolean;
  /** The id of the twin that it is on. */
  readonly under?: string;
  /** Where the press began, while it lasts, and the twin there. */
  readonly from?: Point & { readonly twin?: string };
  /** Whether this press has traveled too far to be a tap. */
  readonly dragged: boolean;
  /** 0 is the main button, 1 the middle and 2 the right. */
  readonly button: number;
}

export abstract class View<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
  Key extends string = string,
> {
  protected readonly table: Table<S, M>;
  #size = [344, 480];
  #layout?: L;

  constructor(table: Table<S, M>) {
    this.table = table;
  }

  protected get state(): S {
    return this.table.state;
  }

  /** Where everything is. Drawing, hit testing and the twins all read it. */
  get layout(): L {
    return (this.#layout ??= this.arrange(this.#size[0], this.#size[1]));
  }

  /** Makes the layout afresh when it is next read. */
  resize(width: number = this.#size[0], height: number = this.#size[1]): void {
    this.#size = [width, height];
    this.#layout = undefined;
  }

  protected t(key: Key | SharedKey, params?: Params): string {
    return this.table.t(key, params);
  }

  /** Lays out a board of this many CSS pixels. It runs again on a resize and for each new game. */
  protected abstract arrange(width: number, height: number): L;
  abstract paint(brush: Brush): void;
  abstract twins(): TwinGroup[];
  abstract labels(): Label[];
  abstract controls(): Control[];
  abstract gauges(): Gauge[];

  /** One line, above the board, that says what to do now. */
  abstract prompt(): string;
  /** One line, below the board, on what the thing in hand or pointed at would do and score. It may be empty. */
  abstract preview(): string;
  /** The twins and controls to press next: to follow the hint if there is one, or else to make a first move. */
  abstract targets(): string[];
  /** Why a hint's action is good, in words. */
  abstract explain(hint: Hint<S, M>): string;
  /** The whole position, for a screen reader. */
  abstract describe(): string;

  /** Starts a move's motion and sound, and returns what to tell a screen reader, or nothing. The score is added. */
  abstract react(move: M, events: readonly E[], before: S): string;
  /** Drops what is in hand and any motion: the state on show has been replaced. */
  abstract reset(): void;

  /** Whether something is in hand. Then a touch on the board does not scroll, and the wheel is the view's. */
  holding?(): boolean;
  /** `key` is `event.key`, with letters in lower case. Returns whether the view took it. */
  key?(key: string): boolean;
  /** Whether holding this key repeats it, at the game's own rate. */
  repeats?(key: string): boolean;
  pointer?(pointer: Pointer): void;
  wheel?(by: -1 | 1): void;
  /** Where the hint's action lies on the board, for a screen reader, which cannot see its outline. */
  locate?(): string;
  /** Lines for a message log, newest last. The view gives its place. */
  log?(): { readonly box: Box; readonly label: string; readonly lines: readonly string[] } | undefined;
  /** The lines of the end card. Left out, they are the score events' totals by reason. */
  scorecard?(): [label: string, points: number][];
  /** A remark under the end card's score. */
  verdict?(): string;
}
