/** The player's own game through time: dealing it, resuming it, saving it, and telling the page. */
import { dailySeed } from '../../core/daily.js';
import { canonical, copyJson } from '../../core/json.js';
import { type GameRecord, TOO_LARGE, TOO_MANY_MOVES } from '../../core/record.js';
import { isScore, isWait, type Move, type PlayResult, type Settings } from '../../core/rules.js';
import { causeOf } from '../../core/shape.js';
import type { VerifyResult } from '../../core/verify.js';
import type { ChangeCause } from '../host/events.js';
import { Handouts } from '../host/handouts.js';
import { Saves } from '../host/saves.js';
import type { Workshop } from '../workshop.js';
import { Game } from './game.js';

const today = (): string => dailySeed(new Date().toISOString().slice(0, 10));
const randomSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

export class Session {
  readonly saves: Saves;
  readonly #shop: Workshop;
  #game?: Game;
  #handouts = new Handouts();
  /** The settings that the game was dealt for, and the key that it is kept under. */
  #dealt = '';
  #persist: string | null = null;
  /** What names this game's save. */
  #slot: Partial<Settings> = {};
  /** Whether the page has yet to hear of this game, and if so whether it was resumed. */
  #untold?: { resumed: boolean };
  /** Whether the game's end is in the scores already: undo can lead to a second end. */
  #counted = false;
  #paused = false;

  constructor(shop: Workshop) {
    this.#shop = shop;
    this.saves = new Saves(shop);
  }

  get game(): Game {
    return this.#game ?? this.#deal(true);
  }

  /** A copy for the host, which `saved` will know again. */
  get record(): GameRecord {
    return this.#handouts.give(this.game.snapshot()());
  }

  /** Acts on the settings that have changed since the last call: however many, they make one new game. */
  sync(): void {
    const { settings } = this.#shop;
    settings.report();
    settings.changed = false;
    const [saved, meant] = [settings.takeSaved(), settings.takeMeant()];
    if (saved && !this.#handouts.has(saved) && this.load(saved).ok) return;
    const game = this.#game;
    if (!game) return void this.#deal(true);
    if (canonical(settings.deal) !== this.#dealt) {
      // A setting that makes no sense must not cost the player their game. Its fallback holds from the next one.
      const sound = this.#checkSetup() && meant;
      if ((sound || !game.begun) && canonical(settings.deal) !== this.#dealt) this.#deal(true);
      this.#dealt = canonical(settings.deal);
    }
    if (this.#persist === settings.values.persist) return;
    this.#persist = settings.values.persist;
    this.#shop.preferences.read();
    const kept = this.game.begun ? undefined : this.saves.resume(this.#slot);
    if (kept) this.#begin(kept, true);
    else if (this.game.begun) this.#save();
  }

  restart(): void {
    this.#deal(false);
    this.#save();
  }

  load(input: unknown): VerifyResult {
    const shop = this.#shop;
    const { result, game } = Game.from(shop.puzzle, input);
    if (!game) {
      if (!result.ok) shop.herald.error(result);
      return result;
    }
    const { difficulty, seed, options } = game.state;
    const daily = shop.settings.values.seed === 'daily' && seed === today();
    // A game with a random seed keeps its place in storage, where a reload will look for it.
    const random = this.#dealt ? this.#slot.seed === undefined : shop.settings.values.seed === null;
    shop.settings.adopt({ difficulty, seed: daily ? 'daily' : seed, setup: game.setup ?? null, ...options });
    this.#slot = { difficulty, options, setup: game.setup, seed: random ? undefined : seed };
    this.#begin(game, true);
    this.#save();
    return result;
  }

  play(move: Move, joins?: boolean): PlayResult {
    const shop = this.#shop;
    this.tell();
    const { game } = this;
    const before = game.state;
    const result = game.play(move, joins);
    if (!result.ok) {
      if (result === TOO_LARGE || result === TOO_MANY_MOVES) shop.herald.error(result);
      return result;
    }
    const { state, events } = result;
    const { puzzle, difficulty, seed, score, over } = state;
    if (shop.puzzle.rules.timed && shop.preferences.untimed) game.assists.add('untimed');
    if (over) this.saves.count(game, this.#counted);
    this.#counted ||= over;
    this.#save();
    shop.show(move, events, before);
    shop.coach.moved(move, events);
    if (isWait(move) && !events.length) return result;

    shop.herald.batch((fire) => {
      fire('puzzle-move', { move: copyJson(move), events });
      const reasons = [...new Set(events.filter(isScore).map(({ reason }) => reason))];
      if (score !== before.score) fire('puzzle-score', { score, delta: score - before.score, reasons });
      const rating = over && shop.puzzle.rules.rate(state);
      if (rating) fire('puzzle-end', { puzzle, difficulty, seed, score, rating, record: this.record });
      this.#changed(over ? 'end' : 'move');
    });
    return result;
  }

  travel(way: 'undo' | 'redo'): boolean {
    this.tell();
    if (!this.game[way]()) return false;
    this.#shop.reset();
    this.#save();
    this.#changed(way);
    return true;
  }

  /** Marks the record, for an assist that is not a move. */
  assist(assist: 'hint' | 'untimed'): void {
    const { assists } = this.game;
    if (assists.has(assist)) return;
    this.tell();
    assists.add(assist);
    this.#save();
    this.#changed('assist');
  }

  notePause(): void {
    const { paused } = this.#shop;
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#shop.update();
    if (this.#game && !this.#untold) this.#changed(paused ? 'pause' : 'resume');
  }

  /** Fires `puzzle-start`, if the page has not heard of this game yet. */
  tell(): void {
    const { puzzle, difficulty, seed } = this.game.state;
    const untold = this.#untold;
    this.#untold = undefined;
    this.#shop.herald.batch((fire) => {
      if (!untold) return;
      fire('puzzle-start', { puzzle, difficulty, seed, ...untold });
      this.#changed('start');
    });
  }

  #changed(cause: ChangeCause): void {
    const { score, over } = this.game.state;
    const [handouts, json] = [this.#handouts, this.game.snapshot()];
    let record: GameRecord | undefined;
    this.#shop.herald.batch((fire) =>
      fire('puzzle-change', {
        cause,
        score,
        over,
        paused: this.#shop.paused,
        // Most listeners never read it, and a long record is costly to copy.
        get record() {
          return (record ??= handouts.give(json()));
        },
      }),
    );
  }

  /** A `setup` can be judged only with the level and the options. A bad one is reported and dropped. */
  #checkSetup(): boolean {
    const { settings, puzzle } = this.#shop;
    try {
      if (settings.deal.setup) puzzle.rules.start({ ...settings.deal, seed: '' });
      return true;
    } catch (error) {
      settings.reject('setup', causeOf(error));
      return false;
    }
  }

  #deal(resume: boolean): Game {
    const { settings, puzzle } = this.#shop;
    this.#checkSetup();
    const { deal } = settings;
    this.#slot = { ...deal, seed: deal.seed === 'daily' ? today() : deal.seed };
    const kept = resume ? this.saves.resume(this.#slot) : undefined;
    const start = (): Game =>
      new Game(puzzle, puzzle.rules.start({ ...deal, seed: this.#slot.seed ?? randomSeed() }), deal.setup ?? undefined);
    return this.#begin(kept ?? start(), !!kept);
  }

  #begin(game: Game, resumed: boolean): Game {
    const shop = this.#shop;
    const first = !this.#game;
    this.#game = game;
    this.#dealt = canonical(shop.settings.deal);
    if (first || this.#persist !== shop.settings.values.persist) shop.preferences.read();
    this.#persist = shop.settings.values.persist;
    this.#handouts = new Handouts();
    this.#untold = { resumed };
    this.#counted = game.state.over;
    shop.dealt();
    return game;
  }

  #save(): void {
    this.saves.keep(this.#slot, this.game);
  }
}
