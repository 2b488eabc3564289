/** Best scores, and the stars of the challenges. */
import { object } from '../../core/shape.js';
import { type Deal, idOf } from '../order.js';
import { table, whole } from './shapes.js';
import type { Store } from './store.js';

export interface Tally {
  readonly best: number;
  readonly played: number;
}

const readTally = (fields: unknown): Tally => object({ best: whole, played: whole })(fields, 'scores');
const readStars = (fields: unknown): { stars: Record<string, number> } =>
  object({ stars: table(whole) })(fields, 'stars');

export class Scores {
  readonly #store: Store;
  readonly #puzzle: string;

  constructor(store: Store, puzzle: string) {
    this.#store = store;
    this.#puzzle = puzzle;
  }

  /** The scores of all games like this one: the same level, options, setup and goal, with any seed. */
  tally(deal: Deal): Tally | undefined {
    return this.#store.read(this.#tallyName(deal), readTally);
  }

  /** `again` is for a game that has ended before, and came to a second end by undo. */
  count(deal: Deal, score: number, again: boolean): void {
    this.#store.update(this.#tallyName(deal), readTally, (old) => ({
      best: Math.max(old?.best ?? score, score),
      played: Math.max(1, (old?.played ?? 0) + (again ? 0 : 1)),
    }));
  }

  /** The most stars won in each challenge, by its number. */
  stars(): Readonly<Record<string, number | undefined>> {
    return this.#store.read(`${this.#puzzle}:stars:`, readStars)?.stars ?? {};
  }

  award(challenge: number, stars: number): void {
    this.#store.update(`${this.#puzzle}:stars:`, readStars, (old) => ({
      stars: { ...old?.stars, [challenge]: Math.max(old?.stars[challenge] ?? 0, stars) },
    }));
  }

  #tallyName(deal: Deal): string {
    return `${this.#puzzle}:scores:${idOf({ ...deal, seed: undefined })}`;
  }
}
