/**
 * Everything behind one puzzle element. It owns the parts, each of which has one job and reaches the others through it,
 * decides what is on show (the game, a lesson or a replay), and sends every move down the same way.
 */
import type { ReactiveElement } from 'lit';
import { type GameEvent, type GameState, type Move, type PlayResult, refusal } from '../core/rules.js';
import type { VerifyResult } from '../core/verify.js';
import { BoardCanvas } from './board/canvas.js';
import { Motion } from './board/motion.js';
import { hueKey } from './board/theme.js';
import { Clock } from './game/clock.js';
import { Coach } from './game/coach.js';
import { Lesson } from './game/lesson.js';
import { Replay } from './game/replay.js';
import { Session } from './game/session.js';
import { Herald } from './host/events.js';
import { Preferences } from './host/preferences.js';
import { HostSettings } from './host/settings.js';
import { Sound } from './host/sound.js';
import { Store } from './host/store.js';
import { Surroundings } from './host/surroundings.js';
import { Focus } from './input/focus.js';
import { Keys } from './input/keys.js';
import { Pointers } from './input/pointers.js';
import type { Puzzle } from './puzzle.js';
import { tableFor } from './table.js';
import { SHARED } from './text/english.js';
import { type Params, Translator } from './text/messages.js';
import type { Device, View } from './view.js';

export interface Question {
  readonly text: string;
  readonly yes: string;
  then(): void;
}

export class Workshop {
  readonly host: ReactiveElement;
  readonly puzzle: Puzzle;
  readonly herald: Herald;
  readonly settings: HostSettings;
  readonly view: View;
  readonly store = new Store(this);
  readonly preferences = new Preferences(this);
  readonly session = new Session(this);
  readonly clock = new Clock(this);
  readonly coach = new Coach(this);
  readonly canvas = new BoardCanvas(this);
  readonly surroundings = new Surroundings(this);
  readonly focus = new Focus(this);
  readonly keys = new Keys(this);
  readonly pointers = new Pointers(this);
  readonly motion = new Motion();
  readonly sound = new Sound();

  lesson?: Lesson;
  replay?: Replay;
  /** The sheet that the player has opened. */
  opened?: 'menu' | 'help' | Question;
  /** What became of copying the result. */
  copied?: boolean;
  device: Device = 'mouse';
  rendering = false;
  #translator?: Translator;

  constructor(host: ReactiveElement, puzzle: Puzzle) {
    this.host = host;
    this.puzzle = puzzle;
    this.herald = new Herald(host);
    this.settings = new HostSettings(puzzle.rules, (code, reason) => {
      console.warn(`<${host.localName}>: ${reason}`);
      this.herald.error({ code, reason });
    });
    this.view = puzzle.view(tableFor(this));
  }

  /** The state on show. */
  get state(): GameState {
    return (this.replay ?? this.lesson ?? this.session.game).state;
  }

  get paused(): boolean {
    return this.settings.values.paused || !!this.clock.pause;
  }

  get untimed(): boolean {
    return !!this.lesson || this.preferences.untimed;
  }

  /** What lies over the board. */
  get sheet(): 'menu' | 'help' | 'question' | 'end' | 'paused' | undefined {
    const { opened } = this;
    if (opened) return typeof opened === 'string' ? opened : 'question';
    if (this.replay) return undefined;
    return !this.lesson && this.state.over ? 'end' : this.paused ? 'paused' : undefined;
  }

  get live(): boolean {
    return !this.sheet && !this.replay && this.lesson?.progress !== 'done';
  }

  get holding(): boolean {
    return this.live && !!this.view.holding?.();
  }

  /** Whether undo, redo and hints are on offer now. */
  get practicing(): boolean {
    const { practice, paused } = this.settings.values;
    return practice && !paused && !this.lesson && !this.replay;
  }

  get translator(): Translator {
    const { rules, messages } = this.puzzle;
    return (this.#translator ??= new Translator(this.surroundings.lang, rules.name, messages, SHARED));
  }

  readonly t = (key: string, params?: Params): string => this.translator.t(key, params);

  translate(): void {
    this.#translator = undefined;
    this.update();
  }

  find<T extends HTMLElement = HTMLElement>(selector: string): T | null {
    return this.host.shadowRoot?.querySelector<T>(selector) ?? null;
  }

  update(): void {
    this.host.requestUpdate();
  }

  say(text: string): void {
    this.coach.say(text);
    this.update();
  }

  /** Runs the player's input, if they may act now. `false` from it means that the view had no use for the input. */
  act(input: () => unknown): boolean {
    this.clock.flush();
    if (!this.live) return false;
    const { refusal: before } = this.coach;
    this.coach.refusal = '';
    this.coach.acting();
    const taken = input() !== false;
    if (!taken) this.coach.refusal = before;
    else if (this.live) this.clock.wake();
    this.update();
    return taken;
  }

  /** Plays a move on whatever is on show. */
  play(move: Move, joins?: boolean): PlayResult {
    if (this.replay) return refusal('replaying', SHARED.replaying);
    if (this.settings.values.paused) return refusal('paused', 'The page has paused the game.');
    this.clock.flush();
    const { lesson, state } = this;
    const result = lesson ? lesson.play(move) : this.session.play(move, joins);
    if (lesson && result.ok) this.show(move, result.events, state);
    if (lesson && result.ok && lesson.progress === 'done') this.say(this.t(lesson.key()));
    this.clock.sync();
    this.update();
    return result;
  }

  /** Animates, sounds and announces a move that has been made. */
  show(move: Move, events: readonly GameEvent[], before: GameState): void {
    const { score, over } = this.state;
    this.motion.speed = this.preferences.animationSpeed * (this.replay?.speed ?? 1);
    const words = [this.view.react(move, events, before)];
    if (score !== before.score) words.push(this.t('score-now', { signed: score - before.score, score }));
    if (over) {
      const text = `${this.t(`rating-${this.puzzle.rules.rate(this.state)}`)}.`;
      words.push(this.t('named', { name: this.t('finished'), text }));
      this.cue('end', 0, 400);
    }
    if (!this.surroundings.visible) this.motion.skip();
    this.say(this.replay?.playing ? '' : words.join(' ').trim());
  }

  cue(cue: Parameters<Sound['play']>[0], step: number = 0, delay: number = 0): void {
    const audible = this.settings.values.sound && !this.preferences.muted && this.surroundings.visible;
    if (audible) this.sound.play(cue, step, this.motion.reduced ? 0 : delay / this.motion.speed / 1000);
  }

  hueName(hue: Parameters<typeof hueKey>[0]): string {
    return this.t(hueKey(hue, this.preferences.palette));
  }

  /** Call when the state on show has been replaced, and not by a move. */
  reset(): void {
    this.copied = undefined;
    this.motion.skip();
    this.keys.repeater.stop();
    this.coach.reset();
    this.view.reset();
    this.view.resize();
    this.clock.reset();
    this.update();
  }

  /** The session has another game. */
  dealt(): void {
    this.replay?.pause();
    this.replay = this.opened = undefined;
    this.reset();
  }

  open(sheet?: Workshop['opened']): void {
    this.clock.flush();
    this.replay?.pause();
    this.opened = sheet;
    this.clock.sync();
    this.update();
  }

  /** Closes the topmost thing that Escape can close, and returns whether there was one. */
  dismiss(): boolean {
    if (this.opened) this.open();
    else if (this.replay) this.watch();
    else return false;
    return true;
  }

  travel(way: 'undo' | 'redo'): boolean {
    if (!this.practicing || !this.session.travel(way)) return false;
    this.say(`${this.t(way === 'undo' ? 'undone' : 'redone')} ${this.t('score-is', { score: this.state.score })}`);
    return true;
  }

  showHint(): boolean {
    if (!this.practicing || this.state.over) return false;
    this.clock.flush();
    this.coach.showHint();
    this.session.assist('hint');
    this.update();
    return true;
  }

  /** Shows a step of the lesson. With none, returns to the game. */
  teach(step?: number): void {
    this.clock.flush();
    const { lesson } = this;
    this.lesson = step === undefined ? undefined : new Lesson(this.puzzle, step);
    this.dealt();
    if (this.lesson) this.coach.introduce(this.t(this.lesson.key()));
    else if (lesson) {
      this.session.tell();
      this.herald.batch((fire) =>
        fire('puzzle-tutorial-end', { completed: lesson.last && lesson.progress === 'done' }),
      );
    }
  }

  /** Shows a replay of a record. With none, returns to the game. */
  watch(): void;
  watch(record: unknown): VerifyResult;
  watch(...record: unknown[]): VerifyResult | undefined {
    const replay = record.length ? new Replay(this, record[0]) : undefined;
    if (replay && !replay.result.ok) {
      this.herald.error(replay.result);
      return replay.result;
    }
    this.clock.flush();
    this.replay?.pause();
    this.replay = replay;
    this.opened = undefined;
    this.reset();
    return replay?.result;
  }
}
