/**
 * How a puzzle looks and is handled. A view holds the interaction (what is in hand) and nothing else. Its methods are of
 * three kinds: those that take input and return moves, those that are told of a change, and those that paint or describe.
 * The last kind changes nothing, so the element may call them at any time and as often as it likes.
 * Only `arrange`, `paint` and `twins` must be written.
 */
import { canonical } from '../core/json.js';
import type { Hint } from '../core/playbook.js';
import type { GameEvent, GameState, Move } from '../core/rules.js';
import type { Pointer, Reply } from './input.js';
import type { Action, Gauge, Label, TwinGroup } from './overlay.js';
import { box } from './paint/box.js';
import type { Brush } from './paint/brush.js';
import { reward } from './paint/effects.js';
import { paintLamplight } from './paint/props.js';
import type { Stage } from './stage.js';
import type { SharedKey } from './text/messages.js';
import type { Params } from './text/translator.js';

/** How a puzzle looks and is handled. Write `arrange`, `paint` and `twins`: every other method has a default. */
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
   * score is added. `more` is true if another move of the same action follows at once. By default the points float up.
   */
  moved(_move: M, _events: readonly E[], before: S, _more: boolean): string {
    const { motion } = this.stage;
    const points = this.state.score - before.score;
    if (points) reward(this.stage, points, { x: motion.width / 2, y: motion.height / 2 });
    this.stage.sound(points > 0 ? 'good' : 'pick');
    return '';
  }

  /** The state on show was replaced, and not by a move. This drops what is in hand, and any motion. */
  reset(): void {}

  // Painting.

  /** Paints the room, on a layer of its own under the rest. By default it is the board's color, in lamplight. */
  paintStill(brush: Brush): void {
    const { width, height } = brush.g.canvas;
    paintLamplight(brush, box(0, 0, width / brush.ratio, height / brush.ratio));
  }

  /** The still layer is painted again when this changes, as it is when the size or the theme does. */
  stillKey?(): string;
  /** Paints all that changes. */
  abstract paint(brush: Brush): void;

  /** The text on the board. */
  labels(): Label[] {
    return [];
  }

  // What lies over and round the canvas.

  /** An invisible button over each thing that can be pressed. */
  abstract twins(): TwinGroup<M>[];

  /** The buttons under the board, in an order that does not change. */
  actions(): Action<M>[] {
    return [];
  }

  /** The figures in the header. */
  gauges(): Gauge[] {
    return [];
  }

  // Words.

  /** One short line, above the board, that says what to do now. By default it is the message `prompt`. */
  prompt(): string {
    return this.stage.t('prompt');
  }

  /** What the thing in hand or pointed at would do and score, in words. It may be empty. */
  preview(): string {
    return '';
  }

  /** The twins and actions to press next: to follow the hint if there is one, or else to make a first move. */
  targets(): string[] {
    const { hint } = this.stage;
    return hint ? this.#making(hint).map(({ id }) => id) : [];
  }

  /** Why a hint's action is good. By default it is the name of what to press. */
  explain(hint: Hint<S, M>): string {
    return this.#making(hint)[0]?.label ?? '';
  }

  /** The whole position, for a screen reader. By default it is the names of all the twins. */
  describe(): string {
    const names = this.twins().flatMap(({ twins }) => twins.map(({ label }) => label));
    return names.join(this.t('list-separator'));
  }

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

  /** The twins and actions that make a hint's first move. */
  #making({ moves }: Hint<S, M>): { id: string; label: string }[] {
    const all = [...this.twins().flatMap(({ twins }) => twins), ...this.actions()];
    return all.filter(({ move }) => move && canonical(move) === canonical(moves[0]));
  }
}
