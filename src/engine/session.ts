/** Which game the player is in: dealing it, resuming it, loading it and starting it again. */
import type { Challenge } from '../core/challenge.js';
import type { Playbook } from '../core/playbook.js';
import { dateOf, dateOfSeed, dayNumber } from './calendar.js';
import { Game } from './game.js';
import { choiceFor, type Deal, dealGame, idOf, type Order, orderFor } from './order.js';
import type { Ports } from './ports.js';
import { withoutTouched } from './reconcile.js';
import type { GameChoice, Settings } from './settings.js';
import { type Day, type Place, Sitting } from './sitting.js';
import { openPlayerData, type PlayerData } from './storage/player-data.js';
import { memoryBacking, type StoreOptions } from './storage/store.js';

export interface SessionListener {
  /** The player's game has been replaced. */
  began(resumed: boolean): void;
  onError: StoreOptions['onError'];
}

export class Session {
  /** Until these have arrived, a choice of a challenge deals an ordinary game. */
  challenges?: readonly Challenge[];
  readonly #playbook: Playbook;
  readonly #ports: Ports;
  readonly #listener: SessionListener;
  readonly #data = new Map<string | null, PlayerData>();
  /** Games that the player left in the picker, by their places. They are here even if nothing can be stored. */
  readonly #parked = new Map<string, Game>();
  #host: Settings;
  #adopted: Partial<GameChoice> = {};
  #settings: Settings;
  #sitting!: Sitting;

  /** Call `open` before anything else. */
  constructor(playbook: Playbook, ports: Ports, settings: Settings, listener: SessionListener) {
    this.#playbook = playbook;
    this.#ports = ports;
    this.#listener = listener;
    this.#host = this.#settings = settings;
  }

  get sitting(): Sitting {
    return this.#sitting;
  }

  /** The host's settings, with what a loaded record, a link or the picker has chosen laid over them. */
  get settings(): Settings {
    return this.#settings;
  }

  get adopted(): Partial<GameChoice> {
    return this.#adopted;
  }

  /** How many more attempts at this deal may be begun. Only a game with a fixed seed can be begun twice. */
  get attemptsLeft(): number {
    const { order, place, note } = this.#sitting;
    const { attempts } = this.#settings;
    return attempts && place.lasting && order.deal.seed !== undefined ? Math.max(0, attempts - note.begun) : Infinity;
  }

  /** No attempt is under way, and none may be begun. */
  get spent(): boolean {
    return this.#sitting.note.attempt === 'none' && !this.attemptsLeft;
  }

  /** The last attempt is over, so nothing may change its result. */
  get resultStands(): boolean {
    return this.#sitting.game.state.over && !this.attemptsLeft;
  }

  configure(host: Settings, touched: readonly string[]): void {
    this.#host = host;
    this.#adopt(withoutTouched(this.#playbook.rules, this.#adopted, touched));
  }

  /** Resumes or deals the game that the settings ask for. */
  open(day: Day, order: Order = this.#order(day)): void {
    const place = this.#placeFor(order.deal);
    const kept = this.#keptIn(place);
    this.#begin(kept ?? this.#deal(order.deal), order, place, !!kept);
  }

  /** Whether the settings ask for another game than this one. At midnight, a daily game's do. */
  isOutdated(day: Day): boolean {
    return idOf(this.#order(day).deal) !== idOf(this.#sitting.order.deal);
  }

  /** Follows a change of `persist`. A game that was stored stays under its key, and one that was not is taken along. */
  moveStorage(day: Day): void {
    const { game, order, place: old } = this.#sitting;
    const place = this.#placeFor(order.deal);
    const kept = place.lasting ? place.data.saves.resume(place.name) : undefined;
    const takenAlong =
      !place.lasting || (kept ? !old.lasting && game.isFurtherThan(kept) : !old.lasting || !game.begun);
    if (!takenAlong) return this.#begin(kept ?? this.#deal(order.deal), order, place, !!kept);
    this.#sitting = new Sitting(game, order, place, true);
    if (game.begun) this.#sitting.save(day);
  }

  /** Takes up the game that another tab has saved in this one's place, and returns whether there was one. */
  catchUp(): boolean {
    const { order, place } = this.#sitting;
    const newer = this.#sitting.newerGame();
    if (newer) this.#begin(newer, order, place, true);
    return !!newer;
  }

  /** Returns false if the attempts are spent. */
  restart(day: Day): boolean {
    const old = this.#sitting;
    // A record that was loaded in place of a random game lent its seed to that one game.
    if (old.order.deal.seed === undefined && this.#adopted.seed) this.#adopt({ ...this.#adopted, seed: null });
    const order = this.#order(day);
    const place = this.#placeFor(order.deal);
    // The date, the page or the settings may have changed since. A game that is waiting in another place is not given up.
    if (place.name !== old.place.name || place.data !== old.place.data) {
      this.open(day, order);
      return true;
    }
    old.recount();
    if (!this.attemptsLeft) return false;
    old.giveUp();
    this.#begin(this.#deal(order.deal), order, place, false);
    this.#sitting.save(day);
    return true;
  }

  /** Resumes a loaded game. With `unlessFurther`, a save of the same deal that has got further is resumed in its stead. */
  load(loaded: Game, day: Day, unlessFurther: boolean): void {
    const { deal } = loaded;
    // A game in place of a random one keeps that place in storage, where a reload will look for it.
    const random = this.#sitting.order.deal.seed === undefined;
    const asked = this.#order(day);
    const isAsked = idOf(asked.deal) === idOf(deal);
    if (!isAsked) {
      const daily = this.#settings.seed === 'daily' && dateOfSeed(deal.seed) === day.today;
      this.#adopt({ ...choiceFor(deal), ...(daily && { seed: 'daily' }) });
    }
    const order = { ...(isAsked && asked), deal: random ? { ...deal, seed: undefined } : deal };
    const place = this.#placeFor(order.deal);
    const kept = place.lasting ? place.data.saves.resume(place.name) : undefined;
    const same = kept?.state.seed === deal.seed;
    // The random game that makes way is kept under its own seed.
    if (kept?.begun && !same) place.data.saves.keep(place.data.saves.placeFor(kept.deal), kept, day.moment, day.today);
    this.#begin(kept && same && unlessFurther && kept.isFurtherThan(loaded) ? kept : loaded, order, place, true);
    this.#sitting.save(day);
  }

  /** Goes to a game that the player chose, or with an empty choice back to the host's. The game that is left is kept. */
  choose(choice: Partial<GameChoice>, day: Day): void {
    const { game, place } = this.#sitting;
    if (game.begun) this.#parked.set(place.name, game);
    this.#adopt(choice);
    this.open(day);
  }

  /** The order for yesterday's daily game, if that was begun and not finished, and today's is not begun. */
  unfinishedYesterday(day: Day): Order | undefined {
    const { seed, date, challenge } = this.#settings;
    if (seed !== 'daily' || date || challenge || this.#sitting.game.begun) return undefined;
    const order = this.#order({ ...day, today: dateOf(dayNumber(day.today) - 1) });
    const { data, name, lasting } = this.#sitting.place;
    const place = data.saves.placeFor(order.deal, Number(name.split('~')[1] ?? 1));
    const game = lasting ? data.saves.resume(place) : undefined;
    return game?.begun && !game.state.over ? order : undefined;
  }

  #adopt(adopted: Partial<GameChoice>): void {
    this.#adopted = adopted;
    this.#settings = { ...this.#host, ...adopted } as Settings;
  }

  #order({ today }: Day): Order {
    return orderFor(this.#playbook.rules, this.#settings, today, this.challenges);
  }

  #deal(deal: Deal): Game {
    return new Game(
      this.#playbook,
      dealGame(this.#playbook.rules, deal, this.#ports.randomSeed),
      deal.setup ?? undefined,
    );
  }

  #keptIn({ data, name, lasting }: Place): Game | undefined {
    const parked = this.#parked.get(name);
    this.#parked.delete(name);
    const stored = lasting ? data.saves.resume(name) : undefined;
    return parked && (!stored || (data.store.failing && parked.isFurtherThan(stored))) ? parked : stored;
  }

  #placeFor(deal: Deal): Place {
    const { persist } = this.#settings;
    const page = persist === '' ? this.#ports.pageKey() : undefined;
    const key = page?.key ?? persist;
    const data =
      this.#data.get(key) ??
      openPlayerData(this.#playbook, {
        backing: key === null ? memoryBacking() : this.#ports.storage,
        key: key ?? '',
        formerKey: page?.formerKey,
        onError: this.#listener.onError,
      });
    this.#data.set(key, data);
    const seat = page ? this.#ports.seat(data.saves.placeFor(deal)) : 1;
    return { data, name: data.saves.placeFor(deal, seat), lasting: key !== null };
  }

  #begin(game: Game, order: Order, place: Place, resumed: boolean): void {
    if (this.#sitting && place.data !== this.#sitting.place.data) this.#parked.clear();
    this.#sitting = new Sitting(game, order, place, resumed);
    this.#listener.began(resumed);
  }
}
