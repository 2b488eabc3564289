/** Saved games. Each has a place, named for the deal that was asked for, and a game keeps the place that it was dealt in. */
import type { Playbook } from '../../core/playbook.js';
import { dateOfSeed, dayNumber } from '../calendar.js';
import { Game } from '../game.js';
import { type Deal, idOf } from '../order.js';
import type { Store } from './store.js';

const MAX_SAVES = 20;

/** Games of record format 2 have entries of their own kind, which a script that reads only format 1 leaves alone. */
const KINDS = ['game', 'goal-game'];

/** What a save says of itself in its first characters, which spares replaying it. */
interface Listed {
  readonly name: string;
  readonly at: number;
  /** For a daily game, its day's number. */
  readonly day?: number;
}

export class Saves {
  readonly #store: Store;
  readonly #playbook: Playbook;
  /** The newest `at` known. A later save always gets a higher one, even if the device's clock has been set back. */
  #newest = 0;
  /** The entry that was written last, which holds the game on screen. */
  #current = '';
  #today = 0;

  constructor(store: Store, playbook: Playbook) {
    this.#store = store;
    this.#playbook = playbook;
  }

  /** The name of a deal's place. `seat` tells apart the elements of one page that would otherwise share it. */
  placeFor(deal: Deal, seat: number = 1): string {
    const { rules } = this.#playbook;
    const kind = KINDS[deal.goal ? 1 : 0];
    return `${rules.name}:${kind}:${idOf(deal)}${seat > 1 ? `~${seat}` : ''}`;
  }

  /** What is in a place, unread. It differs from what it was whenever anyone has saved there. */
  stamp(place: string): string | null {
    return this.#store.text(place);
  }

  resume(place: string): Game | undefined {
    return this.#store.open(place, this.#readGame);
  }

  /** Returns whether the game was kept. `moment` is the device's time, and `today` the date that it gives. */
  keep(place: string, game: Game, moment: number, today: string): boolean {
    const moved = place !== this.#current;
    [this.#current, this.#today] = [place, dayNumber(today)];
    if (moved) this.#newest = Math.max(this.#newest, ...KINDS.flatMap((kind) => this.#list(kind)).map(({ at }) => at));
    this.#newest = Math.max(moment, this.#newest + 1);
    if (!this.#store.write(place, `"at":${this.#newest},"record":${game.record()()}`, this.#readGame)) return false;
    this.#store.retry();
    if (!moved) return true;
    this.#store.remove(place, 'former');
    for (const kind of KINDS) {
      const saves = this.#list(kind);
      for (const { name } of this.#unprotected(saves).slice(0, Math.max(0, saves.length - MAX_SAVES))) {
        this.#store.remove(name);
      }
    }
    return true;
  }

  /** The saves that may make way when storage is full, oldest first. */
  expendable(): string[] {
    return this.#unprotected(KINDS.flatMap((kind) => this.#list(kind))).map(({ name }) => name);
  }

  /** Oldest first, without the game on screen or the daily games that still matter to a streak. */
  #unprotected(saves: readonly Listed[]): Listed[] {
    // The clock may be wrong, so the latest daily game is kept whatever the date seems to be.
    const latest = Math.max(...saves.map(({ day }) => day ?? -Infinity));
    const matters = (day: number | undefined): boolean =>
      day !== undefined && (day === latest || Math.abs(day - this.#today) <= 1);
    return saves.filter(({ name, day }) => name !== this.#current && !matters(day)).sort((a, b) => a.at - b.at);
  }

  /** Entries that are not of this version are left out, and so are never removed. */
  #list(kind: string): Listed[] {
    return this.#store.names(`${this.#playbook.rules.name}:${kind}:`).flatMap((name) => {
      const start = this.#store.text(name)?.slice(0, 200) ?? '';
      const at = Number(/^{"version":1,"at":(\d{1,15}),/.exec(start)?.[1]);
      const date = dateOfSeed(/"seed":"([^"]*)"/.exec(start)?.[1]);
      return at ? [{ name, at, day: date ? dayNumber(date) : undefined }] : [];
    });
  }

  readonly #readGame = ({ record }: Record<string, unknown>): Game | undefined =>
    Game.from(this.#playbook, record).game;
}
