/** What is remembered of each deal that was begun. It is kept apart from the saves, so it outlasts a new game and pruning. */
import { type Assist, ASSISTS } from '../../core/record.js';
import { list, object, oneOf, optional } from '../../core/shape.js';
import { type Deal, idOf } from '../order.js';
import { result, type Result, table, whole } from './shapes.js';
import type { Store } from './store.js';

/** The notes on this many deals are kept, the newest last. */
const MAX_NOTES = 1000;

export interface DealNote {
  /** How many attempts were begun. */
  readonly begun: number;
  /** `open` from an attempt's first move, `ended` once it has been counted in the scores, and `none` after a new game. */
  readonly attempt: 'none' | 'open' | 'ended';
  /** Help that was had on this deal. It is still help in the next attempt. */
  readonly assists: Assist[];
  readonly first?: Result;
}

const UNPLAYED: DealNote = { begun: 0, attempt: 'none', assists: [] };

function readNotes(fields: unknown): { deals: Record<string, DealNote> } {
  const note = object<DealNote>({
    begun: whole,
    attempt: oneOf(['none', 'open', 'ended']),
    assists: list(oneOf(ASSISTS), 0, ASSISTS.length),
    first: optional(result),
  });
  return object({ deals: table(note) })(fields, 'attempts');
}

export class Attempts {
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, puzzle: string) {
    this.#store = store;
    this.#name = `${puzzle}:attempts:`;
  }

  noteOn(deal: Deal): DealNote {
    return this.#store.read(this.#name, readNotes)?.deals[idOf(deal)] ?? UNPLAYED;
  }

  /** Changes a deal's note, and returns it as it then is. */
  amend(deal: Deal, change: (old: DealNote) => Partial<DealNote>): DealNote {
    const id = idOf(deal);
    this.#store.update(this.#name, readNotes, (entry) => {
      const { [id]: old = UNPLAYED, ...others } = entry?.deals ?? {};
      const kept = Object.entries(others).slice(1 - MAX_NOTES);
      return { deals: Object.fromEntries([...kept, [id, { ...old, ...change(old) }]]) };
    });
    return this.noteOn(deal);
  }
}
