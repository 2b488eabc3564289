/**
 * One player's visit to one puzzle: their game, what is on show, the clock, the coach and what is stored. Everything
 * goes in through `dispatch`, which first brings the time up to date, and comes out as a list of changes and a snapshot.
 * There is no DOM here, no timer and no reading of a clock, so all of it runs in Node.
 */
import { goalLeft } from '../core/goal.js';
import type { Playbook, Teaching } from '../core/playbook.js';
import { type Assist, TOO_LARGE, TOO_MANY_MOVES } from '../core/record.js';
import { type GameState, isScore, isWait, type Move, type Refusal, refusal, type WaitMove } from '../core/rules.js';
import { dateIn, untilMidnight } from './calendar.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import type { Card, Change, Command, GameMoment, Mode, Moved, Notice } from './commands.js';
import { Game } from './game.js';
import { isLastStep, lessonAt, playInLesson } from './lesson.js';
import type { Ports, Time } from './ports.js';
import { reconcile } from './reconcile.js';
import { atNextSpeed, paused, playing, readReplay, type Replay, seek, stepForward } from './replay.js';
import { Session } from './session.js';
import type { Settings } from './settings.js';
import type { Day } from './sitting.js';
import type { Cover, Snapshot } from './snapshot.js';
import type { PlayerData } from './storage/player-data.js';
import { keepPreferences, type Preferences, readPreferences } from './storage/preferences.js';

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

const GAME: Mode = { is: 'game' };
const REPLAYING = refusal('replaying', 'This is a replay. Close it to play.');
const LOCKED = refusal('paused', 'The page has paused the game.');
const WAITING = refusal('loading', 'The challenge has not been loaded yet.');
const CAUGHT_UP = refusal(
  'caught-up',
  'The game has been played on in another tab, and this one has caught up with it.',
);
const NO_ATTEMPTS = refusal('no-attempts', 'Every attempt at this game has been used, so its first result stands.');

/** The commands that act on the game as the player last saw it. They are dropped if another tab has played on. */
const AIMED: readonly Command['type'][] = ['play', 'undo', 'redo', 'hint'];
/** These look for another tab's moves as well, but go on in any case. */
const LOOKING: readonly Command['type'][] = ['prepare', 'tick', 'attend', 'restart', 'prefer'];

export class Engine {
  readonly #playbook: Playbook;
  readonly #ports: Ports;
  readonly #clock = new Clock();
  readonly #coach: Coach;
  #session!: Session;
  #teaching?: Teaching;
  #mode = GAME;
  #card?: Card;
  #preferences: Preferences = {};
  /** The stored data that the preferences were read from. */
  #preferencesFrom?: PlayerData;
  #seen = false;
  #focused = false;
  #formLocked = false;
  #beat?: number;
  /** A hint or a lesson that was asked for before the teaching had arrived. */
  #deferred?: CommandOf<'open-lesson'> | { type: 'hint' };
  /** The time of the command in hand, and its changes so far. */
  #time: Time = { now: 0, moment: 0 };
  #changes: Change[] = [];
  #snapshot?: Snapshot;

  /** The first command must be `configure`. */
  constructor(playbook: Playbook, ports: Ports, teaching?: Teaching) {
    this.#playbook = playbook;
    this.#ports = ports;
    this.#teaching = teaching;
    this.#coach = new Coach(playbook);
  }

  get snapshot(): Snapshot {
    if (!this.#snapshot) throw new Error('The engine has not been configured.');
    return this.#snapshot;
  }

  dispatch(command: Command, time: Time): Change[] {
    const before = this.#snapshot;
    [this.#time, this.#changes] = [time, []];
    const aimed = AIMED.includes(command.type);
    const caughtUp = !!before && (aimed || LOOKING.includes(command.type)) && this.#catchUp();
    if (before) this.#passTime();
    if (caughtUp && (aimed || (command.type === 'restart' && command.by === 'player'))) this.#refuse(CAUGHT_UP);
    else this.#run(command);
    this.#settle(before);
    return this.#changes;
  }

  #run(command: Command): void {
    const mode = this.#mode;
    switch (command.type) {
      case 'configure':
        return this.#snapshot ? this.#configure(command) : this.#start(command.settings);
      case 'equip':
        return this.#equip(command.teaching);
      case 'lock':
        return void (this.#formLocked = command.locked);
      case 'attend':
        [this.#seen, this.#focused] = [command.seen, command.focused];
        return command.seen ? undefined : this.#steerReplay('pause');
      case 'tick':
        return mode.is === 'replay' && this.#time.now >= (mode.replay.dueAt ?? Infinity)
          ? this.#stepReplay(mode.replay)
          : undefined;
      case 'prepare':
        return this.#coach.acting(this.#time.now);
      case 'play':
        return this.#play(command.moves);
      case 'restart':
        if (mode.is === 'lesson' && command.by === 'player') this.#backToGame();
        return this.#session.restart(this.#day) ? undefined : this.#fail(NO_ATTEMPTS);
      case 'load':
        return this.#load(command);
      case 'choose':
        return this.#choose(command);
      case 'finish-yesterday':
        return this.#session.open(this.#day, this.#session.unfinishedYesterday(this.#day));
      case 'undo':
      case 'redo':
        return this.#undoOrRedo(command.type);
      case 'hint':
        return this.#showHint();
      case 'start-clock':
        return this.#clock.start();
      case 'pause-clock':
        return this.#clock.hold();
      case 'prefer':
        this.#prefer(command.preferences);
        return this.#guidanceRaised && !this.#game.state.over ? this.#assist('hint') : undefined;
      case 'open-card':
        return this.#openCard(command.card);
      case 'close-card':
        return void (this.#card = undefined);
      case 'open-lesson':
        return this.#openLesson(command);
      case 'open-replay':
        return this.#openReplay(command);
      case 'back-to-game':
        return this.#backToGame();
      case 'replay':
        return this.#steerReplay(command.do);
      case 'seek':
        if (mode.is === 'replay')
          this.#show({ is: 'replay', replay: seek(this.#playbook.rules, mode.replay, command.position) });
    }
  }

  // Settings, and which game is played.

  #start(settings: Settings): void {
    this.#session = new Session(this.#playbook, this.#ports, settings, {
      began: (resumed) => this.#began(resumed),
      onError: (code, reason) => this.#changes.push({ type: 'error', code, reason }),
    });
    this.#session.challenges = this.#teaching?.challenges;
    this.#open();
    // A returning player is not sent through the lesson again.
    if (settings.tutorial && !(this.#session.sitting.place.lasting && (this.#game.begun || this.#hasSeen('lesson')))) {
      this.#openLesson({ type: 'open-lesson', name: 'lesson' });
    }
  }

  #configure({ settings, touched, faulty }: CommandOf<'configure'>): void {
    const session = this.#session;
    const before = session.settings;
    session.configure(settings, touched);
    // The host has changed a setting on a live puzzle, and the later word wins over the player's menu.
    const overruled = touched.filter((name) => name in this.#preferences && before[name] !== settings[name]);
    this.#preferences = { ...this.#preferences, ...Object.fromEntries(overruled.map((name) => [name, undefined])) };

    const differences = reconcile(this.#playbook.rules, before, session.settings);
    // A setting that makes no sense must not cost the player their game. Its fallback holds from the next one.
    const redeal = differences.game && !(faulty && this.#game.begun);
    if (redeal && (session.isOutdated(this.#day) || differences.storage)) this.#open();
    else if (differences.storage) session.moveStorage(this.#day);
    if (differences.lesson === 'open') this.#openLesson({ type: 'open-lesson', name: 'lesson' });
    else if (differences.lesson && this.#mode.is !== 'replay') this.#backToGame();
  }

  #equip(teaching: Teaching): void {
    const [waiting, deferred] = [this.#waiting, this.#deferred];
    this.#teaching = teaching;
    this.#session.challenges = teaching.challenges;
    if (waiting) this.#open();
    if (deferred) this.#run(deferred);
    this.#deferred = undefined;
  }

  #open(): void {
    this.#beat = undefined;
    this.#session.open(this.#day);
    if (this.#session.unfinishedYesterday(this.#day)) this.#card = { is: 'yesterday' };
  }

  #load({ record, unlessFurther = false }: CommandOf<'load'>): void {
    const { result, game } = Game.from(this.#playbook, record);
    this.#changes.push({ type: 'verified', result });
    if (!result.ok) this.#fail(result);
    if (!game) return;
    this.#beat = undefined;
    this.#session.load(game, this.#day, unlessFurther);
  }

  #choose({ choice, afresh, beat }: CommandOf<'choose'>): void {
    if (this.#mode.is === 'lesson') this.#backToGame();
    this.#beat = beat;
    this.#session.choose(choice, this.#day);
    if (afresh && this.#game.state.over) this.#session.restart(this.#day);
  }

  #catchUp(): boolean {
    const caughtUp = this.#mode.is === 'game' && this.#session.catchUp();
    if (caughtUp) this.#notify('caught-up');
    return caughtUp;
  }

  #began(resumed: boolean): void {
    this.#readPreferences();
    if (this.#deferred?.type === 'hint') this.#deferred = undefined;
    this.#show(this.#mode.is === 'lesson' ? this.#mode : GAME);
    if (!this.#waiting) this.#changes.push({ type: 'began', resumed, game: this.#moment() });
  }

  // Moves.

  #passTime(): void {
    const wait: WaitMove = { type: 'wait', ms: this.#clock.take(this.#time.now) };
    // A wait is refused only at a record's limit, and then every later one would be.
    if (wait.ms && !this.#playInGame(wait, 'clock', false)) this.#clock.reset();
  }

  #play(moves: readonly Move[]): void {
    const stopped = this.#mode.is === 'replay' ? REPLAYING : this.#locked ? LOCKED : this.#waiting && WAITING;
    if (stopped) return this.#refuse(stopped);
    if (this.#card?.is === 'question') this.#card = undefined;
    const made = moves.every((move, index) =>
      this.#mode.is === 'lesson' ? this.#playInLesson(move) : this.#playInGame(move, 'player', index > 0),
    );
    if (made && this.#attended && !(moves.length && moves.every(isWait))) this.#clock.start();
  }

  #playInLesson(move: Move): boolean {
    if (this.#mode.is !== 'lesson') return false;
    const { state: before, progress } = this.#mode.lesson;
    const [lesson, result] = playInLesson(this.#playbook.rules, this.#mode.lesson, move);
    this.#mode = { is: 'lesson', lesson };
    if (!result.ok) this.#refuse(result);
    else this.#changes.push({ type: 'moved', by: 'player', move, events: result.events, before, after: result.state });
    if (lesson.progress === 'done' && progress !== 'done') this.#notify('lesson-step');
    return result.ok;
  }

  #playInGame(move: Move, by: Moved['by'], joins: boolean): boolean {
    const { rules, succeeds } = this.#playbook;
    const { sitting } = this.#session;
    const { game } = sitting;
    const before = game.state;
    if (sitting.note.attempt === 'none') sitting.recount();
    const result = this.#spent ? NO_ATTEMPTS : game.play(move, joins);
    if (!result.ok) {
      if (result === TOO_LARGE || result === TOO_MANY_MOVES) this.#fail(result);
      if (by === 'player') this.#refuse(result);
      return false;
    }
    const { state: after, events } = result;
    if (this.#hasClock && this.#untimed) game.assists.add('untimed');
    if (this.#guidanceRaised) game.assists.add('hint');
    sitting.moved(rules, this.#day);
    this.#changes.push({ type: 'moved', by, move, events, before, after, game: this.#moment() });

    if (succeeds?.(events) ?? events.some((event) => isScore(event) && event.points > 0)) this.#see('success');
    const tip = this.#coach.moved(game, move, events, this.#time.now, (name) => this.#hasSeen(name));
    if (tip) {
      this.#see(tip);
      this.#notify('tip');
    }
    return true;
  }

  #undoOrRedo(way: 'undo' | 'redo'): void {
    if (!this.#practicing || this.#resultStands || !this.#game[way]()) return;
    this.#show(GAME);
    this.#session.sitting.save(this.#day);
    this.#changes.push({ type: 'changed', cause: way, game: this.#moment() });
  }

  #showHint(): void {
    const { state } = this.#game;
    if (!this.#practicing || state.over) return;
    if (this.#teaching) this.#coach.showHint({ from: state, moves: this.#teaching.bot(state) });
    else this.#deferred = { type: 'hint' };
    this.#notify('hint');
    this.#assist('hint');
  }

  /** Marks the record, for an assist that is not a move. */
  #assist(assist: Assist): void {
    if (this.#game.assists.has(assist)) return;
    this.#game.assists.add(assist);
    this.#session.sitting.save(this.#day);
    this.#changes.push({ type: 'changed', cause: 'assist', game: this.#moment() });
  }

  // Cards, lessons and replays.

  #show(mode: Mode): void {
    this.#mode = mode;
    this.#card = undefined;
    this.#coach.reset();
    this.#clock.reset();
    this.#changes.push({ type: 'replaced', state: this.#state });
  }

  #openCard(card: Card): void {
    this.#steerReplay('pause');
    this.#card = card;
    if (card.is === 'menu' || card.is === 'help' || card.is === 'picker' || card.is === 'stats') {
      this.#changes.push({ type: 'opened', card: card.is });
    }
  }

  #openLesson(command: CommandOf<'open-lesson'>): void {
    const { name, step = 0 } = command;
    const steps = this.#teaching?.lessons[name];
    if (!steps) return void (this.#deferred = command);
    if (this.#mode.is !== 'lesson') this.#changes.push({ type: 'opened', card: 'lesson' });
    this.#show({ is: 'lesson', lesson: lessonAt(this.#playbook.rules, name, steps, step) });
    this.#notify('lesson-step');
  }

  #openReplay({ record, play }: CommandOf<'open-replay'>): void {
    const { result, replay } = readReplay(this.#playbook.rules, record);
    this.#changes.push({ type: 'verified', result });
    if (!result.ok) this.#fail(result);
    if (!replay) return;
    if (this.#mode.is === 'lesson') this.#backToGame();
    this.#show({ is: 'replay', replay: play ? playing(replay, this.#time.now) : replay });
    this.#changes.push({ type: 'opened', card: 'replay' });
  }

  #backToGame(): void {
    const mode = this.#mode;
    this.#deferred = undefined;
    if (mode.is !== 'game') this.#show(GAME);
    if (mode.is !== 'lesson') return;
    this.#see('lesson');
    this.#changes.push({ type: 'lesson-ended', completed: isLastStep(mode.lesson) && mode.lesson.progress === 'done' });
  }

  #steerReplay(action: CommandOf<'replay'>['do']): void {
    if (this.#mode.is !== 'replay') return;
    const { replay } = this.#mode;
    if (action === 'step') this.#stepReplay(paused(replay));
    else if (action !== 'play')
      this.#mode = { is: 'replay', replay: (action === 'pause' ? paused : atNextSpeed)(replay) };
    else if (replay.position < replay.moves.length)
      this.#mode = { is: 'replay', replay: playing(replay, this.#time.now) };
    else this.#show({ is: 'replay', replay: playing(seek(this.#playbook.rules, replay, 0), this.#time.now) });
  }

  #stepReplay(from: Replay): void {
    const step = stepForward(this.#playbook, from, this.#time.now);
    if (!step) return;
    const { replay, move, events } = step;
    this.#mode = { is: 'replay', replay };
    this.#changes.push({ type: 'moved', by: 'replay', move, events, before: from.state, after: replay.state });
    if (replay.position === replay.moves.length) this.#notify('replay-over');
  }

  // The player's preferences.

  #readPreferences(): void {
    const { data } = this.#session.sitting.place;
    if (data === this.#preferencesFrom) return;
    this.#preferencesFrom = data;
    this.#preferences = { ...this.#preferences, ...readPreferences(data.store, this.#playbook.rules.name) };
  }

  #prefer(chosen: Preferences): void {
    const seen = [...(this.#preferences.seen ?? []), ...(chosen.seen ?? [])];
    this.#preferences = { ...this.#preferences, ...chosen, seen };
    keepPreferences(this.#session.sitting.place.data.store, this.#playbook.rules.name, chosen);
  }

  #hasSeen(name: string): boolean {
    return !!this.#preferences.seen?.includes(`${this.#playbook.rules.name} ${name}`);
  }

  #see(name: string): void {
    if (!this.#hasSeen(name)) this.#prefer({ seen: [`${this.#playbook.rules.name} ${name}`] });
  }

  // What follows from the fields above.

  get #game(): Game {
    return this.#session.sitting.game;
  }

  get #state(): GameState {
    const mode = this.#mode;
    return (mode.is === 'game' ? this.#game : mode.is === 'lesson' ? mode.lesson : mode.replay).state;
  }

  get #day(): Day {
    const { moment } = this.#time;
    return { moment, today: dateIn(this.#session.settings.timeZone, moment) };
  }

  get #locked(): boolean {
    return this.#session.settings.paused || this.#formLocked;
  }

  get #waiting(): boolean {
    return !!this.#session.settings.challenge && !this.#teaching;
  }

  get #attended(): boolean {
    return this.#seen && (this.#focused || !this.#session.settings.autopause);
  }

  get #practicing(): boolean {
    return this.#session.settings.practice && !this.#locked && this.#mode.is === 'game';
  }

  get #hasClock(): boolean {
    return this.#playbook.rules.timed || !!this.#game.state.goal?.seconds;
  }

  get #untimed(): boolean {
    return this.#preferences.untimed ?? this.#session.settings.untimed;
  }

  /** No attempt is under way, and none may be begun. */
  get #spent(): boolean {
    return this.#session.sitting.note.attempt === 'none' && !this.#session.attemptsLeft;
  }

  get #resultStands(): boolean {
    return this.#game.state.over && !this.#session.attemptsLeft;
  }

  get #hostGuidance(): string | undefined {
    const { guidance } = this.#playbook;
    return guidance && (this.#session.settings.guidance ?? guidance.defaultFor(this.#state.difficulty));
  }

  /** Whether the player has chosen more guidance than the host gives. */
  get #guidanceRaised(): boolean {
    const levels = this.#playbook.guidance?.levels ?? [];
    const chosen = levels.indexOf(this.#preferences.guidance ?? '');
    return chosen >= 0 && chosen < levels.indexOf(this.#hostGuidance ?? '');
  }

  get #cover(): Cover | undefined {
    if (this.#card || this.#mode.is === 'replay') return this.#card;
    if (this.#mode.is === 'game' && (this.#game.state.over || this.#spent))
      return { is: this.#spent ? 'spent' : 'end' };
    return this.#locked || this.#clock.pause ? { is: 'paused' } : undefined;
  }

  #moment(): GameMoment {
    const { game, stars } = this.#session.sitting;
    return { state: game.state, stars, paused: this.#locked || !!this.#clock.pause, record: game.record() };
  }

  #notify(notice: Notice): void {
    this.#changes.push({ type: 'notice', notice });
  }

  #refuse(refused: Refusal): void {
    this.#changes.push({ type: 'refused', refusal: refused });
  }

  #fail({ code, reason }: Refusal): void {
    this.#changes.push({ type: 'error', code, reason });
  }

  // The end of every command.

  /** Starts or stops the clock, takes the snapshot, and reports what shows only by comparing it with the one before. */
  #settle(before: Snapshot | undefined): void {
    this.#readPreferences();
    const { state } = this.#game;
    const { clock } = this.#playbook;
    const speed = this.#state.goal?.seconds ? 1 : (this.#session.settings.clockSpeed ?? clock?.speed ?? 1);
    const timeLeft = (of: GameState): number | undefined => goalLeft(of).ms ?? clock?.countdown?.(of);
    const applies = this.#hasClock && !this.#untimed && this.#mode.is === 'game' && !state.over && !this.#spent;
    // Turning the clock off in mid-game is an assist, even if no move is made meanwhile.
    if (this.#clock.started && before?.clock.applies && this.#untimed) this.#assist('untimed');
    const timers = [clock?.due(state), timeLeft(state)].filter((ms) => ms !== undefined);
    const clear = !this.#card && !this.#locked && !this.#waiting;
    this.#clock.settle({ applies, attended: this.#attended, clear, speed, timers }, this.#time.now);

    const after = (this.#snapshot = this.#takeSnapshot(applies, speed));
    if (!before) return;
    if (after.unsaved && !before.unsaved) this.#notify('unsaved');
    if (after.game.paused !== before.game.paused && !this.#changes.some(({ type }) => type === 'began')) {
      this.#changes.push({ type: 'changed', cause: after.game.paused ? 'pause' : 'resume', game: this.#moment() });
    }
    const [was, seconds] = [before.game.state, state].map(
      (of) => Math.ceil((timeLeft(of) ?? NaN) / speed / 1000 - 1e-6) + 0,
    );
    const timePassed = this.#changes.some((change) => change.type === 'moved' && change.by === 'clock');
    if (seconds >= 0 && (timePassed ? seconds !== was : after.clock.running && !before.clock.running)) {
      this.#changes.push({ type: 'ticked', seconds });
    }
  }

  #takeSnapshot(applies: boolean, speed: number): Snapshot {
    const [session, mode, cover, day] = [this.#session, this.#mode, this.#cover, this.#day];
    const { settings, sitting, adopted, attemptsLeft } = session;
    const { game, order, place, note, date } = sitting;
    const lesson = mode.is === 'lesson' ? mode.lesson : undefined;
    const live = !cover && !this.#waiting && mode.is !== 'replay' && lesson?.progress !== 'done';
    const followsCalendar = settings.seed === 'daily' && !settings.date && !order.challenge;
    const outdated = followsCalendar && !!date && date !== day.today;
    // A finished daily game that is left open offers the next one at midnight.
    const midnight = followsCalendar && !outdated && (cover?.is === 'end' || cover?.is === 'spent');
    const playerGuidance = this.#guidanceRaised ? this.#preferences.guidance : this.#hostGuidance;
    const { begun, fresh, setup, canRedo } = game;
    return {
      state: this.#state,
      mode,
      game: {
        ...this.#moment(),
        ...{ order, setup, begun, fresh, canRedo, date, attemptsLeft, outdated },
        assists: [...game.assists],
        canUndo: game.canUndo && !this.#resultStands,
        first: note.first,
        beat: this.#beat,
      },
      cover,
      live,
      locked: this.#locked,
      waiting: this.#waiting,
      practicing: this.#practicing,
      untimed: !!lesson || this.#untimed,
      clock: { exists: this.#hasClock, applies, running: this.#clock.running, pause: this.#clock.pause, speed },
      hint: !live ? undefined : lesson ? (lesson.shown ? lesson.solution : undefined) : this.#coach.hint,
      tip: this.#coach.tip,
      novice: !this.#hasSeen('success'),
      guidance: lesson ? (lesson.steps[lesson.index].guidance ?? this.#playbook.guidance?.levels[0]) : playerGuidance,
      hostGuidance: this.#hostGuidance,
      settings,
      adopted,
      preferences: this.#preferences,
      results: place.data,
      unsaved: place.data.store.failing,
      today: day.today,
      dueAt: midnight
        ? this.#time.now + untilMidnight(settings.timeZone, day.moment)
        : mode.is === 'replay'
          ? mode.replay.dueAt
          : this.#clock.dueAt,
    };
  }
}
