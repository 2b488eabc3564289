/**
 * One player's visit to one puzzle: their game, what is on show, the clock, the coach and what is stored. Everything
 * goes in through `dispatch`, which first brings the time up to date, and comes out as a list of changes and a snapshot.
 * There is no DOM here, no timer and no reading of a clock, so all of it runs in Node.
 */
import type { Playbook, Teaching } from '../core/playbook.js';
import { type Assist, TOO_LARGE, TOO_MANY_MOVES } from '../core/record.js';
import { isScore, isWait, type Move, type Refusal, refusal, type WaitMove } from '../core/rules.js';
import type { VerifyResult } from '../core/replay.js';
import { dateIn } from './calendar.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import type { Change, Command, Moved } from './commands.js';
import { Game } from './game.js';
import { Modes } from './modes.js';
import type { Ports, Time } from './ports.js';
import { reconcile } from './reconcile.js';
import { Session } from './session.js';
import type { Settings } from './settings.js';
import type { Day } from './sitting.js';
import * as situation from './situation.js';
import type { Snapshot } from './snapshot.js';
import { PlayerPreferences } from './storage/preferences.js';

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

const REPLAYING = refusal('replaying', 'This is a replay. Close it to play.');
const LOCKED = refusal('paused', 'The page has paused the game.');
const WAITING = refusal('loading', 'The challenge has not been loaded yet.');
const CAUGHT_UP = refusal('caught-up', 'The game was played on in another tab, and this one has caught up with it.');
const NO_ATTEMPTS = refusal('no-attempts', 'Every attempt at this game has been used, so its first result stands.');

/** These act on the game as the player last saw it, so they are dropped if another tab has played on. */
const isAimed = (command: Command): boolean =>
  ['play', 'undo', 'redo', 'hint'].includes(command.type) || (command.type === 'restart' && command.by === 'player');

export class Engine {
  readonly #playbook: Playbook;
  readonly #ports: Ports;
  readonly #clock = new Clock();
  readonly #coach: Coach;
  readonly #modes: Modes;
  readonly #preferences: PlayerPreferences;
  #session!: Session;
  #teaching?: Teaching;
  #page: situation.Surroundings = { seen: false, focused: false, formDisabled: false };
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
    this.#preferences = new PlayerPreferences(playbook.rules.name);
    this.#modes = new Modes(
      playbook,
      () => this.#game.state,
      (change) => this.#report(change),
    );
  }

  get snapshot(): Snapshot {
    if (!this.#snapshot) throw new Error('The engine has not been configured.');
    return this.#snapshot;
  }

  dispatch(command: Command, time: Time): Change[] {
    const before = this.#snapshot;
    [this.#time, this.#changes] = [time, []];
    const caughtUp = !!before && this.#modes.mode.is === 'game' && this.#session.catchUp();
    if (caughtUp) this.#report({ type: 'notice', notice: 'caught-up' });
    if (before) this.#passTime();
    if (caughtUp && isAimed(command)) this.#report({ type: 'refused', refusal: CAUGHT_UP });
    else this.#run(command);
    this.#settle(before);
    // A listener may answer an error by starting another game, so it has heard all that happened in this one by then.
    const isError = ({ type }: Change): boolean => type === 'error';
    return before
      ? [...this.#changes.filter((change) => !isError(change)), ...this.#changes.filter(isError)]
      : this.#changes;
  }

  #run(command: Command): unknown {
    const [modes, session, { now }] = [this.#modes, this.#session, this.#time];
    switch (command.type) {
      case 'configure':
        return this.#snapshot ? this.#configure(command) : this.#start(command.settings);
      case 'equip':
        return this.#equip(command.teaching);
      case 'lock':
        return (this.#page = { ...this.#page, formDisabled: command.locked });
      case 'attend':
        this.#page = { ...this.#page, seen: command.seen, focused: command.focused };
        return command.seen || modes.steerReplay('pause', now);
      case 'tick':
        return modes.steerReplay('tick', now);
      case 'prepare':
        return this.#coach.acting(now);
      case 'play':
        return this.#play(command.moves);
      case 'restart':
        if (command.by === 'player') modes.leaveLesson();
        return session.restart(this.#day) || this.#fail(NO_ATTEMPTS);
      case 'load':
        return this.#load(command);
      case 'choose':
        modes.leaveLesson();
        this.#beat = command.beat;
        session.choose(command.choice, this.#day);
        return command.afresh && this.#game.state.over && session.restart(this.#day);
      case 'finish-yesterday':
        return session.open(this.#day, session.unfinishedYesterday(this.#day));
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
        this.#preferences.choose(command.preferences);
        return situation.isGuidanceRaised(this.#parts) && !this.#game.state.over && this.#assist('hint');
      case 'open-card':
        return modes.openCard(command.card);
      case 'close-card':
        return modes.closeCard();
      case 'open-lesson': {
        const steps = this.#teaching?.lessons[command.name];
        return steps ? modes.openLesson(command.name, steps, command.step ?? 0) : (this.#deferred = command);
      }
      case 'open-replay':
        return this.#verified(modes.openReplay(command.record, command.play ? now : undefined));
      case 'back-to-game':
        this.#deferred = undefined;
        return modes.backToGame();
      case 'replay':
        return modes.steerReplay(command.do, now);
      case 'seek':
        return modes.seek(command.position);
    }
  }

  // Settings, and which game is played.

  #start(settings: Settings): void {
    this.#session = new Session(this.#playbook, this.#ports, settings, {
      began: (resumed) => this.#began(resumed),
      onError: (code, reason) => this.#report({ type: 'error', code, reason }),
    });
    this.#session.challenges = this.#teaching?.challenges;
    this.#open();
    // A returning player is not sent through the lesson again.
    const returning = this.#session.sitting.place.lasting && (this.#game.begun || this.#preferences.hasSeen('lesson'));
    if (settings.tutorial && !returning) this.#run({ type: 'open-lesson', name: 'lesson' });
  }

  #configure({ settings, touched, faulty }: CommandOf<'configure'>): void {
    const session = this.#session;
    const before = session.settings;
    session.configure(settings, touched);
    this.#preferences.overrule(touched.filter((name) => before[name] !== settings[name]));
    const differences = reconcile(this.#playbook.rules, before, session.settings);
    // A setting that makes no sense must not cost the player their game. Its fallback holds from the next one.
    const redeal = differences.game && !(faulty && this.#game.begun);
    if (redeal && (session.isOutdated(this.#day) || differences.storage)) this.#open();
    else if (differences.storage) session.moveStorage(this.#day);
    if (differences.lesson === 'open') this.#run({ type: 'open-lesson', name: 'lesson' });
    else if (differences.lesson && this.#modes.mode.is !== 'replay') this.#run({ type: 'back-to-game' });
  }

  #equip(teaching: Teaching): void {
    const [waiting, deferred] = [situation.isWaiting(this.#parts), this.#deferred];
    this.#teaching = teaching;
    this.#session.challenges = teaching.challenges;
    if (waiting) this.#open();
    if (deferred) this.#run(deferred);
    this.#deferred = undefined;
  }

  #open(): void {
    this.#beat = undefined;
    this.#session.open(this.#day);
    if (this.#session.unfinishedYesterday(this.#day)) this.#modes.openCard({ is: 'yesterday' });
  }

  #load({ record, unlessFurther = false }: CommandOf<'load'>): void {
    const { result, game } = Game.from(this.#playbook, record);
    this.#verified(result);
    if (!game) return;
    this.#beat = undefined;
    this.#session.load(game, this.#day, unlessFurther);
  }

  #began(resumed: boolean): void {
    this.#preferences.use(this.#session.sitting.place.data.store);
    this.#modes.gameReplaced();
    if (!situation.isWaiting(this.#parts))
      this.#report({ type: 'began', resumed, game: situation.momentOf(this.#parts) });
  }

  // Moves.

  #passTime(): void {
    const wait: WaitMove = { type: 'wait', ms: this.#clock.take(this.#time.now) };
    // A wait is refused only at a record's limit, and then every later one would be.
    if (wait.ms && !this.#playInGame(wait, 'clock', false)) this.#clock.reset();
  }

  #play(moves: readonly Move[]): void {
    const [parts, modes] = [this.#parts, this.#modes];
    const stopped =
      modes.mode.is === 'replay'
        ? REPLAYING
        : situation.isLocked(parts)
          ? LOCKED
          : situation.isWaiting(parts) && WAITING;
    if (stopped) return this.#report({ type: 'refused', refusal: stopped });
    // A question was about the position before this move.
    if (modes.card?.is === 'question') modes.closeCard();
    const made = moves.every((move, index) =>
      modes.mode.is === 'lesson' ? modes.playInLesson(move) : this.#playInGame(move, 'player', index > 0),
    );
    if (made && situation.isAttended(parts) && !(moves.length && moves.every(isWait))) this.#clock.start();
  }

  /** `joins` makes the move part of the action before it. It returns whether the move was made. */
  #playInGame(move: Move, by: Moved['by'], joins: boolean): boolean {
    const [parts, preferences, { rules, succeeds }] = [this.#parts, this.#preferences, this.#playbook];
    const { sitting } = this.#session;
    const { game } = sitting;
    const before = game.state;
    if (sitting.note.attempt === 'none') sitting.recount();
    const result = this.#session.spent ? NO_ATTEMPTS : game.play(move, joins);
    if (!result.ok) {
      if (result === TOO_LARGE || result === TOO_MANY_MOVES) this.#fail(result);
      if (by === 'player') this.#report({ type: 'refused', refusal: result });
      return false;
    }
    const { state: after, events } = result;
    if (situation.hasClock(parts) && situation.isUntimed(parts)) game.assists.add('untimed');
    if (situation.isGuidanceRaised(parts)) game.assists.add('hint');
    sitting.moved(rules, this.#day);
    this.#report({ type: 'moved', by, move, events, before, after, game: situation.momentOf(parts) });

    if (succeeds?.(events) ?? events.some((event) => isScore(event) && event.points > 0)) preferences.see('success');
    const tip = this.#coach.moved(game, move, events, this.#time.now, (name) => preferences.hasSeen(name));
    if (tip) preferences.see(tip);
    if (tip) this.#report({ type: 'notice', notice: 'tip' });
    return true;
  }

  #undoOrRedo(way: 'undo' | 'redo'): void {
    if (!situation.isPracticing(this.#parts) || this.#session.resultStands || !this.#game[way]()) return;
    this.#modes.gameReplaced();
    this.#session.sitting.save(this.#day);
    this.#report({ type: 'changed', cause: way, game: situation.momentOf(this.#parts) });
  }

  #showHint(): void {
    const { state } = this.#game;
    if (!situation.isPracticing(this.#parts) || state.over || this.#session.spent) return;
    if (this.#teaching) this.#coach.showHint({ from: state, moves: this.#teaching.bot(state) });
    else this.#deferred = { type: 'hint' };
    this.#report({ type: 'notice', notice: 'hint' });
    this.#assist('hint');
  }

  /** Marks the record, for an assist that is not a move. */
  #assist(assist: Assist): void {
    if (this.#game.assists.has(assist)) return;
    this.#game.assists.add(assist);
    this.#session.sitting.save(this.#day);
    this.#report({ type: 'changed', cause: 'assist', game: situation.momentOf(this.#parts) });
  }

  // The end of every command.

  /** Starts or stops the clock, takes the snapshot, and reports what shows only by comparing it with the one before. */
  #settle(before: Snapshot | undefined): void {
    const parts = this.#parts;
    this.#preferences.use(this.#session.sitting.place.data.store);
    // Turning the clock off in mid-game is an assist, even if no move is made meanwhile.
    if (this.#clock.started && before?.clock.applies && situation.isUntimed(parts)) this.#assist('untimed');
    this.#clock.settle(situation.clockConditions(parts), this.#time.now);
    const after = (this.#snapshot = situation.snapshotOf(parts, this.#time, this.#day.today, this.#beat));

    if (after.unsaved && !before?.unsaved) this.#report({ type: 'notice', notice: 'unsaved' });
    if (!before) return;
    if (after.game.paused !== before.game.paused && !this.#changes.some(({ type }) => type === 'began')) {
      this.#report({ type: 'changed', cause: after.game.paused ? 'pause' : 'resume', game: after.game });
    }
    const [was, seconds] = [before, after].map(
      ({ game }) => Math.ceil((situation.countdownOf(parts, game.state) ?? NaN) / after.clock.speed / 1000 - 1e-6) + 0,
    );
    const timePassed = this.#changes.some((change) => change.type === 'moved' && change.by === 'clock');
    const ticked = timePassed ? seconds !== was : after.clock.running && !before.clock.running;
    if (ticked && seconds >= 0) this.#report({ type: 'ticked', seconds });
  }

  /** Adds a change to the command's list, and does what always follows from one of its kind. */
  #report(change: Change): void {
    this.#changes.push(change);
    if (change.type === 'lesson-ended') this.#preferences.see('lesson');
    if (change.type !== 'replaced') return;
    this.#coach.reset();
    this.#clock.reset();
    if (this.#deferred?.type === 'hint') this.#deferred = undefined;
  }

  #verified(result: VerifyResult): void {
    this.#report({ type: 'verified', result });
    if (!result.ok) this.#fail(result);
  }

  #fail({ code, reason }: Refusal): void {
    this.#report({ type: 'error', code, reason });
  }

  get #game(): Game {
    return this.#session.sitting.game;
  }

  get #day(): Day {
    const { moment } = this.#time;
    return { moment, today: dateIn(this.#session.settings.timeZone, moment) };
  }

  get #parts(): situation.Parts {
    const [playbook, session, modes, clock] = [this.#playbook, this.#session, this.#modes, this.#clock];
    return { playbook, session, modes, clock, coach: this.#coach, preferences: this.#preferences, page: this.#page };
  }
}
