/** Keeps games and results in `localStorage`, for an element that has `persist`. */
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Command } from '../../engine/commands.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { GameStore } from '../../engine/store.js';
import type { PuzzleStats } from '../../storage/diary.js';
import type { Keys } from '../../storage/entries.js';
import { seriesStats } from '../common/series.js';
import { recallChoice, rememberChoice } from './last-choice.js';
import { LastingStore } from './lasting-store.js';
import { SAVES } from './messages.js';

/** While something could not be saved, it is tried again after this many milliseconds. */
const RETRY_TIME = 5000;

/**
 * A bare `persist` is the page's path. The page of a frame says where it is framed: one frame address may serve many
 * pages, and the saves that one site's visitors make must be out of reach of any other site that frames it.
 */
function keysFor(persist: string, { ports }: FeatureContext): Keys {
  const { framedIn, foreignParent } = ports.element.dataset;
  const key = persist || ports.window().location.pathname;
  const parent = persist ? foreignParent : (framedIn ?? foreignParent);
  return parent ? [`${key} in ${parent}`, key] : [key];
}

class Saves implements Feature {
  readonly messages = SAVES;
  readonly #context: FeatureContext;
  readonly #stores = new Map<string, LastingStore>();
  /** The `persist` that each store was last asked for by. */
  readonly #asked = new Map<GameStore | undefined, string>();
  #recalled = false;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  store(present?: GameStore): GameStore | undefined {
    const { persist } = this.#context.dealer.host;
    if (persist === null) return undefined;
    // A game keeps the place that it was dealt in, even if the page's path has changed since.
    if (this.#asked.get(present) === persist) return present;
    const keys = keysFor(persist, this.#context);
    const store = this.#stores.get(keys[0]) ?? new LastingStore(this.#context, keys, !persist);
    this.#stores.set(keys[0], store);
    this.#asked.set(store, persist);
    return store;
  }

  next(): Command | undefined {
    const { attempt, dealer } = this.#context;
    if (!attempt.store.lasting || (!dealer.host.picker && dealer.host.shareUrl === null)) return undefined;
    const isFirst = !this.#recalled && !Object.keys(dealer.chosen).length;
    this.#recalled = true;
    if (isFirst) return recallChoice(this.#context);
    rememberChoice(this.#context);
    return undefined;
  }

  dueAt({ unsaved }: Snapshot): number | undefined {
    return unsaved ? this.#context.time.now + RETRY_TIME : undefined;
  }

  stats(): Partial<PuzzleStats> {
    return seriesStats(this.#context);
  }
}

export const create = (context: FeatureContext): Feature => new Saves(context);
