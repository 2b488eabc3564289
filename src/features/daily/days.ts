/** Says which day a game stands for. Only the host's own game of a date is that day's, however the player came to it. */
import { dailySeed } from '../../core/daily.js';
import { lazy, type Lazy, valueOf } from '../../core/lazy.js';
import type { DailySource } from '../../core/challenge.js';
import type { FeatureContext } from '../../element/feature.js';
import { choiceOf, dealOf, identify, type Identity } from '../../engine/identity.js';
import type { GameChoice } from '../../engine/settings.js';
import { levelChoice } from '../common/levels.js';
import { dateOfSeed, hostSeries, offeredSeries } from '../common/series.js';

/** The choice that the picker's "today" makes. An empty one is the host's own game. */
export function todayChoice(context: FeatureContext): Partial<GameChoice> {
  const { dealer, puzzle } = context;
  const series = offeredSeries(context);
  if (series === 'puzzle') return { challenge: 'daily', date: null };
  return hostSeries(dealer.host) ? { seed: 'daily', date: null } : { ...levelChoice(puzzle, 1), seed: 'daily' };
}

export class Days {
  readonly #context: FeatureContext;
  readonly #puzzles = new Map<string, Lazy<Identity>>();

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  /** There is no answer while that date's puzzle is on its way. */
  identify(identity: Identity, choice: GameChoice): Identity | undefined {
    const { puzzle, today } = this.#context;
    const date = choice.date ?? today;
    if (choice.challenge) return choice.challenge === 'daily' && puzzle.daily ? this.#puzzleOf(date) : identity;
    if (choice.seed === 'daily') return this.#asWholeGame(identify(puzzle, { ...identity, seed: dailySeed(date) }));
    const named = puzzle.daily && dateOfSeed(identity.seed, 'puzzle');
    if (!named) return this.#asWholeGame(identity);
    const day = this.#puzzleOf(named);
    return day && day.id !== identity.id ? identity : day;
  }

  /** Today's game is asked for with no date, so that it gives way to tomorrow's. */
  #dateToAsk(date: string): string | null {
    return date === this.#context.today ? null : date;
  }

  #asWholeGame(identity: Identity): Identity {
    const { puzzle, dealer } = this.#context;
    const date = dateOfSeed(identity.seed, 'game');
    const hasSeries = hostSeries(dealer.host) || dealer.host.picker;
    if (!date || !hasSeries || offeredSeries(this.#context) !== 'game') return identity;
    const { kind } = identify(puzzle, dealOf(puzzle.rules, { ...dealer.host, ...todayChoice(this.#context) }));
    if (kind !== identity.kind) return identity;
    const choice = { ...choiceOf(puzzle.rules, identity), seed: 'daily', date: this.#dateToAsk(date) };
    return { ...identity, day: { series: 'game', date }, choice };
  }

  #puzzleOf(date: string): Identity | undefined {
    const day = this.#puzzles.get(date) ?? lazy(() => this.#fetch(date));
    this.#puzzles.set(date, day);
    const identity = this.#context.fetch(day);
    return identity && { ...identity, choice: { challenge: 'daily', date: this.#dateToAsk(date) } };
  }

  async #fetch(date: string): Promise<Identity> {
    const { puzzle } = this.#context;
    const source = valueOf(puzzle.daily) ?? (await (puzzle.daily as Lazy<DailySource>).load());
    const challenge = await source(date);
    return { ...identify(puzzle, challenge), challenge, day: { series: 'puzzle', date } };
  }
}
