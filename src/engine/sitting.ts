/**
 * One game together with the place where it is kept. It saves the game, counts its attempts and its end, and notices
 * when another tab has played on. The place never changes: another key or another deal makes another sitting.
 */
import { starsFor } from '../core/challenge.js';
import type { Rules } from '../core/rules.js';
import { dateOfSeed } from './calendar.js';
import type { Game } from './game.js';
import type { Order } from './order.js';
import type { DealNote } from './storage/attempts.js';
import type { PlayerData } from './storage/player-data.js';

export interface Place {
  readonly data: PlayerData;
  /** The name of the save's entry. */
  readonly name: string;
  /** False without `persist`: then scores are kept for the visit, and games are not written out at all. */
  readonly lasting: boolean;
}

/** The device's time, and the date that it gives in the host's time zone. */
export interface Day {
  readonly moment: number;
  readonly today: string;
}

export class Sitting {
  readonly game: Game;
  readonly order: Order;
  readonly place: Place;
  #note: DealNote;
  /** What was in the place when this sitting last looked or wrote. */
  #stamp: string | null;
  /** The game has moves that could not be saved. */
  #ahead = false;

  /** A game that is not `resumed` is a new attempt, which has not begun yet. */
  constructor(game: Game, order: Order, place: Place, resumed: boolean) {
    this.game = game;
    this.order = order;
    this.place = place;
    this.#stamp = place.data.saves.stamp(place.name);
    const note = place.data.attempts.noteOn(game.deal);
    // A save from before attempts were counted, or a loaded record, has moves that the note does not know of.
    const known = note.attempt !== 'none' || !game.moveCount ? note.attempt : 'open';
    const attempt = !resumed ? 'none' : game.state.over ? 'ended' : known;
    this.#note = { ...note, attempt, begun: Math.max(note.begun, attempt === 'none' ? 0 : 1) };
    if (!resumed) for (const assist of note.assists) game.assists.add(assist);
  }

  get note(): DealNote {
    return this.#note;
  }

  /** The date, if this is a daily game. */
  get date(): string | undefined {
    return dateOfSeed(this.game.state.seed);
  }

  get stars(): number | undefined {
    return this.order.challenge && starsFor(this.order.challenge, this.game.state);
  }

  /** The game that another tab has saved in this place since this sitting last looked, unless this one is further. */
  newerGame(): Game | undefined {
    const { data, name, lasting } = this.place;
    const stamp = lasting ? data.saves.stamp(name) : null;
    if (stamp === null || stamp === this.#stamp) return undefined;
    this.#stamp = stamp;
    const stored = data.saves.resume(name);
    if (!stored || (this.#ahead && this.game.isFurtherThan(stored))) return undefined;
    return stored.record()() === this.game.record()() ? undefined : stored;
  }

  /** Reads the note again, as another tab may have used an attempt. */
  recount(): void {
    const { begun, first } = this.place.data.attempts.noteOn(this.game.deal);
    this.#note = { ...this.#note, begun: Math.max(begun, this.#note.begun), first };
  }

  /** Call after each move. */
  moved(rules: Rules, day: Day): void {
    const { game, order } = this;
    const { scores, days } = this.place.data;
    if (this.#note.attempt === 'none') this.#amend(({ begun }) => ({ begun: begun + 1, attempt: 'open' }));
    if (game.state.over) {
      const result = { score: game.state.score, rating: rules.rate(game.state) };
      scores.count(game.deal, result.score, this.#note.attempt === 'ended');
      if (order.challenge) scores.award(order.challenge.number, this.stars ?? 0);
      if (this.date) days.finish(this.date, result, day.today, order.archive);
      this.#amend(({ first }) => ({ attempt: 'ended', first: first ?? result }));
    }
    this.save(day);
  }

  /** Marks the attempt as given up, so that the next first move begins another. */
  giveUp(): void {
    if (this.#note.attempt !== 'none') this.#amend(() => ({ attempt: 'none' }));
  }

  save({ moment, today }: Day): void {
    const { game } = this;
    const { data, name, lasting } = this.place;
    if ([...game.assists].some((assist) => !this.#note.assists.includes(assist))) {
      this.#amend(({ assists }) => ({ assists: [...new Set([...assists, ...game.assists])] }));
    }
    if (!lasting) return;
    this.#ahead = !data.saves.keep(name, game, moment, today);
    this.#stamp = data.saves.stamp(name);
  }

  #amend(change: (old: DealNote) => Partial<DealNote>): void {
    const { attempt, begun } = this.#note;
    this.#note = this.place.data.attempts.amend(this.game.deal, (stored) => {
      const old = { ...stored, attempt, begun: Math.max(stored.begun, begun) };
      return { ...old, ...change(old) };
    });
  }
}
