/** The base of every puzzle element: its methods, and its life in the page. Each method is one command to the engine. */
import { ContextProvider } from '@lit/context';
import type { CSSResult, PropertyValues, TemplateResult } from 'lit';
import type { GameRecord } from '../core/record.js';
import { replayRecord, type VerifyResult } from '../core/replay.js';
import type { GameEvent, GameState, Move, PlayResult } from '../core/rules.js';
import { quote } from '../core/shape.js';
import type { Change } from '../engine/changes.js';
import type { Command } from '../engine/commands.js';
import { nameFor } from '../engine/identity.js';
import { choiceIn, type GameChoice } from '../engine/settings.js';
import type { Snapshot } from '../engine/snapshot.js';
import { memoizeLast } from '../kit/memoize.js';
import type { PuzzleStats } from '../storage/diary.js';
import { type GameContext, gameContext } from './context.js';
import { FormField } from './controllers/form.js';
import { PaintFirst } from './controllers/paint-first.js';
import { adoptStyles } from './controllers/styles.js';
import { type Locale, registerLocale } from './locales.js';
import type { PuzzleAction } from './page-events.js';
import { SettingsElement } from './settings/settings-element.js';
import { Shell } from './shell.js';
import { barStyles } from './ui/styles/bars.js';
import { colorStyles } from './ui/styles/colors.js';
import { frameStyles } from './ui/styles/frame.js';
import { hudStyles } from './ui/styles/hud.js';
import { sheetStyles } from './ui/styles/sheets.js';
import { widgetStyles } from './ui/styles/widgets.js';

const firstOf = <Type extends Change['type']>(
  changes: Change[],
  type: Type,
): Extract<Change, { type: Type }> | undefined =>
  changes.find((change): change is Extract<Change, { type: Type }> => change.type === type);

/**
 * What the element of every puzzle has: its properties, methods and events.
 *
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-start']>} puzzle-start - A game starts or resumes: `{ puzzle, difficulty, seed, resumed }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-begin']>} puzzle-begin - The first move of an attempt is being made: `{ puzzle, difficulty, seed, attempt }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-move']>} puzzle-move - A move was made, but for a wait in which nothing happened: `{ move, events }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-score']>} puzzle-score - A move changed the score: `{ score, delta, reasons }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-end']>} puzzle-end - A move ended the game: `{ puzzle, difficulty, seed, score, rating, seconds, record }`, with `outcome` for a target and `stars` for a challenge.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-change']>} puzzle-change - After a start, move, undo, redo, pause, resume or assist: `{ cause, score, over, paused, seconds, record }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-tutorial-end']>} puzzle-tutorial-end - The lesson was finished or skipped: `{ completed }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-error']>} puzzle-error - A setting, a record or storage was at fault: `{ code, reason }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-actions']>} puzzle-actions - The list of `actions` has changed: `{ actions }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-tick']>} puzzle-tick - A running countdown has come to a whole second: `{ seconds }`, the real ones left.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-restart']>} puzzle-restart - The player is about to start a new game. It can be canceled.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-open']>} puzzle-open - The menu, the help, the picker, the statistics, a lesson or a replay has opened: `{ card }`.
 * @fires {CustomEvent<PuzzleEventDetails['puzzle-share']>} puzzle-share - The player is about to share a result: `{ text, url }`. It can be canceled.
 *
 * @slot header - Shown above the game.
 * @slot end - Shown on the end card.
 *
 * @csspart frame - The whole puzzle.
 * @csspart hud - The bar with the score and the menu.
 * @csspart score - The score's figure.
 * @csspart advice - The line above the board: what to do, a tip or a hint.
 * @csspart board - The board: the canvas, and the buttons that lie over it.
 * @csspart status - The line beside the advice: a preview, or why a move was refused.
 * @csspart controls - The row of buttons below the board.
 * @csspart button - Every button that is not on the board. Each also has the part `button-ID`, such as `button-play-again`.
 * @csspart lesson - The lesson's panel.
 * @csspart replay - The replay's controls.
 * @csspart menu - The player's menu.
 * @csspart help - How to play.
 * @csspart question - A question before something costly.
 * @csspart paused - The notice over a paused board.
 * @csspart end - The end card.
 * @csspart picker - The choice of a challenge, a level or today's game.
 * @csspart stats - The statistics of the daily games.
 * @csspart tries - The earlier tries at the puzzle of the day.
 * @csspart loading - The notice that something is on its way.
 * @csspart missing - The notice that something has failed to arrive.
 *
 * @cssstate over - The player's game is over.
 * @cssstate paused - The game is paused, by the player or by the host.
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
 * @cssprop --puzzle-radius - The radius of the corners of the frame, the buttons and the board's panels.
 * @cssprop --puzzle-highlight - Stars, meters and rings.
 * @cssprop --puzzle-card - Cards on the board, and buttons.
 * @cssprop --puzzle-texture - `0` for flat color, with no grain or wallpaper.
 */
export class PuzzleElement<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
> extends SettingsElement {
  /** @internal */
  static override styles = [frameStyles, colorStyles, hudStyles, barStyles, widgetStyles, sheetStyles];
  /** @internal */
  static formAssociated = true;

  /** Registers a translation for every puzzle on the page. It is `registerLocale`, for pages without modules. */
  static registerLocale(lang: string, table: Locale): void {
    registerLocale(lang, table);
  }

  readonly #class = this.constructor as typeof PuzzleElement;
  readonly #form = new FormField(this);
  readonly #context = new ContextProvider(this, { context: gameContext, initialValue: this.#firstContext() });
  readonly #paintFirst = new PaintFirst(this);
  readonly #shell = new Shell(this, {
    puzzle: this.#class.puzzle,
    settings: () => this.hostSettings.values,
    changed: () => this.#publish(),
    renderOnly: () => super.requestUpdate(),
    restyle: (styles) => this.#restyle(styles),
  });
  /** A short name for the game that some settings ask for. */
  readonly #tagOf = memoizeLast((settings: GameChoice) => nameFor(choiceIn(this.#class.puzzle.rules, settings)));
  #featureStyles: readonly CSSResult[] = [];
  #provided?: GameState;

  /** The game's state. It is frozen. */
  get state(): S {
    return this.#snapshot.game.state as S;
  }

  /** The game's score. */
  get score(): number {
    return this.state.score;
  }

  /** A copy of the game so far, for `load`, `replay` or `verify`. */
  get record(): GameRecord<M> {
    return this.#shell.events.issue(this.#snapshot.game.record()) as GameRecord<M>;
  }

  /** The player's results: `{ best, played, streak, longestStreak, days }`. Without `persist` they are of this visit. */
  get stats(): PuzzleStats {
    const { history, game } = this.#snapshot;
    const { best = null, played = 0 } = history.tally(game.identity) ?? {};
    const added = this.#shell.engine.features.all.map((feature) => feature.stats?.());
    return Object.assign({ best, played, streak: 0, longestStreak: 0, days: {} }, ...added) as PuzzleStats;
  }

  /** What the built-in buttons offer now, as `{ id, label, disabled }`. */
  get actions(): PuzzleAction[] {
    return this.#snapshot && this.#shell.buttons.actions(this.#shell.screen);
  }

  /** Plays a move as the player would, and returns the core's result. */
  play(move: M): PlayResult<S, E> {
    const changes = this.#send({ type: 'play', moves: [move] });
    const moved = changes.findLast((change) => change.type === 'moved');
    const made = moved && Object.freeze({ ok: true, state: moved.after, events: moved.events });
    return (firstOf(changes, 'refused')?.refusal ?? made) as PlayResult<S, E>;
  }

  /** Presses the built-in button with this id, and returns whether it did. An id that is not on offer is an error. */
  perform(id: string): boolean {
    const { buttons, events, presenter } = this.#shell;
    return this.#command(() => {
      // A host's own button has just taken the focus, and that must not stand between the player and their move.
      if (presenter.snapshot.clock.pause === 'away' && id !== 'resume') this.resumeClock();
      const button = buttons.find(id, 'scripted');
      if (button?.place === 'controls' || id === 'resume') this.#focusForClock();
      const reason = `There is no action ${quote(String(id))} to perform now.`;
      if (button) button.press();
      else events.add('puzzle-error', { code: 'bad-action', reason });
      return !!button;
    });
  }

  /** Starts again with the same settings, and a new random seed if none is set. It is refused once `attempts` are spent. */
  restart(): void {
    this.#send({ type: 'restart', by: 'host' });
  }

  /** With `practice`, takes back the last action. Returns whether it did. */
  undo(): boolean {
    return this.#send({ type: 'undo' }).some((change) => change.type === 'changed' && change.cause === 'undo');
  }

  /** With `practice`, makes the last undone action again. Returns whether it did. */
  redo(): boolean {
    return this.#send({ type: 'redo' }).some((change) => change.type === 'changed' && change.cause === 'redo');
  }

  /** With `practice`, shows a good action and says why. Returns whether it did. */
  showHint(): boolean {
    return this.#command(() => this.#shell.buttons.press('hint', 'scripted'));
  }

  /** Resumes the game of a record, or of its JSON, and returns `inspect`'s result. A bad record changes nothing. */
  load(record: GameRecord | string): VerifyResult<S> {
    return firstOf(this.#send({ type: 'load', record }), 'verified')?.result as VerifyResult<S>;
  }

  /** Shows a record read-only, until the player closes it, and returns `inspect`'s result. */
  replay(record: GameRecord | string): VerifyResult<S> {
    return this.#command(() => {
      let copy: GameRecord | undefined;
      const result = replayRecord([this.#class.puzzle.rules], record, { start: (read) => (copy = read), move() {} });
      if (result.ok) this.#shell.ask('replay', { record: copy });
      else this.#shell.events.add('puzzle-error', { code: result.code, reason: result.reason });
      return result as VerifyResult<S>;
    });
  }

  /** All that is kept under this `persist` key, for every puzzle, as the text of a file. */
  exportProgress(): Promise<string> {
    return this.#command(() => this.#shell.engine.features.ask('export-progress')) as Promise<string>;
  }

  /** Merges such a file with what is kept here, and loses nothing of either. A bad one is rejected, and changes nothing. */
  importProgress(text: string): Promise<void> {
    return this.#command(() => this.#shell.engine.features.ask('import-progress', text)) as Promise<void>;
  }

  /** Starts the clock without waiting for the player's first action. It runs once the board is in sight. */
  startClock(): void {
    this.#command(() => {
      this.#focusForClock();
      this.#send({ type: 'start-clock' });
    });
  }

  /** Stops the clock and covers the board, as the player's own pause does. */
  pauseClock(): void {
    this.#send({ type: 'pause-clock' });
  }

  /** Lifts the player's pause. It does not lift the host's `paused`. */
  resumeClock(): void {
    this.startClock();
  }

  /** Puts the keyboard's focus on the board, or on the card that lies over it. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    // The twins exist only once the board has been rendered and measured.
    this.performUpdate();
    this.#shell.measure();
    this.performUpdate();
    this.#shell.input.focus.enter();
    if (!options?.preventScroll) this.scrollIntoView({ block: 'nearest' });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#restyle(this.#featureStyles);
  }

  /** @internal */
  formDisabledCallback(locked: boolean): void {
    this.#send({ type: 'lock', locked });
  }

  /** @internal */
  formResetCallback(): void {
    this.restart();
  }

  /**
   * The visitor has come back to the page, and the browser hands back what the form held. A host that has set another
   * game meanwhile gets that game.
   * @internal
   */
  formStateRestoreCallback(held: unknown): void {
    const tag = `${this.#command(() => this.#tagOf(this.hostSettings.values))} `;
    if (typeof held !== 'string' || !held.startsWith(tag)) return;
    this.#send({ type: 'load', record: held.slice(tag.length), unlessFurther: true });
  }

  /** @internal */
  protected override chosenSettings(): Partial<GameChoice> {
    return this.#shell.engine.configured ? this.#snapshot.chosen : {};
  }

  /**
   * Whatever calls for a render may also have changed the board.
   * @internal
   */
  override requestUpdate(...change: Parameters<SettingsElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    // Lit asks for the first update before this class's fields exist.
    if (#shell in this) this.#shell.canvas.invalidate();
  }

  protected override async scheduleUpdate(): Promise<void> {
    const wait = this.#paintFirst.painted;
    if (wait) await wait;
    this.performUpdate();
  }

  /** The page hears of what an update brings only once that is on screen. */
  protected override performUpdate(): void {
    this.#shell.events.batch(() => super.performUpdate());
  }

  protected override willUpdate(): void {
    this.#applySettings();
  }

  protected override render(): TemplateResult {
    return this.#shell.render();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#showInForm();
  }

  /** Once this resolves, what the player was waiting for has arrived, and the twins are in their places. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    for (let awaited; (awaited = this.#shell.awaited); await super.getUpdateComplete()) await awaited;
    this.#shell.measure();
    return super.getUpdateComplete();
  }

  /** The first game is dealt when it is first needed, so that one which the settings will replace is never dealt at all. */
  get #snapshot(): Snapshot {
    const { engine } = this.#shell;
    if (!engine.configured) this.#command(() => undefined);
    return engine.snapshot;
  }

  #send(command: Command): Change[] {
    return this.#command(() => this.#shell.presenter.send(command));
  }

  /** Runs a method on the game that the latest settings ask for. */
  #command<T>(run: () => T): T {
    return this.#shell.events.batch(() => {
      this.#applySettings();
      return run();
    });
  }

  #applySettings(): void {
    const { presenter, events } = this.#shell;
    if (!this.hostSettings.changed) return;
    const { saved, errors, ...update } = this.hostSettings.take(this.chosenSettings(), Date.now());
    const loads = saved !== undefined && !events.wasIssued(saved);
    for (const error of errors) {
      console.warn(`<${this.localName}>: ${error.reason}`);
      events.add('puzzle-error', error);
    }
    presenter.send({ type: 'configure', ...update });
    if (loads) presenter.send({ type: 'load', record: saved, unlessFurther: true });
  }

  /** With `autopause`, the clock runs only while the puzzle has focus. */
  #focusForClock(): void {
    if (this.autopause && this.#snapshot.clock.applies) this.focus({ preventScroll: true });
  }

  /** Brings the form, the context and the next render up to date with the game. */
  #publish(): void {
    const { state } = this;
    this.#showInForm();
    this.requestUpdate();
    if (this.#provided === state) return;
    this.#provided = state;
    this.#context.setValue({ state, play: (move) => this.play(move as M) });
  }

  #showInForm(): void {
    this.#form.show(this.name, this.#tagOf(this.hostSettings.values), this.#snapshot.game);
  }

  #restyle(featureStyles: readonly CSSResult[]): void {
    this.#featureStyles = featureStyles;
    adoptStyles(this, [...(this.#class.elementStyles as CSSResult[]), ...featureStyles]);
  }

  /** The context before the first update. It deals no game until it is read. */
  #firstContext(): GameContext {
    const state = (): S => this.state;
    return {
      get state() {
        return state();
      },
      play: (move) => this.play(move as M),
    };
  }
}
