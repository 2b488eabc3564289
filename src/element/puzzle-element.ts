/** The base of every puzzle element: its methods, and its life in the page. The work is done by its `Workshop`. */
import { ContextProvider } from '@lit/context';
import type { PropertyValues, TemplateResult } from 'lit';
import type { GameRecord } from '../core/record.js';
import { type GameEvent, type GameState, isWait, type Move, type PlayResult } from '../core/rules.js';
import type { VerifyResult } from '../core/verify.js';
import { type GameContext, gameContext } from './context.js';
import { memoizeLast } from './remember.js';
import { SettingsElement, shop } from './settings-element.js';
import { addLocale, type Locale } from './text/registry.js';
import { frame } from './ui/frame.js';
import { paintHelp } from './ui/help.js';
import { workshopContext } from './ui/panel.js';
import { styles } from './ui/styles.js';

/** True until `DOMContentLoaded`, which comes after the deferred scripts, where a page may add its listeners. */
function documentLoading(): boolean {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { readyState } = document;
  return readyState === 'loading' || (readyState === 'interactive' && timing?.domContentLoadedEventStart === 0);
}

/**
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-start']>} puzzle-start - A game starts or resumes: `{ puzzle, difficulty, seed, resumed }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-move']>} puzzle-move - A move was made, but for a wait in which nothing happened: `{ move, events }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-score']>} puzzle-score - A move changed the score: `{ score, delta, reasons }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-end']>} puzzle-end - A move ended the game: `{ puzzle, difficulty, seed, score, rating, record }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-change']>} puzzle-change - After a start, move, undo, redo, pause, resume or assist: `{ cause, score, over, paused, record }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-tutorial-end']>} puzzle-tutorial-end - The lesson was finished or skipped: `{ completed }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-error']>} puzzle-error - A setting, a record or storage was at fault: `{ code, reason }`.
 *
 * @slot header - Shown above the game.
 * @slot end - Shown on the end card.
 *
 * @csspart frame - The whole puzzle.
 * @csspart hud - The bar with the score and the menu.
 * @csspart score - The score's figure.
 * @csspart advice - The line above the board: what to do, a tip or a hint.
 * @csspart board - The board: the canvas, and the buttons that lie over it.
 * @csspart status - The line below the board: a preview, or why a move was refused.
 * @csspart controls - The row of buttons below the board.
 * @csspart button - Every button that is not on the board.
 * @csspart lesson - The lesson's panel.
 * @csspart replay - The replay's controls.
 * @csspart menu - The player's menu.
 * @csspart help - How to play.
 * @csspart question - A question before something costly.
 * @csspart paused - The notice over a paused board.
 * @csspart end - The end card.
 *
 * @cssprop --puzzle-surface - The background of the frame and its cards.
 * @cssprop --puzzle-board - The background of the board.
 * @cssprop --puzzle-ink - Text.
 * @cssprop --puzzle-accent - Main buttons, focus rings and pointers.
 * @cssprop --puzzle-on-accent - Text on main buttons.
 * @cssprop --puzzle-hud - The background of the HUD.
 * @cssprop --puzzle-on-hud - Text in the HUD.
 * @cssprop --puzzle-wood - Looms, benches and other woodwork.
 * @cssprop --puzzle-good - What would score.
 * @cssprop --puzzle-bad - What would cost, or is refused.
 * @cssprop --puzzle-red - The first color of the pieces, in place of the palette's.
 * @cssprop --puzzle-green - The second color of the pieces.
 * @cssprop --puzzle-blue - The third color of the pieces.
 * @cssprop --puzzle-purple - The fourth color of the pieces.
 * @cssprop --puzzle-yellow - The fifth color of the pieces.
 * @cssprop --puzzle-orange - The sixth color of the pieces.
 * @cssprop --puzzle-font - The font family, on the canvas too.
 * @cssprop --puzzle-font-size - The size of text, from which the HUD and the default height follow.
 * @cssprop --puzzle-radius - The radius of the frame's corners.
 */
export abstract class PuzzleElement<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
> extends SettingsElement {
  /** @internal */
  static override styles = styles;
  /** @internal */
  static formAssociated = true;

  /** Registers a translation for every puzzle on the page. It is `registerLocale`, for pages without modules. */
  static registerLocale(lang: string, table: Locale): void {
    addLocale(lang, table);
  }

  readonly #form = this.attachInternals?.();
  readonly #game = new ContextProvider(this, { context: gameContext, initialValue: this.#context() });
  readonly #workshop = new ContextProvider(this, { context: workshopContext, initialValue: this[shop] });
  /** The arguments are all that the form's value depends on: a long record is not written out at every render. */
  readonly #submit = memoizeLast((name: string, _state: GameState, _assists: number) => {
    const data = new FormData();
    if (name) data.set(name, this[shop].session.game.snapshot()());
    this.#form?.setFormValue(data);
  });
  #provided?: GameState;
  #tutorial = false;
  /** Whether the page can be expected to be listening. */
  #introduced = false;
  #introduction?: number;

  /** The game's state. It is frozen. */
  get state(): S {
    return this[shop].session.game.state as S;
  }

  /** The game's score. */
  get score(): number {
    return this.state.score;
  }

  /** A copy of the game so far, for `load`, `replay` or `verify`. */
  get record(): GameRecord<M> {
    return this[shop].session.record as GameRecord<M>;
  }

  /** Plays a move as the player would, and returns the core's result. */
  play(move: M): PlayResult<S, E> {
    return this.#command(() => {
      const result = this[shop].play(move);
      if (result.ok && !isWait(move)) this[shop].clock.wake();
      return result as PlayResult<S, E>;
    });
  }

  /** Starts again with the same settings, and a new random seed if none is set. */
  restart(): void {
    this.#command(() => this[shop].session.restart());
  }

  /** With `practice`, takes back the last action. Returns whether it did. */
  undo(): boolean {
    return this.#command(() => this[shop].travel('undo'));
  }

  /** With `practice`, makes the last undone action again. Returns whether it did. */
  redo(): boolean {
    return this.#command(() => this[shop].travel('redo'));
  }

  /** With `practice`, shows a good action and says why. Returns whether it did. */
  showHint(): boolean {
    return this.#command(() => this[shop].showHint());
  }

  /** Resumes the game of a record, or of its JSON, and returns `verify`'s result. A bad record changes nothing. */
  load(record: GameRecord | string): VerifyResult<S> {
    const result = this[shop].session.load(record);
    if (result.ok) this.#settle();
    return result as VerifyResult<S>;
  }

  /** Shows a record read-only, until the player closes it, and returns `verify`'s result. */
  replay(record: GameRecord | string): VerifyResult<S> {
    return this.#command(() => this[shop].watch(record) as VerifyResult<S>);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this[shop].surroundings.start();
    this[shop].translate();
    if (this.#introduced) return;
    if (documentLoading()) document.addEventListener('DOMContentLoaded', this.#introduce);
    else this.#introduction = window.setTimeout(this.#introduce);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#introduction);
    document.removeEventListener('DOMContentLoaded', this.#introduce);
    const { surroundings, pointers, canvas, sound } = this[shop];
    for (const part of [pointers, surroundings, canvas, sound]) part.stop();
  }

  protected override willUpdate(): void {
    this.#sync();
  }

  protected override render(): TemplateResult {
    return frame(this[shop]);
  }

  protected override update(changed: PropertyValues): void {
    const workshop = this[shop];
    workshop.rendering = true;
    workshop.focus.beforeRender();
    const first = !this.hasUpdated;
    super.update(changed);
    // The panels of the first render took the workshop as they connected.
    if (!first) this.#workshop.setValue(workshop, true);
    workshop.focus.afterRender();
    workshop.rendering = false;
  }

  protected override updated(): void {
    const { canvas, settings } = this[shop];
    if (this.isConnected) canvas.watch();
    canvas.invalidate();
    paintHelp(this[shop]);
    this[shop].coach.followRing();
    this.#settle();
    // A listener may have changed a setting while this update was under way, when Lit takes no request for another.
    if (settings.changed) this.requestUpdate();
  }

  /** Once this resolves, the twins are in their places too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    this[shop].canvas.measure();
    return super.getUpdateComplete();
  }

  readonly #introduce = (): void => {
    this.#introduced = true;
    this.#command(() => undefined);
  };

  /** Runs a method on the game that the latest settings ask for. */
  #command<T>(run: () => T): T {
    this.#sync();
    const result = run();
    this.#settle();
    return result;
  }

  #sync(): void {
    const workshop = this[shop];
    const { session, settings, clock } = workshop;
    if (settings.changed) session.sync();
    if (this.#tutorial !== settings.values.tutorial) {
      this.#tutorial = settings.values.tutorial;
      workshop.teach(this.#tutorial ? 0 : undefined);
    }
    clock.sync();
  }

  /** Brings the page up to date with the game: its events, its form and its context. */
  #settle(): void {
    const { session } = this[shop];
    if (this.#introduced) session.tell();
    this.#submit(this.name, this.state, session.game.assists.size);
    if (this.#provided === this.state) return;
    this.#provided = this.state;
    this.#game.setValue({ state: this.state, play: (move) => this.play(move as M) });
  }

  /** The context before the first update. It deals no game until it is read. */
  #context(): GameContext {
    const state = (): S => this.state;
    return {
      get state() {
        return state();
      },
      play: (move) => this.play(move as M),
    };
  }
}
