/** The features of one element: fetching each when it is wanted, and trying again if that fails. */
import { Lazy } from '../core/lazy.js';
import { causeOf } from '../core/shape.js';
import type { Context, FeatureLogic, LogicEntry } from './feature.js';
import type { Settings } from './settings.js';
import type { Snapshot } from './snapshot.js';

/** The wait before a failed fetch is tried again, in milliseconds. It doubles each time, up to a minute. */
const FIRST_RETRY = 1000;
const LAST_RETRY = 60_000;

export class Features<F extends FeatureLogic = FeatureLogic, C extends Context = Context> {
  readonly #entries: readonly LogicEntry<F, C>[];
  readonly #context: C;
  readonly #made = new Map<LogicEntry<F, C>, F>();
  readonly #fetching = new Map<Lazy<unknown>, Promise<void>>();
  readonly #failed = new Set<Lazy<unknown>>();
  #all: readonly F[] = [];
  #failures = 0;
  #retryAt?: number;

  constructor(entries: readonly LogicEntry<F, C>[], context: C) {
    this.#entries = entries;
    this.#context = context;
  }

  /** Those that are in use, in the order of their list. It is a new array whenever one is added. */
  get all(): readonly F[] {
    return this.#all;
  }

  /** Whether something has failed to arrive, and has not been tried again yet. */
  get failed(): boolean {
    return this.#failed.size > 0;
  }

  get busy(): boolean {
    return this.#fetching.size > 0;
  }

  get retryAt(): number | undefined {
    return this.#retryAt;
  }

  /** Resolves once the next of the things on their way has arrived, or has failed to. */
  nextArrival(): Promise<void> {
    return Promise.race(this.#fetching.values());
  }

  /** Whether all that a deal by these settings needs is here. What is not is fetched. */
  readyFor(settings: Settings): boolean {
    const needed = this.#entries.filter((entry) => entry.beforeDeal?.(settings, this.#context));
    const awaited = needed.filter((entry) => !this.#use(entry));
    return awaited.every((entry) => entry.optional && this.#failures > 0);
  }

  /** Puts to use, or else fetches, what the game on screen wants. It returns whether a feature was added. */
  prepare(snapshot: Snapshot): boolean {
    const before = this.#all;
    for (const entry of this.#entries) if (entry.wanted?.(snapshot, this.#context)) this.#use(entry);
    if (snapshot.card) this.expect(snapshot.card.name);
    return this.#all !== before;
  }

  /** Whether a feature that has a part in this card is on its way. */
  awaitedFor(card: string): boolean {
    return (
      this.busy && !this.failed && this.#entries.some((entry) => entry.cards?.includes(card) && !this.#made.has(entry))
    );
  }

  offers(request: string): boolean {
    return this.#entries.some(({ offers }) => offers?.includes(request));
  }

  /** Whether the feature that offers this has yet to arrive. */
  lacks(request: string): boolean {
    return this.#entries.some((entry) => entry.offers?.includes(request) && !this.#made.has(entry));
  }

  /** A feature that is here answers at once, before the promise is returned. */
  async ask(request: string, value?: unknown): Promise<unknown> {
    const entry = this.#entries.find(({ offers }) => offers?.includes(request));
    if (!entry) throw new Error(`This build has nothing that can ${request}.`);
    this.retry();
    if (!this.#use(entry)) await Promise.all(this.#needsOf(entry).map((thing) => this.#fetching.get(thing)));
    const feature = this.#use(entry);
    if (!feature) throw new Error('Part of the puzzle could not be fetched.');
    return feature.answer?.(request, value);
  }

  /** Starts to fetch what a request or a card of this name needs. */
  expect(name: string): void {
    for (const entry of this.#entries)
      if (entry.offers?.includes(name) || entry.cards?.includes(name)) this.#use(entry);
  }

  /** Lets what has failed be fetched again, if it is still wanted. */
  retry(): void {
    this.#failed.clear();
    this.#retryAt = undefined;
  }

  /** Waits longer after each failure. */
  retryLater(now: number): void {
    this.#retryAt ??= now + Math.min(FIRST_RETRY * 2 ** this.#failures++, LAST_RETRY);
  }

  fetch<T>(thing: Lazy<T>): T | undefined {
    if (thing.value === undefined && !this.#fetching.has(thing) && !this.#failed.has(thing)) {
      this.#fetching.set(thing, this.#load(thing));
    }
    return thing.value;
  }

  async #load(thing: Lazy<unknown>): Promise<void> {
    let failure: string | undefined;
    try {
      await thing.load();
    } catch (error) {
      this.#failed.add(thing);
      failure = causeOf(error);
    }
    this.#fetching.delete(thing);
    this.#context.ports.send({ type: 'arrived', failure });
  }

  #needsOf(entry: LogicEntry<F, C>): Lazy<unknown>[] {
    const parts = entry.parts?.(this.#context.puzzle) ?? [];
    return [entry.code, ...parts.filter((part) => part instanceof Lazy)];
  }

  #use(entry: LogicEntry<F, C>): F | undefined {
    if (this.#made.has(entry)) return this.#made.get(entry);
    const awaited = this.#needsOf(entry).filter((thing) => !this.fetch(thing));
    const code = entry.code.value;
    if (!code || awaited.length) return undefined;
    this.#made.set(entry, code.create(this.#context));
    this.#all = this.#entries.flatMap((each) => this.#made.get(each) ?? []);
    return this.#made.get(entry);
  }
}
