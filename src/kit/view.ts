/**
 * How a puzzle looks and is handled. A view holds the interaction (what is in hand) and nothing else. Its methods are of
 * three kinds: those that take input and return moves, those that are told of a change, and those that paint or describe.
 * The last kind changes nothing, so the element may call them at any time and as often as it likes.
 */
import type { Hint } from '../core/playbook.js';
import type { GameEvent, GameState, Move } from '../core/rules.js';
import type { Pointer, Reply } from './input.js';
import type { Action, Gauge, Label, TwinGroup } from './overlay.js';
import type { Brush } from './paint/brush.js';
import type { Stage } from './stage.js';
import type { SharedKey } from './text/messages.js';
import type { Params } from './text/translator.js';

export abstract class View<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
  Key extends string = string,
> {
  protected readonly stage: Stage<S, M>;
  /** Where everything is. Painting, hit testing and the twins all read it. */
  layout!: L;

  constructor(stage: Stage<S, M>) {
    this.stage = stage;
  }

  protected get state(): S {
    return this.stage.state;
  }

  protected t(key: Key | SharedKey, params?: Params): string {
    return this.stage.t(key, params);
  }

  // Input. The clock is up to date when any of these is called.

  /** `key` is the name of a key on any layout: a lower-case letter, a digit, or a name such as `ArrowLeft`. */
  key?(key: string): Reply<M>;
  /** If it has no use for a `tap`, or for any of a drag that ends where it began, the twin there is pressed. */
  pointer?(pointer: Pointer): Reply<M>;
  /** One notch of the wheel, or one flick of a trackpad, while something is in hand. */
  wheel?(by: -1 | 1): Reply<M>;
  /** Asked after each change while the clock runs, for moves that follow from input which is still held. */
  follow?(): Reply<M>;

  // Changes.

  /** Called before anything is painted, when the board's size changes, and after each `reset`. */
  resize(width: number, height: number): void {
    this.layout = this.arrange(width, height);
  }

  /** Lays out a board of this many CSS pixels. */
  protected abstract arrange(width: number, height: number): L;
  /**
   * A move was made, by anyone. This starts its motion and sound, and returns what to tell a screen reader, to which the
   * score is added. `more` is true if another move of the same action follows at once.
   */
  abstract moved(move: M, events: readonly E[], before: S, more: boolean): string;
  /** The state on show was replaced, and not by a move. This drops what is in hand, and any motion. */
  abstract reset(): void;

  // Painting.

  /** Paints the room, on a layer of its own under the rest. It must cover the whole board. */
  abstract paintStill(brush: Brush): void;
  /** The still layer is painted again when this changes, as it is when the size or the theme does. */
  stillKey?(): string;
  abstract paint(brush: Brush): void;
  abstract labels(): Label[];

  // What lies over and round the canvas.

  abstract twins(): TwinGroup<M>[];
  abstract actions(): Action<M>[];
  abstract gauges(): Gauge[];

  // Words.

  /** One short line, above the board, that says what to do now. */
  abstract prompt(): string;
  /** What the thing in hand or pointed at would do and score, in words. It may be empty. */
  abstract preview(): string;
  /** The twins and actions to press next: to follow the hint if there is one, or else to make a first move. */
  abstract targets(): string[];
  /** Why a hint's action is good. */
  abstract explain(hint: Hint<S, M>): string;
  /** The whole position, for a screen reader. */
  abstract describe(): string;
  /** Where the hint's action lies on the board, for a screen reader, which cannot see its outline. */
  locate?(): string;

  // Questions about the interaction.

  /** Whether something is in hand. Then a touch on the board does not scroll, and the wheel is the view's. */
  holding?(): boolean;
  /** Whether the player is between two presses of one act. No tip then hides the prompt. Left out, it is `holding`. */
  underWay?(): boolean;
  /** Whether holding this key repeats it, at the game's own rate. */
  repeats?(key: string): boolean;
  /** The lesson that suits this game, in a puzzle that has several. */
  lesson?(): string;
}
