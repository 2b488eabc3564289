/**
 * One player's visit to one puzzle. Everything goes in through `dispatch`, which first brings the time up to date, and
 * comes out as a list of changes and a snapshot. There is no DOM here, no timer and no reading of a clock, so all of it
 * runs in Node. The engine knows no feature by name: it calls the hooks in `feature.ts`.
 */
import type { Lazy } from '../core/lazy.js';
import type { Hint, Playbook } from '../core/playbook.js';
import { type Assist, TOO_LARGE, TOO_MANY_MOVES } from '../core/record.js';
import { isScore, isWait, type Move, type Refusal, refusal, type WaitMove } from '../core/rules.js';
import type { Attempt } from './attempt.js';
import { dateIn } from './calendar.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import type { Change, Moved } from './changes.js';
import type { Command } from './commands.js';
import { Dealer } from './dealer.js';
import type { Context, FeatureLogic, LogicEntry } from './feature.js';
import { Features } from './features.js';
import { Game } from './game.js';
import type { Ports, Time } from './ports.js';
import { Preferences } from './preferences.js';
import type { Scene } from './scene.js';
import { Situation } from './situation.js';
import type { Snapshot } from './snapshot.js';
import { Stopwatch } from './stopwatch.js';

const LOCKED = refusal('paused', 'The page has paused the game.');
const WAITING = refusal('loading', 'The game has not been loaded yet.');
const CAUGHT_UP = refusal('caught-up', 'The game was played on in another tab, and this one has caught up with it.');

/** These act on the game as the player last saw it, so they are dropped if another tab has played on. */
function isAimed(command: Command): boolean {
  if (command.type === 'restart') return command.by === 'player';
  return ['play', 'undo', 'redo', 'hint'].includes(command.type);
}

/** A lesson or a replay is not disturbed by another tab, until one of these is about to save the game behind it. */
const savesBehindScene = (command: Command): boolean => ['prefer', 'hint', 'restart'].includes(command.type);

export class Engine<
  P extends Playbook = Playbook,
  O extends Ports = Ports,
  F extends FeatureLogic = FeatureLogic,
> implements Context<P, O> {
  readonly puzzle: P;
  readonly ports: O;
  readonly features: Features<F, Context<P, O>>;
  readonly dealer: Dealer;
  readonly preferences: Preferences;
  readonly #clock = new Clock();
  readonly #stopwatch = new Stopwatch();
  readonly #coach: Coach;
  readonly #situation: Situation;
  /** The game has been replaced, and that has not been reported yet. */
  #newGame?: { readonly resumed: boolean };
  /** The time of the command in hand, and its changes so far. */
  #time: Time = { now: 0, moment: 0 };
  #changes: Change[] = [];
  #snapshot?: Snapshot;

  /** The first command must be `configure`. */
  constructor(puzzle: P, ports: O, entries: readonly LogicEntry<F, Context<P, O>>[]) {
    this.puzzle = puzzle;
    this.ports = ports;
    this.features = new Features(entries, this);
    this.preferences = new Preferences(puzzle.rules.name);
    this.#coach = new Coach(puzzle);
    this.dealer = new Dealer({
      playbook: puzzle,
      features: this.features,
      randomSeed: () => ports.randomSeed(),
      today: () => this.today,
      replaced: (resumed) => this.#gameReplaced(resumed),
      refused: (why) => this.#fail(why),
    });
    this.#situation = new Situation(this, this.#clock, this.#coach);
  }

  get configured(): boolean {
    return !!this.#snapshot;
  }

  get snapshot(): Snapshot {
    if (!this.#snapshot) throw new Error('The engine has not been configured.');
    return this.#snapshot;
  }

  get time(): Time {
    return this.#time;
  }

  get today(): string {
    return dateIn(this.dealer.host.timeZone, this.#time.moment);
  }

  get attempt(): Attempt {
    return this.dealer.attempt;
  }

  get started(): boolean {
    return !!this.#snapshot?.started;
  }

  get scene(): Scene | undefined {
    return this.#situation.scene;
  }

  fetch<T>(thing: Lazy<T>): T | undefined {
    return this.features.fetch(thing);
  }

  report(change: Change): void {
    this.#changes.push(change);
    for (const feature of this.features.all) feature.observe?.(change);
  }

  dispatch(command: Command, time: Time): Change[] {
    const before = this.#snapshot;
    this.#time = time;
    this.#stopwatch.stop(time.now);
    const caughtUp = !!before && (!this.scene || savesBehindScene(command)) && this.dealer.catchUp();
    if (caughtUp && command.type !== 'reread') this.report({ type: 'warning', warning: 'caught-up' });
    if (before) this.#passTime();
    if (caughtUp && isAimed(command)) this.report({ type: 'refused', refusal: CAUGHT_UP });
    else this.#run(command);
    // The page's address may have changed, and a feature that is wanted for that must have its turn now.
    if (before && command.type === 'attend') this.features.prepare(before);
    for (const feature of this.features.all) {
      const next = this.dealer.waiting ? undefined : feature.next?.();
      if (next) this.#run(next);
    }
    this.#settle(before);

    // A listener may answer an error by starting another game, so it has heard all that happened in this one by then.
    const changes = this.#changes.splice(0);
    const errors = changes.filter(({ type }) => type === 'error');
    return before ? [...changes.filter((change) => !errors.includes(change)), ...errors] : changes;
  }

  #run(command: Command): void {
    const { dealer } = this;
    switch (command.type) {
      case 'configure':
        this.preferences.overrule(command.touched.filter((name) => dealer.host?.[name] !== command.settings[name]));
        return dealer.configure(command.settings, command.touched, !!command.faulty);
      case 'arrived':
        return this.#arrived(command.failure);
      case 'retry':
        this.features.retry();
        return dealer.resume();
      case 'lock':
        this.#situation.formDisabled = command.locked;
        return;
      case 'attend':
        return this.#attend(command.seen, command.focused);
      case 'tick':
        if (this.#time.now >= (this.features.retryAt ?? Infinity)) this.#run({ type: 'retry' });
        return this.#steerScene('tick');
      case 'reread':
        return this.preferences.read();
      case 'prepare':
        return this.#coach.acting(this.#time.now);
      case 'play':
        return this.#play(command.moves);
      case 'restart':
        if (command.by === 'player') this.#closeScene();
        return dealer.restart();
      case 'load':
        return this.#load(command.record, !!command.unlessFurther);
      case 'choose':
        this.#closeScene();
        return dealer.choose(command.choice, !!command.afresh, command.rival);
      case 'visit':
        return dealer.visit(command.identity);
      case 'undo':
      case 'redo':
        return this.#undoOrRedo(command.type);
      case 'hint':
        return this.#showHint(command.hint);
      case 'start-clock':
        return this.#clock.start();
      case 'pause-clock':
        return this.#clock.hold();
      case 'prefer':
        return this.#prefer(command);
      case 'open-card':
        this.#steerScene('rest');
        this.#situation.card = command.card;
        if (!command.card.quiet && !command.card.question) this.report({ type: 'opened', name: command.card.name });
        return;
      case 'close-card':
        this.#situation.card = undefined;
        return;
      case 'open-scene':
        return this.#openScene(command.scene);
      case 'steer-scene':
        return this.#steerScene(command.action, command.value);
      case 'back-to-game':
        return this.#closeScene();
    }
  }

  // The page, and what it fetches.

  #arrived(failure: string | undefined): void {
    if (failure) {
      this.features.retryLater(this.#time.now);
      this.#fail(
        refusal('load-failed', `Part of the puzzle could not be fetched, and will be tried again: ${failure}`),
      );
    }
    this.dealer.resume();
  }

  #attend(seen: boolean, focused: boolean): void {
    const { game } = this.attempt;
    // The page may be closing, so the time since the last move is saved now.
    const isInPlay = game.begun && !game.state.over && !this.scene;
    if (this.#situation.seen && !seen && isInPlay) this.attempt.save();
    this.#situation.seen = seen;
    this.#situation.focused = focused;
    if (!seen) this.#steerScene('rest');
  }

  // What is on show.

  #gameReplaced(resumed: boolean): void {
    this.#newGame = { resumed };
    this.preferences.use(this.attempt.store);
    // A lesson goes on in front of the game, and any other scene makes way for it.
    this.#show(this.#situation.scene?.teaching ? this.#situation.scene : undefined);
  }

  #openScene(scene: Scene): void {
    const isAnotherKind = this.#situation.scene?.name !== scene.name;
    if (isAnotherKind) this.#steerScene('close');
    this.#show(scene);
    if (isAnotherKind || !scene.teaching) this.report({ type: 'opened', name: scene.name });
    this.#steerScene('open');
  }

  #closeScene(): void {
    if (!this.#situation.scene) return;
    this.#steerScene('close');
    this.#show(undefined);
  }

  #steerScene(action: string, value?: number): void {
    for (const change of this.#situation.scene?.steer(action, this.#time.now, value) ?? []) this.report(change);
  }

  /** A game that comes back in the middle is covered, unless it has just been in sight. */
  #show(scene: Scene | undefined, wasInSight: boolean = false): void {
    this.#situation.scene = scene;
    this.#situation.card = undefined;
    this.#coach.reset();
    this.#clock.reset();
    if (!wasInSight && this.attempt.game.moveCount && this.#situation.timers.length) this.#clock.cover();
    this.report({ type: 'replaced', state: this.#situation.shownState });
  }

  #load(record: unknown, unlessFurther: boolean): void {
    const { result, game } = Game.from(this.puzzle, record);
    this.report({ type: 'verified', result });
    if (!result.ok) this.#fail(result);
    if (game) this.dealer.load(game, unlessFurther);
  }

  // Moves.

  #passTime(): void {
    const wait: WaitMove = { type: 'wait', ms: this.#clock.take(this.#time.now) };
    // A wait is refused only at a record's limit, and then every later one would be.
    if (wait.ms && !this.#playInGame(wait, 'clock', false)) this.#clock.reset();
  }

  #play(moves: readonly Move[]): void {
    if (this.#situation.locked) return this.report({ type: 'refused', refusal: LOCKED });
    if (this.dealer.waiting) return this.report({ type: 'refused', refusal: WAITING });
    // A question was about the position before this move.
    if (this.#situation.card?.question) this.#situation.card = undefined;
    const scene = this.#situation.scene;
    const made = moves.every((move, index) =>
      scene ? this.#playInScene(scene, move) : this.#playInGame(move, 'player', index > 0),
    );
    const onlyWaits = moves.length > 0 && moves.every(isWait);
    if (made && this.#situation.attended && !onlyWaits) this.#clock.start();
  }

  #playInScene(scene: Scene, move: Move): boolean {
    const changes = scene.play(move);
    for (const change of changes) this.report(change);
    return changes.some(({ type }) => type === 'moved');
  }

  /** `joins` makes the move part of the action before it. It returns whether the move was made. */
  #playInGame(move: Move, by: Moved['by'], joins: boolean): boolean {
    const { attempt, preferences, puzzle } = this;
    const { game } = attempt;
    const before = game.state;
    const result = this.#situation.spent ?? game.play(move, joins);
    if (!result.ok) {
      if (result === TOO_LARGE || result === TOO_MANY_MOVES) this.#fail(result);
      if (by === 'player') this.report({ type: 'refused', refusal: result });
      return false;
    }
    const { state: after, events } = result;
    for (const assist of this.#situation.assistance.inUse) game.assists.add(assist);
    if (!attempt.begun) {
      attempt.begin(this.today);
      this.report({ type: 'begun', attempt: attempt.note.begun, game: this.#situation.moment });
    }
    if (after.over) attempt.end(puzzle.rules.rate(after));
    attempt.save();
    this.report({ type: 'moved', by, move, events, before, after, game: this.#situation.moment });

    const succeeded = puzzle.succeeds?.(events) ?? events.some((event) => isScore(event) && event.points > 0);
    if (succeeded) preferences.see('success');
    const tip = this.#coach.moved(game, move, events, this.#time.now, (name) => preferences.hasSeen(name));
    if (tip) {
      preferences.see(tip);
      this.report({ type: 'notice', notice: 'tip' });
    }
    return true;
  }

  // Assists.

  #undoOrRedo(way: 'undo' | 'redo'): void {
    if (!this.#situation.mayUndo || !this.attempt.game[way]()) return;
    this.#show(undefined, true);
    this.attempt.save();
    this.report({ type: 'changed', cause: way, game: this.#situation.moment });
  }

  #showHint(hint: Hint | undefined): void {
    if (hint) {
      this.#coach.showHint(hint);
      this.report({ type: 'notice', notice: 'hint' });
    }
    this.#assist('hint');
  }

  /** More aid shows at once, so it is marked at once. Untimed play is marked only once the clock would have run. */
  #prefer({ preferred }: Extract<Command, { type: 'prefer' }>): void {
    this.preferences.choose(preferred);
    const choosesAid = !!this.puzzle.aid && this.puzzle.aid.name in preferred;
    if (choosesAid && !this.attempt.game.state.over && this.#situation.assistance.inUse.includes('hint')) {
      this.#assist('hint');
    }
  }

  /**
   * Turning the clock off in a begun game is an assist, even if no move is made meanwhile. So is coming back to that game
   * with it turned off. A save that the page opens on is shown as it was stored, and is marked at its next move.
   */
  #escapesClock(before: Snapshot | undefined): boolean {
    const { game } = this.attempt;
    if (!game.moveCount || game.state.over || this.dealer.waiting || this.scene) return false;
    if (!this.#situation.assistance.inUse.includes('untimed')) return false;
    const cameBack = !!this.#newGame && !!before?.started && !this.dealer.host.untimed;
    return cameBack || (this.#clock.started && !!before?.clock.applies);
  }

  /** Marks the record, for an assist that is not a move. */
  #assist(assist: Assist): void {
    const { assists } = this.attempt.game;
    if (assists.has(assist)) return;
    assists.add(assist);
    this.attempt.save();
    this.report({ type: 'changed', cause: 'assist', game: this.#situation.moment });
  }

  // The end of every command.

  /** Starts or stops the clocks, takes the snapshot, and reports what shows only by comparing it with the one before. */
  #settle(before: Snapshot | undefined): void {
    const { game, store } = this.attempt;
    const { now } = this.#time;
    this.preferences.use(store);
    store.retry?.();
    if (this.#escapesClock(before)) this.#assist('untimed');
    this.#clock.settle(this.#situation.clockConditions, now);

    const newGame = this.dealer.waiting ? undefined : this.#newGame;
    if (newGame) {
      this.#newGame = undefined;
      this.report({ type: 'started', resumed: newGame.resumed, game: this.#situation.moment });
    }
    const snapshot = this.#situation.snapshot(!!newGame || !!before?.started);
    // A feature that has just been added is asked at once for what it has to say.
    const added = this.features.prepare(snapshot);
    const times = [added ? now : undefined, this.#situation.scene?.dueAt, this.#clock.dueAt, this.features.retryAt];
    times.push(...this.features.all.map((feature) => feature.dueAt?.(snapshot)));
    const dueAt = Math.min(...times.map((time) => time ?? Infinity));
    const after = { ...snapshot, dueAt: dueAt < Infinity ? dueAt : undefined };
    this.#snapshot = after;

    const isPlaying = after.live && !after.scene && this.#situation.seen && (this.#situation.focused || game.begun);
    if (isPlaying) this.#stopwatch.start(game, now);
    if (after.unsaved && !before?.unsaved) this.report({ type: 'warning', warning: 'unsaved' });
    if (!before) return;
    if (after.game.paused !== before.game.paused && !newGame) {
      this.report({ type: 'changed', cause: after.game.paused ? 'pause' : 'resume', game: after.game });
    }
    this.#reportTick(before, after);
  }

  /** Tells of each whole real second of a countdown, and of its start. */
  #reportTick(before: Snapshot, after: Snapshot): void {
    // The small subtraction keeps a whole second from rounding up, and the addition turns -0 into 0.
    const secondsIn = ({ game }: Snapshot): number =>
      Math.ceil((this.#situation.countdown(game.state) ?? NaN) / after.clock.speed / 1000 - 1e-6) + 0;
    const seconds = secondsIn(after);
    const timePassed = this.#changes.some((change) => change.type === 'moved' && change.by === 'clock');
    const ticked = timePassed ? seconds !== secondsIn(before) : after.clock.running && !before.clock.running;
    if (ticked && seconds >= 0) this.report({ type: 'ticked', seconds });
  }

  #fail({ code, reason }: Refusal): void {
    this.report({ type: 'error', code, reason });
  }
}
