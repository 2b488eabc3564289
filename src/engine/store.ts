/** Where games, results and the player's preferences are kept. `docs/saves.md` lists the entries. */
import type { Game } from './game.js';
import type { Identity } from './identity.js';

export interface GameStore {
  /** Whether what is kept outlasts the page. */
  readonly lasting: boolean;
  /** Something that should have been kept has not been yet. */
  readonly failing?: boolean;
  /** The names of all its entries, for every puzzle. */
  names(): string[];
  read<T extends object>(name: string): T | undefined;
  /** Changes an entry as it stands now, so that the changes of two tabs merge. */
  update<T extends object>(name: string, change: (old: T | undefined) => T): void;
  resume(identity: Identity): Game | undefined;
  keep(identity: Identity, game: Game): void;
  /** Whether this game is kept, by this element or by another. */
  holds(identity: Identity): boolean;
  /** The game that another tab has saved in this one's place since this store last looked. */
  newer?(identity: Identity, game: Game): Game | undefined;
  /** Writes what could not be written before, if there is room for it now. */
  retry?(): void;
}

/** The name that a game is kept under. */
export const placeOf = ({ random, kind, id }: Identity): string => (random ? kind : id);

/** A store that lasts for the visit. */
export class VisitStore implements GameStore {
  readonly lasting = false;
  readonly #entries = new Map<string, object>();
  readonly #games = new Map<string, Game>();

  names(): string[] {
    return [...this.#entries.keys()];
  }

  read<T extends object>(name: string): T | undefined {
    return this.#entries.get(name) as T | undefined;
  }

  update<T extends object>(name: string, change: (old: T | undefined) => T): void {
    this.#entries.set(name, change(this.read(name)));
  }

  resume(identity: Identity): Game | undefined {
    return this.#games.get(placeOf(identity));
  }

  keep(identity: Identity, game: Game): void {
    this.#games.set(placeOf(identity), game);
  }

  holds(identity: Identity): boolean {
    return !!this.resume(identity);
  }

  forgetGames(): void {
    this.#games.clear();
  }
}
