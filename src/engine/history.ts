/** What is remembered of games apart from their saves, and so outlasts a new game and pruning. */
import type { Rating } from '../core/rating.js';
import type { Assist } from '../core/record.js';
import type { Identity } from './identity.js';
import type { GameStore } from './store.js';

/** The notes on this many deals are kept, the newest last. */
const MAX_NOTES = 1000;

export interface Result {
  readonly score: number;
  readonly rating: Rating;
}

/** The note on one deal. */
export interface Note {
  /** How many attempts were begun. */
  readonly begun: number;
  /** `open` from an attempt's first move, `ended` once it has been counted in the scores, and `none` after a new game. */
  readonly attempt: 'none' | 'open' | 'ended';
  /** Help that was had on this deal. It is still help in the next attempt. */
  readonly assists: Assist[];
  /** The result of the first attempt that was finished. */
  readonly first?: Result;
  /** The date on which the latest attempt was begun. */
  readonly on?: string;
}

/** The scores of all games of one kind. */
export interface Tally {
  readonly best: number;
  readonly played: number;
}

export interface Notes {
  readonly deals: Record<string, Note>;
}

const UNPLAYED: Note = { begun: 0, attempt: 'none', assists: [] };

/** One puzzle's notes and tallies in one store. */
export class History {
  readonly #store: GameStore;
  readonly #puzzle: string;

  constructor(store: GameStore, puzzle: string) {
    this.#store = store;
    this.#puzzle = puzzle;
  }

  noteOn({ id }: Identity): Note {
    return this.#store.read<Notes>(`${this.#puzzle}:attempts:`)?.deals[id] ?? UNPLAYED;
  }

  amend({ id }: Identity, change: (old: Note) => Partial<Note>): void {
    this.#store.update<Notes>(`${this.#puzzle}:attempts:`, (entry) => {
      const { [id]: old = UNPLAYED, ...others } = entry?.deals ?? {};
      const kept = Object.entries(others).slice(1 - MAX_NOTES);
      return { deals: Object.fromEntries([...kept, [id, { ...old, ...change(old) }]]) };
    });
  }

  tally({ kind }: Identity): Tally | undefined {
    return this.#store.read(`${this.#puzzle}:scores:${kind}`);
  }

  /** `again` is for a game that has ended before, and came to a second end by undo. */
  count({ kind }: Identity, score: number, again: boolean): void {
    this.#store.update<Tally>(`${this.#puzzle}:scores:${kind}`, (old) => ({
      best: Math.max(old?.best ?? score, score),
      played: Math.max(1, (old?.played ?? 0) + (again ? 0 : 1)),
    }));
  }
}
