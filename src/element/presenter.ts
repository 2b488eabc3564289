/**
 * Stands between the engine and a puzzle's view. Input goes to the view, whose reply becomes a command; the engine's
 * changes then go back to the view, one by one. So the view is never called while one of its own handlers is running.
 */
import type { Teaching } from '../core/playbook.js';
import type { GameState } from '../core/rules.js';
import type { Change, Command, Moved } from '../engine/commands.js';
import { Engine } from '../engine/engine.js';
import type { Ports } from '../engine/ports.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Reply } from '../kit/input.js';
import { Motion } from '../kit/paint/motion.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Stage } from '../kit/stage.js';
import type { View } from '../kit/view.js';
import { PressGuard } from './press-guard.js';
import { announce, resultOf } from './wording.js';

/** The end card waits for the last move to play out, but no longer than this many milliseconds. */
const LONGEST_ENDING = 2500;
/** The time that the points of the last move are given to land. */
const LAST_POINTS = 700;

/** The part of a stage that comes from the page, and what else the presenter needs of that. */
export interface PresenterNeeds extends Pick<Stage, 't' | 'hueName' | 'say' | 'sound' | 'focus'> {
  device(): Stage['device'];
  pointed(): Stage['pointed'];
  animationSpeed(): number;
  onScreen(): boolean;
  /** Runs some work, and holds the page's events back until it is over. */
  batch<T>(work: () => T): T;
  /** Called after the view has been told, with all the changes of one command. There may be none. */
  changed(changes: readonly Change[]): void;
}

/** `guarded` is a player's own press. `scripted` is a host's. `passing` is a pointer that only moves, and starts no clock. */
export type InputKind = 'guarded' | 'scripted' | 'passing';

/** What the press guard takes to be another screen. */
const screenOf = ({ mode, cover }: Snapshot): string =>
  `${mode.is} ${cover?.is} ${mode.is === 'lesson' && [mode.lesson.index, mode.lesson.progress === 'done']}`;

export class Presenter {
  readonly motion = new Motion();
  readonly guard = new PressGuard();
  readonly view: View;
  readonly #puzzle: Puzzle;
  readonly #needs: PresenterNeeds;
  readonly #engine: Engine;
  #started = false;
  /** The state that the view has been told of. In the middle of an action of several moves, it is not yet the engine's. */
  #shown!: GameState;
  /** The state before the motion that is playing now began. */
  #beforeMotion!: GameState;
  #complaint = '';
  /** How many more moves are followed by the warning that the game is not being saved. */
  #warnings = 3;
  #endingDelay = 0;

  constructor(puzzle: Puzzle, ports: Ports, teaching: Teaching | undefined, needs: PresenterNeeds) {
    this.#puzzle = puzzle;
    this.#needs = needs;
    this.#engine = new Engine(puzzle, ports, teaching);
    this.view = puzzle.view(this.#stage());
  }

  /** Whether the engine has been configured, and so has a snapshot. */
  get started(): boolean {
    return this.#started;
  }

  get snapshot(): Snapshot {
    return this.#engine.snapshot;
  }

  /** Why the last thing that the player tried could not be done, or a warning. It lasts until they next act. */
  get complaint(): string {
    return this.#complaint;
  }

  /** The state as the header shows it. A reward follows its cause, so this lags while a move is playing out. */
  get rewarded(): GameState {
    const { state } = this.snapshot;
    return this.motion.unfinished ? { ...this.#beforeMotion, score: state.score - this.motion.uncounted } : state;
  }

  /** How long after the game's end its card appears, in milliseconds. */
  get endingDelay(): number {
    return this.#endingDelay;
  }

  send(command: Command): Change[] {
    return this.#needs.batch(() => {
      const changes = this.#dispatch(command);
      const moved = changes.some(({ type }) => type === 'moved');
      const reply = moved && this.snapshot.clock.running ? this.view.follow?.() : undefined;
      if (reply && 'moves' in reply && reply.moves.length) this.#dispatch({ type: 'play', moves: reply.moves });
      return changes;
    });
  }

  /** Gives the view some input, if the player may act now, and plays what comes of it. It returns whether that was used. */
  input(kind: InputKind, give: (view: View) => Reply): boolean {
    // If the board turns out to have changed in another tab, the input was aimed at something that is gone.
    if (kind !== 'passing' && this.send({ type: 'prepare' }).some(({ type }) => type === 'replaced')) return true;
    const reply = this.snapshot.live ? give(this.view) : undefined;
    if (!reply) return false;
    const moves = 'moves' in reply ? reply.moves : [];
    if (kind === 'passing' && !moves.length) return true;
    const costly = 'moves' in reply && reply.costly;
    if (costly && kind === 'guarded' && !this.guard.allowsCostly(performance.now())) return true;
    if (costly) this.guard.upset(performance.now(), 'player');

    this.#complaint = '';
    this.#needs.batch(() => {
      if ('refuse' in reply) this.#complain(reply.refuse);
      if ('moves' in reply && reply.ask)
        return this.send({ type: 'open-card', card: { is: 'question', ...reply.ask, moves } });
      for (const change of this.send({ type: 'play', moves }))
        if (change.type === 'refused') this.#explain(change.refusal);
    });
    return true;
  }

  /** The mouse has gone on to something else, whose preview is now of more use. */
  dropComplaint(): void {
    this.#complaint = '';
  }

  /** Returns whether the size is a new one. */
  resize(width: number, height: number): boolean {
    if (width === this.motion.width && height === this.motion.height) return false;
    // Running effects hold the old layout's places.
    this.motion.skip();
    Object.assign(this.motion, { width, height });
    this.view.resize(width, height);
    return true;
  }

  #dispatch(command: Command): Change[] {
    const before = this.#started ? this.snapshot : undefined;
    const now = performance.now();
    const changes = this.#engine.dispatch(command, { now, moment: Date.now() });
    const after = this.snapshot;
    this.#started = true;
    changes.forEach((change, index) => {
      const next = changes.slice(index + 1, index + 3).find(({ type }) => type === 'moved');
      if (change.type === 'moved') this.#showMove(change, !!next && change.by === 'player');
      else if (change.type === 'replaced') this.#replace(change.state);
      else if (change.type === 'notice' && (change.notice === 'unsaved' || change.notice === 'caught-up')) {
        this.#complaint = this.#needs.t(change.notice);
      }
    });
    if (before) for (const text of announce(changes, before, after, this.view, this.#needs.t)) this.#needs.say(text);

    const byClock = changes.some((change) => change.type === 'moved' && change.by === 'clock' && change.events.length);
    const began = changes.some(({ type }) => type === 'began') && command.type !== 'configure';
    if (before && (began || screenOf(before) !== screenOf(after))) {
      this.guard.upset(now + this.#endingDelay, this.#endingDelay ? 'clock' : 'player');
    } else if (byClock) this.guard.upset(now, 'clock');
    // Most input finds that nothing has happened meanwhile, and that is worth no render.
    if (command.type !== 'prepare' || changes.length || before?.tip !== after.tip) this.#needs.changed(changes);
    return changes;
  }

  #replace(state: GameState): void {
    const { width, height } = this.motion;
    [this.#shown, this.#beforeMotion, this.#complaint, this.#endingDelay] = [state, state, '', 0];
    this.motion.skip();
    this.view.reset();
    // Until the board has been measured, it is laid out as if on a phone.
    this.view.resize(width || 360, height || 540);
  }

  #showMove({ move, events, before, after, game, by }: Moved, more: boolean): void {
    const { motion } = this;
    const { t, say, sound, onScreen, animationSpeed } = this.#needs;
    const { mode } = this.snapshot;
    this.#shown = after;
    // A refusal was about the position before. The warning that nothing is saved is repeated a few times.
    if (by !== 'clock') this.#complaint = game && this.snapshot.unsaved && this.#warnings-- > 0 ? t('unsaved') : '';
    if (!motion.unfinished) this.#beforeMotion = before;
    motion.speed = animationSpeed() * (mode.is === 'replay' ? mode.replay.speed : 1);
    const words = this.view.moved(move, events, before, more);
    if (!onScreen()) motion.skip();
    if (after.over) {
      const wait = Math.min(motion.remaining + LAST_POINTS / motion.speed, LONGEST_ENDING);
      if (game && onScreen() && !motion.reduced) this.#endingDelay = wait;
      sound(`end-${this.#puzzle.rules.rate(after)}`, 0, wait * motion.speed);
    }
    if (mode.is !== 'replay' || mode.replay.dueAt === undefined) {
      say(`${words} ${resultOf(before, after, this.#puzzle.rules, this.snapshot.untimed, t)}`.trim());
    }
  }

  #explain({ code, reason }: { code: string; reason: string }): void {
    const { mode } = this.snapshot;
    const text = this.#needs.t(code);
    this.#complain(text === code ? reason : text);
    // A lesson's own panel explains a wrong move.
    if (mode.is === 'lesson' && code.startsWith('lesson-')) this.#complaint = '';
  }

  #complain(text: string): void {
    this.#complaint = text;
    this.#needs.sound('bad');
    this.#needs.say(text);
  }

  #stage(): Stage {
    const { t, hueName, say, sound, focus, device, pointed } = this.#needs;
    const [shown, now] = [(): GameState => this.#shown, (): Snapshot => this.snapshot];
    return {
      ...{ motion: this.motion, t, hueName, say, sound, focus },
      get state() {
        return shown();
      },
      get hint() {
        return now().hint;
      },
      get teaching() {
        return now().mode.is === 'lesson';
      },
      get pointed() {
        return now().live ? pointed() : undefined;
      },
      get device() {
        return device();
      },
      get live() {
        return now().live;
      },
      get untimed() {
        return now().untimed;
      },
      get ticking() {
        return now().clock.running;
      },
      get clockSpeed() {
        return now().clock.speed;
      },
      get guidance() {
        return now().guidance;
      },
    };
  }
}
