/**
 * Stands between the engine and a puzzle's view. Input goes to the view, whose reply becomes a command; the engine's
 * changes then go back to the view, one by one. So the view is never called while one of its own handlers is running.
 */
import type { GameState, Move, Refusal } from '../core/rules.js';
import type { Change, Moved } from '../engine/changes.js';
import type { Command } from '../engine/commands.js';
import type { Engine } from '../engine/engine.js';
import { endsAction } from '../engine/game.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Play, Reply } from '../kit/input.js';
import { Motion } from '../kit/paint/motion.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Stage } from '../kit/stage.js';
import type { View } from '../kit/view.js';
import { PressGuard } from './press-guard.js';
import { resultOf } from './wording.js';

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
  changed(changes: readonly Change[], before: Snapshot | undefined): void;
}

/** `guarded` is a player's own press. `scripted` is a host's. `passing` is a pointer that only moves, and starts no clock. */
export type InputKind = 'guarded' | 'scripted' | 'passing';

/** What the press guard takes to be another screen. */
const screenOf = ({ scene, card }: Snapshot): string => `${scene?.name} ${scene?.step} ${card?.name}`;

export class Presenter {
  readonly motion = new Motion();
  readonly guard = new PressGuard();
  readonly view: View;
  readonly #engine: Pick<Engine<Puzzle>, 'puzzle' | 'configured' | 'snapshot' | 'dispatch'>;
  readonly #needs: PresenterNeeds;
  /** The state that the view has been told of. In the middle of an action of several moves, it is not yet the engine's. */
  #shown!: GameState;
  /** The state before the motion that is playing now began. */
  #beforeMotion!: GameState;
  #complaint = '';
  /** How many more moves are followed by the warning that the game is not being saved. */
  #warnings = 3;
  #endingDelay = 0;

  constructor(engine: Pick<Engine<Puzzle>, 'puzzle' | 'configured' | 'snapshot' | 'dispatch'>, needs: PresenterNeeds) {
    this.#engine = engine;
    this.#needs = needs;
    this.view = engine.puzzle.view(this.#stage());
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
    if (kind !== 'scripted' && this.guard.isSurprised(performance.now()) && this.#completesAction(moves)) return true;

    this.#complaint = '';
    this.#needs.batch(() => {
      if ('refuse' in reply) this.#complain(reply.refuse);
      this.#play('moves' in reply ? reply : { moves });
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
    this.layOut();
    return true;
  }

  /** Until the board has been measured, it is laid out as if on a phone. */
  layOut(): void {
    this.view.resize(this.motion.width || 360, this.motion.height || 540);
  }

  #play({ moves, ask }: Play): void {
    const command: Command = { type: 'play', moves };
    if (ask) {
      const question = { ...ask, agreed: () => void this.send(command) };
      return void this.send({ type: 'open-card', card: { name: 'question', question } });
    }
    for (const change of this.send(command)) if (change.type === 'refused') this.#explain(change.refusal, change.quiet);
  }

  #completesAction(moves: readonly Move[]): boolean {
    const { puzzle } = this.#engine;
    let { state } = this.snapshot;
    return moves.some((move) => {
      const result = puzzle.rules.play(state, move);
      if (result.ok) state = result.state;
      return result.ok && endsAction(puzzle, move, result.events);
    });
  }

  #dispatch(command: Command): Change[] {
    const before = this.#engine.configured ? this.snapshot : undefined;
    const now = performance.now();
    const changes = this.#engine.dispatch(command, { now, moment: Date.now() });
    changes.forEach((change, index) => {
      const next = changes.slice(index + 1, index + 3).find(({ type }) => type === 'moved');
      if (change.type === 'moved') this.#showMove(change, !!next && change.by === 'player');
      else if (change.type === 'replaced') this.#replace(change.state);
    });
    const warning = changes.findLast((change) => change.type === 'warning');
    if (warning) this.#complaint = this.#needs.t(warning.warning);
    if (before) this.#informGuard(changes, before, now);
    // Most input finds that nothing has happened meanwhile, and that is worth no render.
    const isIdle = command.type === 'prepare' && !changes.length && before?.tip === this.snapshot.tip;
    if (!isIdle) this.#needs.changed(changes, before);
    return changes;
  }

  #informGuard(changes: readonly Change[], before: Snapshot, now: number): void {
    const { guard } = this;
    if (screenOf(before) !== screenOf(this.snapshot)) guard.spend(now);
    for (const change of changes) {
      if (change.type === 'replaced') guard.settle();
      if (change.type === 'started') guard.spend(now);
      if (change.type !== 'moved' || !endsAction(this.#engine.puzzle, change.move, change.events)) continue;
      if (change.by === 'player') guard.spend(now);
      if (change.by === 'clock') guard.surprise(now);
    }
    if (this.snapshot.game.state.over && !before.game.state.over && changes.some(({ type }) => type === 'moved')) {
      guard.surprise(now + this.#endingDelay);
    }
  }

  #replace(state: GameState): void {
    this.#shown = state;
    this.#beforeMotion = state;
    this.#complaint = '';
    this.#endingDelay = 0;
    this.motion.skip();
    this.view.reset();
    this.layOut();
  }

  #showMove({ move, events, before, after, game, by }: Moved, more: boolean): void {
    const { motion } = this;
    const { t, say, sound, onScreen, animationSpeed } = this.#needs;
    const { scene, unsaved } = this.snapshot;
    const { rules } = this.#engine.puzzle;
    this.#shown = after;
    // A refusal was about the position before. The warning that nothing is saved is repeated a few times.
    if (by !== 'clock') this.#complaint = game && unsaved && this.#warnings-- > 0 ? t('unsaved') : '';
    if (!motion.unfinished) this.#beforeMotion = before;
    motion.speed = animationSpeed() * (scene?.speed ?? 1);
    const words = this.view.moved(move, events, before, more);
    if (!onScreen()) motion.skip();
    if (after.over) {
      const wait = Math.min(motion.remaining + LAST_POINTS / motion.speed, LONGEST_ENDING);
      if (game && onScreen() && !motion.reduced) this.#endingDelay = wait;
      sound(`end-${rules.rate(after)}`, 0, wait * motion.speed);
    }
    if (scene?.dueAt === undefined) say(`${words} ${resultOf(before, after, this.snapshot, rules, t)}`.trim());
  }

  #explain({ code, reason }: Refusal, quiet: boolean | undefined): void {
    const text = this.#needs.t(code);
    this.#complain(text === code ? reason : text);
    if (quiet) this.#complaint = '';
  }

  #complain(text: string): void {
    this.#complaint = text;
    this.#needs.sound('bad');
    this.#needs.say(text);
  }

  #stage(): Stage {
    const { t, hueName, say, sound, focus, device, pointed } = this.#needs;
    const shown = (): GameState => this.#shown;
    const now = (): Snapshot => this.snapshot;
    return {
      motion: this.motion,
      t,
      hueName,
      say,
      sound,
      focus,
      get state() {
        return shown();
      },
      get hint() {
        return now().hint;
      },
      get teaching() {
        return !!now().scene?.teaching;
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
        return now().assistance.untimed || !now().assistance.hasClock;
      },
      get ticking() {
        return now().clock.running;
      },
      get clockSpeed() {
        return now().clock.speed;
      },
      get aid() {
        return now().assistance.aid;
      },
    };
  }
}
