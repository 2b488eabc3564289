/** The store that outlasts the page: one puzzle's games, and all puzzles' results, under one `persist` key. */
import { causeOf } from '../../core/shape.js';
import type { FeatureContext } from '../../element/feature.js';
import { Game } from '../../engine/game.js';
import type { Identity } from '../../engine/identity.js';
import { type GameStore, placeOf } from '../../engine/store.js';
import type { Keys } from '../../storage/entries.js';
import { kindOf, type Save } from '../../storage/shapes.js';
import { Seats } from './seats.js';
import { Shelf } from './shelf.js';

/** This many of a puzzle's finished games are kept. An unfinished one goes only when storage is full. */
const MAX_FINISHED = 20;

interface Listed {
  readonly name: string;
  readonly at: number;
  readonly unfinished: boolean;
}

const isUnfinished = (game: Game): boolean => game.begun && !game.state.over;

export class LastingStore implements GameStore {
  readonly lasting = true;
  readonly #context: FeatureContext;
  readonly #shelf: Shelf;
  readonly #seats?: Seats;
  /** The games that were saved last, for as long as that has not succeeded. */
  readonly #unsaved = new Map<string, Game>();
  /** What was in each game's entry when this store last looked or wrote. */
  readonly #stamps = new Map<string, string | null>();
  /** The entries that were unfinished games when room was last sought. */
  #precious: string[] = [];
  #written = '';
  #newest = 0;

  /** With `seated`, two elements on a page that ask for the same game get a save each. */
  constructor(context: FeatureContext, keys: Keys, seated: boolean) {
    this.#context = context;
    this.#seats = seated ? new Seats(() => this.#placeInUse(), keys[0], context.ports.window()) : undefined;
    this.#shelf = new Shelf({
      backing: () => context.ports.window().localStorage,
      keys,
      expendable: () => this.#expendable(),
      givenUp: (name) => this.#precious.includes(name) && context.report({ type: 'warning', warning: 'made-room' }),
      failed: (code, reason) => context.report({ type: 'error', code, reason }),
    });
  }

  get failing(): boolean {
    return this.#shelf.failing;
  }

  names(): string[] {
    return this.#shelf.names();
  }

  read<T extends object>(name: string): T | undefined {
    return this.#shelf.read(name) as T | undefined;
  }

  update<T extends object>(name: string, change: (old: T | undefined) => T): void {
    this.#shelf.update(name, (old) => change(old as T | undefined));
  }

  retry(): void {
    this.#shelf.retry();
  }

  resume(identity: Identity): Game | undefined {
    const name = this.#nameOf(identity);
    const stored = this.#shelf.open(name, (save) => this.#gameIn(save as Save));
    const unsaved = this.#shelf.isUnwritten(name) ? this.#unsaved.get(name) : undefined;
    const untouched = this.#stamps.get(name) === this.#shelf.text(name);
    this.#stamps.set(name, this.#shelf.text(name));
    if (unsaved && (!stored || untouched || unsaved.isFurtherThan(stored))) return unsaved;
    if (unsaved) this.#shelf.cancel(name);
    return stored;
  }

  keep(identity: Identity, game: Game): void {
    const name = this.#nameOf(identity);
    const isAnother = name !== this.#written;
    this.#written = name;
    if (isAnother) this.#newest = Math.max(this.#newest, ...this.#saves().map(({ at }) => at));
    this.#newest = Math.max(this.#context.time.moment, this.#newest + 1);

    const head = { at: this.#newest, unfinished: isUnfinished(game), played: Math.round(game.played) };
    const record = game.record();
    this.#shelf.write(name, () => `${JSON.stringify(head).slice(1, -1)},"record":${record()}`);
    this.#stamps.set(name, this.#shelf.text(name));
    if (this.#shelf.isUnwritten(name)) return void this.#unsaved.set(name, game);
    this.#unsaved.delete(name);
    if (isAnother) this.#prune();
  }

  holds(identity: Identity): boolean {
    const place = this.#placeOf(identity);
    return this.names().some((name) => name.split('~')[0] === place);
  }

  newer(identity: Identity, game: Game): Game | undefined {
    const name = this.#nameOf(identity);
    const text = this.#shelf.text(name);
    if (text === null || text === this.#stamps.get(name)) return undefined;
    const kept = this.resume(identity);
    return kept && kept.record()() !== game.record()() ? kept : undefined;
  }

  #placeOf(identity: Identity): string {
    return `${this.#context.puzzle.rules.name}:game:${placeOf(identity)}`;
  }

  #nameOf(identity: Identity): string {
    const place = this.#placeOf(identity);
    const seat = this.#seats?.seatAt(place) ?? 1;
    return seat > 1 ? `${place}~${seat}` : place;
  }

  #placeInUse(): string | undefined {
    const { attempt, ports } = this.#context;
    return ports.element.isConnected && attempt?.store === this ? this.#placeOf(attempt.identity) : undefined;
  }

  /** It throws if the record does not hold. */
  #gameIn({ record, played = 0 }: Save): Game {
    const { game, result } = Game.from(this.#context.puzzle, record);
    if (!game) throw new RangeError(causeOf(result));
    game.played = played;
    return game;
  }

  #isOwn(name: string): boolean {
    return name.startsWith(`${this.#context.puzzle.rules.name}:`);
  }

  /** The saves of all puzzles, oldest first. Those that cannot be read are left out, and so are never removed. */
  #saves(): (Save & { name: string })[] {
    const saves = this.names().flatMap((name) => {
      const save = kindOf(name) === 'game' && this.read<Save>(name);
      return save ? [{ ...save, name }] : [];
    });
    return saves.sort((a, b) => a.at - b.at);
  }

  /** All saves but that of the game on screen. One that does not say whether it is finished is replayed to find out. */
  #others(): Listed[] {
    const onScreen = this.#context.attempt && this.#nameOf(this.#context.attempt.identity);
    const others = this.#saves().filter(({ name }) => name !== onScreen && name !== this.#written);
    return others.map(({ name, at, unfinished, record }) => {
      const game = unfinished === undefined ? Game.from(this.#context.puzzle, record).game : undefined;
      return { name, at, unfinished: unfinished ?? (!game || isUnfinished(game)) };
    });
  }

  #prune(): void {
    const own = this.names().filter((name) => kindOf(name) === 'game' && this.#isOwn(name));
    if (own.length <= MAX_FINISHED) return;
    const finished = this.#others().filter(({ name, unfinished }) => !unfinished && this.#isOwn(name));
    for (const { name } of finished.slice(0, 1 - MAX_FINISHED)) this.#shelf.remove(name);
  }

  /** Every finished game goes before any that is not. Another puzzle's unfinished games are left alone. */
  #expendable(): string[] {
    const others = this.#others();
    const finished = others.filter(({ unfinished }) => !unfinished).map(({ name }) => name);
    this.#precious = others.filter(({ name, unfinished }) => unfinished && this.#isOwn(name)).map(({ name }) => name);
    return [...finished, ...this.#precious];
  }
}
