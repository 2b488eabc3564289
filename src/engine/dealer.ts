/** Decides which game the player is in: it deals, resumes, loads and starts again. */
import { canonical } from '../core/json.js';
import type { Playbook } from '../core/playbook.js';
import type { Refusal } from '../core/rules.js';
import { Attempt } from './attempt.js';
import type { Rival } from './commands.js';
import { Game } from './game.js';
import { History, type Note } from './history.js';
import { choiceOf, dealOf, identify, type Identity, isSameSeries } from './identity.js';
import { type GameChoice, plainChoice, type Settings, withoutTouched } from './settings.js';
import { type GameStore, VisitStore } from './store.js';

/** How many random deals are tried in search of a good first screen. */
const MAX_DRAWS = 20;

/** What the dealer asks of each feature. */
export interface DealHooks {
  /** Says which game a choice means, or which day or challenge a deal stands for. With no answer yet, the deal waits. */
  deal?(identity: Identity, choice: GameChoice): Identity | undefined;
  /** Where games are kept now. `present` is the store of a game that goes on, and is the answer if it still serves. */
  store?(present?: GameStore): GameStore | undefined;
  /** Why no further attempt at this game may be begun. */
  refuse?(identity: Identity, note: Note): Refusal | undefined;
}

export interface DealerNeeds {
  readonly playbook: Playbook;
  readonly features: { readonly all: readonly DealHooks[]; readyFor(settings: Settings): boolean };
  randomSeed(): string;
  today(): string;
  /** The player's game has been replaced. */
  replaced(resumed: boolean): void;
  refused(refusal: Refusal): void;
}

export class Dealer {
  readonly #needs: DealerNeeds;
  readonly #visit = new VisitStore();
  #host!: Settings;
  #chosen: Partial<GameChoice> = {};
  #picked = false;
  #settings!: Settings;
  #rival?: Rival;
  #attempt!: Attempt;
  /** What could not be done for want of something that is being fetched. */
  #postponed?: () => void;

  /** Call `configure` before anything else. */
  constructor(needs: DealerNeeds) {
    this.#needs = needs;
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  get host(): Settings {
    return this.#host;
  }

  /** What a loaded record, a link or the picker has laid over the host's settings. */
  get chosen(): Partial<GameChoice> {
    return this.#chosen;
  }

  /** Whether the player has chosen another game than the host's, in the picker or by a link. */
  get picked(): boolean {
    return this.#picked && Object.keys(this.#chosen).length > 0;
  }

  get settings(): Settings {
    return this.#settings;
  }

  get rival(): Rival | undefined {
    return this.#rival;
  }

  get waiting(): boolean {
    return !!this.#postponed;
  }

  /** Why no further attempt at this game may be begun, if none may. */
  get refusal(): Refusal | undefined {
    const { identity, note } = this.#attempt;
    return this.#refusalOf(identity, note);
  }

  /** Whether the settings ask for another game than this one. At midnight, a daily game's do. */
  get outdated(): boolean {
    const { identity } = this.#attempt;
    const asked = this.identify(this.#settings);
    return asked?.id !== (identity.random && asked?.seed === undefined ? identity.kind : identity.id);
  }

  /** The game that a choice means. There is none while something that it needs is being fetched. */
  identify(choice: GameChoice): Identity | undefined {
    const { playbook, features } = this.#needs;
    if (!features.readyFor({ ...this.#host, ...choice })) return undefined;
    let identity: Identity | undefined = identify(playbook, dealOf(playbook.rules, choice));
    for (const feature of features.all) if (identity && feature.deal) identity = feature.deal(identity, choice);
    return identity;
  }

  /** With `faulty`, a setting made no sense. That must not cost the player their game, so its fallback holds from the next. */
  configure(host: Settings, touched: string[], faulty: boolean): void {
    const { rules } = this.#needs.playbook;
    const before = this.#settings;
    this.#host = host;
    this.#choose(withoutTouched(rules, this.#chosen, touched));
    if (!before) return this.#openFirst();

    const names = [...Object.keys(plainChoice(rules)), 'timeZone', 'challenges'];
    const differs = names.some((name) => canonical(before[name]) !== canonical(this.#settings[name]));
    if (!differs || (faulty && this.#attempt.game.begun)) return this.#postponed ? undefined : this.#review();
    this.#whenReady(() => {
      if (!this.outdated && this.#store() === this.#attempt.store) return this.#review();
      // With nothing stored and nothing counted, a host's change of game always starts afresh.
      if (!host.attempts) this.#visit.forgetGames();
      this.#open();
    });
  }

  /** Something has arrived, which may be what the deal was waiting for. */
  resume(): void {
    const postponed = this.#postponed;
    if (postponed) postponed();
    else this.#review();
  }

  /** Goes to a game that the player chose, or with an empty choice back to the host's. The game that is left is kept. */
  choose(choice: Partial<GameChoice>, afresh: boolean, rival: Rival | undefined): void {
    this.#choose(choice);
    this.#picked = true;
    this.#whenReady(() => {
      if (this.identify(this.#settings)?.id === this.identify(this.#host)?.id) this.#choose({});
      this.#open();
      this.#rival = rival?.id === this.#attempt.identity.id ? rival : undefined;
      if (afresh && this.#attempt.game.state.over && !this.refusal) this.restart();
    });
  }

  /** Resumes a game, or deals it if none is kept. */
  visit(identity: Identity): void {
    const store = this.#store();
    const asked = { ...identity, random: identity.seed === undefined };
    const kept = store.resume(asked);
    const history = new History(store, this.#needs.playbook.rules.name);
    // An attempt whose save had to make way, or could never be written, is given back.
    if (!kept && history.noteOn(asked).attempt === 'open' && !store.holds(asked)) {
      history.amend(asked, ({ begun }) => ({ begun: begun - 1, attempt: 'none' }));
    }
    this.#begin(asked, kept ?? this.#deal(asked), store, !!kept);
  }

  restart(): void {
    const old = this.#attempt;
    // A record that was loaded in place of a random game lent its seed to that one game.
    if (old.identity.random && this.#chosen.seed) this.#choose({ ...this.#chosen, seed: null });
    this.#whenReady(() => {
      // The date, the page or the settings may have changed since. A game that is waiting elsewhere is not given up.
      if (this.outdated || this.#store() !== old.store) return this.#open();
      const { refusal } = this;
      if (refusal) return this.#needs.refused(refusal);
      const asked = this.#asked(old.identity);
      old.giveUp();
      this.#begin(asked, this.#deal(asked), old.store, false);
      this.#attempt.save();
    });
  }

  /** Resumes a loaded game. With `unlessFurther`, a save of the same deal that has got further is resumed in its stead. */
  load(loaded: Game, unlessFurther: boolean): void {
    const { playbook } = this.#needs;
    const plain = identify(playbook, loaded.deal);
    const asked = this.identify(this.#settings);
    const named = this.identify(choiceOf(playbook.rules, plain));
    if (!asked || !named) {
      // The host may read the game at once, so it stands here while what is to keep it is fetched.
      this.#begin(plain, loaded, new VisitStore(), true);
      this.#postponed = () => this.load(loaded, unlessFurther);
      return;
    }
    this.#postponed = undefined;
    // A game in place of a random one keeps that place in storage, where a reload will look for it.
    const random = (asked.seed === undefined || this.#attempt.identity.random) && !named.choice;
    const identity = { ...named, random };
    if (!this.#takeUp(identity, loaded, unlessFurther)) return;
    if (isSameSeries(named, asked)) return;
    const hosts = isSameSeries(named, this.identify(this.#host));
    this.#picked = false;
    this.#choose(hosts ? {} : (named.choice ?? choiceOf(playbook.rules, named)));
  }

  /** Takes up the game that another tab has saved in this one's place, and returns whether there was one. */
  catchUp(): boolean {
    const { identity, game, store } = this.#attempt;
    const newer = store.newer?.(identity, game);
    if (newer) this.#begin(identity, newer, store, true);
    return !!newer;
  }

  #refusalOf(identity: Identity, note: Note): Refusal | undefined {
    return this.#needs.features.all.map((feature) => feature.refuse?.(identity, note)).find(Boolean);
  }

  /** Returns false if the loaded game would be one attempt too many. */
  #takeUp(identity: Identity, loaded: Game, unlessFurther: boolean): boolean {
    const store = this.#store();
    const inPlace = store.resume(identity);
    const kept = inPlace?.state.seed === identity.seed ? inPlace : undefined;
    const history = new History(store, loaded.state.puzzle);
    const note = history.noteOn(identity);
    const goesOn = kept ? loaded.continues(kept) : note.attempt === 'open' || loaded.state.over;
    const isAnother = !goesOn || note.attempt === 'none';
    const refusal = isAnother && this.#refusalOf(identity, note);

    if (kept && unlessFurther && (kept.isFurtherThan(loaded) || refusal)) {
      this.#begin(identity, kept, store, true);
      return true;
    }
    if (refusal) {
      this.#needs.refused(refusal);
      if (this.#attempt.store !== store) this.#open();
      return false;
    }
    if (inPlace?.begun && !kept) this.#keepUnderItsSeed(inPlace, store);
    if (isAnother) history.amend(identity, () => ({ attempt: 'none' }));
    this.#begin(identity, loaded, store, true);
    if (isAnother && loaded.moveCount) this.#attempt.begin(this.#needs.today());
    this.#attempt.save();
    return true;
  }

  /** For a random game that makes way for a loaded one. */
  #keepUnderItsSeed(game: Game, store: GameStore): void {
    const identity = identify(this.#needs.playbook, game.deal);
    const there = store.resume(identity);
    if (there?.begun && !game.continues(there)) return;
    for (const assist of there?.assists ?? []) game.assists.add(assist);
    store.keep(identity, game);
  }

  /** There must be some game to read from the start, so a plain one stands in for one that has to be waited for. */
  #openFirst(): void {
    this.#whenReady(() => this.#open());
    if (!this.#postponed) return;
    const { playbook } = this.#needs;
    const { challenge } = this.#settings;
    const standIn = identify(playbook, challenge ? {} : dealOf(playbook.rules, this.#settings));
    this.#begin(standIn, this.#deal(standIn), new VisitStore(), false);
  }

  #open(): void {
    this.visit(this.identify(this.#settings) as Identity);
  }

  /** Keeps the game, and follows a change of `persist` or a feature that now knows what the game stands for. */
  #review(): void {
    this.#whenReady(() => {
      const { playbook } = this.#needs;
      const { identity, game, store: old } = this.#attempt;
      const named = this.identify(choiceOf(playbook.rules, identity));
      if (named?.choice && !identity.choice && !identity.random) this.#attempt.identity = named;

      const store = this.#store(old);
      if (store === old) return;
      // A game that was stored stays under its key, and one that was not is taken along, unless a further one is there.
      const kept = store.lasting ? store.resume(identity) : undefined;
      const staysBehind = old.lasting && store.lasting && (game.begun || kept);
      if (staysBehind || (kept && !game.isFurtherThan(kept))) return this.visit(this.#asked(this.#attempt.identity));
      this.#attempt = new Attempt(this.#attempt.identity, game, store, true);
      if (game.begun) this.#attempt.save();
    });
  }

  /** A game as it was asked for, which for a random one is without its seed. */
  #asked(identity: Identity): Identity {
    return identity.random ? { ...identity, seed: undefined } : identity;
  }

  #whenReady(work: () => void): void {
    const ready = !!this.identify(this.#settings);
    this.#postponed = ready ? undefined : () => this.#whenReady(work);
    if (ready) work();
  }

  #choose(chosen: Partial<GameChoice>): void {
    this.#chosen = chosen;
    this.#settings = { ...this.#host, ...chosen } as Settings;
  }

  /** `present` is the store of a game that goes on, which stays where it is for as long as the key does. */
  #store(present?: GameStore): GameStore {
    return this.#needs.features.all.map((feature) => feature.store?.(present)).find(Boolean) ?? this.#visit;
  }

  /** With no seed, it draws again until the opening has a scoring move in sight. */
  #deal(identity: Identity): Game {
    const { playbook, randomSeed } = this.#needs;
    for (let draws = 1; ; draws++) {
      const state = playbook.rules.start({ ...identity, seed: identity.seed ?? randomSeed() });
      const good = identity.seed !== undefined || draws === MAX_DRAWS || (playbook.rules.hasOpening?.(state) ?? true);
      if (good) return new Game(playbook, state, identity.setup);
    }
  }

  #begin(asked: Identity, game: Game, store: GameStore, resumed: boolean): void {
    const identity = asked.random ? { ...identify(this.#needs.playbook, game.deal), random: true } : asked;
    if (this.#rival?.id !== identity.id) this.#rival = undefined;
    this.#attempt = new Attempt(identity, game, store, resumed);
    this.#needs.replaced(resumed);
  }
}
