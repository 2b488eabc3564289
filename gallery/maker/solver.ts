/** Keeps the solver at work on a draft: first the entry on the board, and then the others. It remembers what it has found. */
import { canonical } from '../../src/core/json.js';
import type { Solution } from '../../src/core/solver/solve.js';
import { type Draft, editorOf, type Entry } from './draft.js';
import { JobRunner, type Report } from './jobs.js';
import { faultOf, settingsOf } from './position.js';

export interface Search {
  readonly status: 'searching' | 'done' | 'stopped' | 'failed';
  readonly solution?: Solution;
}

/** A stroke changes the position many times, so the solver waits for a pause of this many milliseconds. */
const PAUSE = 120;
const NOT_BEGUN: Search = { status: 'searching' };

const keyOf = (puzzle: string, entry: Entry): string => canonical([puzzle, settingsOf(entry)]);

export class Solver {
  readonly #runner = new JobRunner();
  readonly #searches = new Map<string, Search>();
  readonly #changed: () => void;
  #draft?: Draft;
  /** The key of the search that the worker has in hand. */
  #running?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  searchOf(puzzle: string, entry: Entry): Search {
    return this.#searches.get(keyOf(puzzle, entry)) ?? NOT_BEGUN;
  }

  follow(draft: Draft): void {
    this.#draft = draft;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#next(), PAUSE);
  }

  /** Stops or starts again the search of one entry. What it has found is kept. */
  setStatus(puzzle: string, entry: Entry, status: 'stopped' | 'searching'): void {
    this.#searches.set(keyOf(puzzle, entry), { ...this.searchOf(puzzle, entry), status });
    this.#next();
    this.#changed();
  }

  #next(): void {
    if (!this.#draft) return;
    const { puzzle, entries, current } = this.#draft;
    const { rules } = editorOf(puzzle);
    const isDue = (each: Entry): boolean => this.searchOf(puzzle, each).status === 'searching' && !faultOf(rules, each);
    const entry = [entries[current], ...entries].find(isDue);
    const key = entry && keyOf(puzzle, entry);
    if (key === this.#running) return;
    this.#running = key;
    if (!entry || !key) return this.#runner.stop();
    this.#runner.run({ type: 'solve', puzzle, settings: settingsOf(entry) }, (report) => this.#hear(key, report));
  }

  #hear(key: string, report: Report): void {
    const earlier = this.#searches.get(key)?.solution;
    if (report.type === 'solved') this.#searches.set(key, { status: 'done', solution: report.solution });
    else if (report.type !== 'progress') this.#searches.set(key, { status: 'failed', solution: earlier });
    // A search that has been started again must first catch up with itself.
    else if (!earlier || report.solution.score > earlier.score)
      this.#searches.set(key, { status: 'searching', solution: report.solution });
    this.#changed();
    if (report.type === 'progress') return;
    this.#running = undefined;
    this.#next();
  }
}
