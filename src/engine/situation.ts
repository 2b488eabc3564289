/** What is in front of the player, and all that follows from the engine's parts as they stand. It changes none of them. */
import { goalLeft } from '../core/goal.js';
import type { Playbook } from '../core/playbook.js';
import type { GameState, Refusal } from '../core/rules.js';
import { type Assistance, assistanceFor } from './assists.js';
import type { Clock, Conditions } from './clock.js';
import type { Coach } from './coach.js';
import type { GameMoment } from './changes.js';
import type { Card } from './commands.js';
import type { Dealer } from './dealer.js';
import type { Game } from './game.js';
import type { Preferences } from './preferences.js';
import type { Scene } from './scene.js';
import type { GameSnapshot, Snapshot } from './snapshot.js';

/** A game with no goal seldom ends in fewer milliseconds than this. */
const SHORTEST_GAME = 20_000;

interface Parts {
  readonly puzzle: Playbook;
  readonly dealer: Dealer;
  readonly preferences: Preferences;
  readonly today: string;
}

export class Situation {
  scene?: Scene;
  /** The card that was opened, if one was. */
  card?: Card;
  /** What the page last said of itself. */
  seen = false;
  focused = false;
  formDisabled = false;
  readonly #parts: Parts;
  readonly #dealer: Dealer;
  readonly #clock: Clock;
  readonly #coach: Coach;

  constructor(parts: Parts, clock: Clock, coach: Coach) {
    this.#parts = parts;
    this.#dealer = parts.dealer;
    this.#clock = clock;
    this.#coach = coach;
  }

  get shownState(): GameState {
    return this.scene?.state ?? this.#game.state;
  }

  get locked(): boolean {
    return this.#dealer.host.paused || this.formDisabled;
  }

  get attended(): boolean {
    return this.seen && (this.focused || !this.#dealer.host.autopause);
  }

  /** Why the player cannot move, if no attempt is under way and none may be begun. */
  get spent(): Refusal | undefined {
    return this.#dealer.attempt.begun ? undefined : this.#dealer.refusal;
  }

  /** Once the last attempt is over, nothing may change its result. */
  get mayUndo(): boolean {
    const resultStands = this.#game.state.over && !!this.#dealer.refusal;
    return this.assistance.mayUndo && !this.locked && !this.scene && !resultStands;
  }

  get assistance(): Assistance {
    const { puzzle, preferences } = this.#parts;
    return assistanceFor(puzzle, this.#dealer.host, preferences.values, this.#game.state);
  }

  /** The game milliseconds on the countdown that the player sees: a time limit's, or else the puzzle's own. */
  countdown(state: GameState): number | undefined {
    return goalLeft(state).ms ?? this.#parts.puzzle.clock?.countdown?.(state);
  }

  get timers(): number[] {
    const { state } = this.#game;
    return [this.#parts.puzzle.clock?.due(state), this.countdown(state)].filter((ms) => ms !== undefined);
  }

  get clockConditions(): Conditions {
    const { hasClock, untimed } = this.assistance;
    const ownSpeed = this.#dealer.host.clockSpeed ?? this.#parts.puzzle.clock?.speed ?? 1;
    return {
      applies: hasClock && !untimed && !this.scene && !this.#game.state.over && !this.spent,
      attended: this.attended,
      clear: !this.card && !this.locked && !this.#dealer.waiting,
      speed: this.shownState.goal?.seconds ? 1 : ownSpeed,
      timers: this.timers,
    };
  }

  get moment(): GameMoment {
    const { game, stars } = this.#dealer.attempt;
    const paused = this.locked || !!this.#clock.pause;
    return { state: game.state, stars, paused, seconds: Math.round(game.played / 1000), record: game.record() };
  }

  snapshot(started: boolean): Snapshot {
    const { preferences, today } = this.#parts;
    const { attempt, waiting, host, settings, chosen, picked } = this.#dealer;
    const { scene, assistance } = this;
    const card = this.#cover;
    const live = !card && (scene?.live ?? true);
    const { applies, speed } = this.clockConditions;
    const hint = scene ? scene.hint : this.#coach.hint;
    return {
      state: this.shownState,
      scene,
      game: this.#gameSnapshot,
      card,
      live,
      locked: this.locked,
      waiting,
      started,
      assistance: scene?.teaching ? { ...assistance, untimed: true, aid: scene.aid } : assistance,
      clock: { applies, running: this.#clock.running, pause: this.#clock.pause, speed },
      hint: live ? hint : undefined,
      tip: this.#coach.tip,
      novice: !preferences.hasSeen('success'),
      settings,
      chosen,
      picked,
      preferred: preferences.values,
      history: attempt.history,
      unsaved: attempt.store.failing ?? (host.persist !== null && !waiting),
      today,
    };
  }

  get #game(): Game {
    return this.#dealer.attempt.game;
  }

  get #cover(): Snapshot['card'] {
    if (this.#dealer.waiting) return { name: 'waiting' };
    if (this.card) return { ...this.card, opened: true };
    if (this.scene) return this.locked && this.scene.teaching ? { name: 'paused' } : undefined;
    if (this.spent) return { name: 'spent' };
    if (this.#game.state.over) return { name: 'end' };
    return this.locked || this.#clock.pause ? { name: 'paused' } : undefined;
  }

  get #gameSnapshot(): GameSnapshot {
    const { identity, game } = this.#dealer.attempt;
    const { mayUndo } = this;
    return {
      ...this.moment,
      identity,
      assists: [...game.assists],
      begun: game.begun,
      nearsEnd: game.state.over || (game.begun && (!!game.state.goal || game.played >= SHORTEST_GAME)),
      fresh: game.fresh,
      canUndo: game.canUndo && mayUndo,
      canRedo: game.canRedo && mayUndo,
      last: !!this.#dealer.refusal,
      outdated: !!identity.day && this.#dealer.outdated,
      rival: this.#dealer.rival,
    };
  }
}
