/** What `persist` keeps of games: the newest saves, and the scores. */
import { canonical } from '../../core/json.js';
import { hash } from '../../core/random.js';
import type { Settings } from '../../core/rules.js';
import { int, object, optional, text } from '../../core/shape.js';
import { Game } from '../game/game.js';
import type { Workshop } from '../workshop.js';

const MAX_SAVES = 20;
const DAY = 86_400_000;

interface Tally {
  best: number;
  played: number;
}

/** `day` is the last UTC date whose daily game was finished. */
interface Streak {
  day: string;
  days: number;
}

const whole = /* @__PURE__ */ int(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const readTally = (entry: unknown): Tally =>
  object({ version: optional(whole), best: whole, played: whole })(entry, '');
const readStreak = (entry: unknown): Streak =>
  object({ version: optional(whole), day: text(/^\d{4}-\d\d-\d\d$/, 'a date'), days: whole })(entry, '');

/** A short name for some settings. It is part of the stored format: a change would orphan every save. */
function idOf({ difficulty, options, setup, seed }: Partial<Settings>): string {
  const content = canonical([difficulty, options, setup ?? null, seed ?? null]);
  return [0, 1].map((lane) => hash(content, lane).toString(36)).join('-');
}

const dayOf = ({ state }: Game): string | undefined => /^daily-(\d{4}-\d\d-\d\d)$/.exec(state.seed)?.[1];

export class Saves {
  readonly #shop: Workshop;
  #lastWritten = '';
  #lastAt = 0;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  resume(slot: Partial<Settings>): Game | undefined {
    return this.#shop.store.read(this.#name('game', idOf(slot)), this.#readGame);
  }

  keep(slot: Partial<Settings>, game: Game): void {
    const { store, settings } = this.#shop;
    if (settings.values.persist === null) return;
    const name = this.#name('game', idOf(slot));
    // Saves made within a millisecond still have an order.
    this.#lastAt = Math.max(Date.now(), this.#lastAt + 1);
    store.write(name, `"at":${this.#lastAt},"record":${game.snapshot()()}`, this.#readGame);
    if (name !== this.#lastWritten) store.prune(this.#name('game', ''), MAX_SAVES);
    this.#lastWritten = name;
  }

  /** The scores of games like this one: the same level, options and setup. */
  tally(game: Game): Tally | undefined {
    return this.#shop.store.read(this.#tallyName(game), readTally);
  }

  /** For a daily game: the days in a row, up to its own, on which one was finished. */
  streak(game: Game): number | undefined {
    const day = dayOf(game);
    const streak = day ? this.#shop.store.read(this.#name('streak', ''), readStreak) : undefined;
    return streak && streak.day === day ? streak.days : undefined;
  }

  /** Adds a game's end to what is stored now, so that the scores of two tabs merge. */
  count(game: Game, again: boolean): void {
    const { store } = this.#shop;
    const { score } = game.state;
    const { best = score, played = 0 } = this.tally(game) ?? {};
    store.write(
      this.#tallyName(game),
      `"best":${Math.max(best, score)},"played":${played + (again ? 0 : 1)}`,
      readTally,
    );

    const day = dayOf(game);
    const name = this.#name('streak', '');
    const last = store.read(name, readStreak);
    if (!day || (last && last.day >= day)) return;
    const days = last && Date.parse(day) - Date.parse(last.day) === DAY ? last.days + 1 : 1;
    store.write(name, `"day":"${day}","days":${days}`, readStreak);
  }

  readonly #readGame = ({ record }: Record<string, unknown>): Game | undefined =>
    Game.from(this.#shop.puzzle, record).game;

  #tallyName({ state: { difficulty, options }, setup }: Game): string {
    return this.#name('scores', idOf({ difficulty, options, setup }));
  }

  #name(kind: string, id: string): string {
    return `${this.#shop.puzzle.rules.name}:${kind}:${id}`;
  }
}
