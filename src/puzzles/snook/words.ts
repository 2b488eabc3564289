/** Puts Snook's shop, plans and events into words, for the previews, the log, the hints and screen readers. */
import { type Cell, sameCell } from '../../core/grid.js';
import { sum } from '../../core/lists.js';
import { isScore } from '../../core/rules.js';
import { isGarment, isKind, moodOf, sewnBy, suitsSpool, wants } from '../../core/snook/cloth.js';
import { floorOf, isAt, sameSource, sideOf } from '../../core/snook/floor.js';
import { PIECE_FIGURES } from '../../core/snook/levels.js';
import { stockLeft } from '../../core/snook/pieces.js';
import { editPlan, planned } from '../../core/snook/plan.js';
import { type Bolt, type Cloth, DIRECTIONS, KINDS, type Shop, type SnookEvent } from '../../core/snook/state.js';
import type { Piece, SnookState, Source, Thing } from '../../core/snook/state.js';
import { Words } from '../../kit/text/words.js';
import { HUE } from './art.js';
import { makings, nextStep, wanting } from './guide.js';
import type { Key } from './messages.js';
import { boltVia } from './sending.js';
import {
  boltFor,
  forecast,
  isBare,
  itemsOf,
  partsOf,
  pathFrom,
  personAt,
  seatOf,
  type Sort,
  sourceAt,
} from './spots.js';
import { exists, type Spot, spotsOf, thingAt } from './spots.js';
import { type Aim, wallMove } from './walling.js';

export class SnookWords extends Words<SnookState, Key> {
  thing(thing: Thing): string {
    const kind = this.t(`kind-${isGarment(thing) ? thing.kind : 'bolt'}`);
    const name = this.t('thing', {
      pattern: this.t(`pattern-${thing.pattern}`),
      color: this.#color(thing.color),
      kind,
    });
    return !isGarment(thing) && thing.sew
      ? this.t('thing-marked', { thing: name, kind: this.t(`kind-${thing.sew}`) })
      : name;
  }

  square([x, y]: Cell): string {
    return this.t('place', { column: x + 1, row: y + 1 });
  }

  /** All about a spot, or in `brief` what a sighted player may miss. `bolt` and `held` are what is in hand. */
  spot(id: Spot, bolt?: Bolt, held?: Spot, brief: boolean = false): string {
    const { state } = this;
    if (!exists(state, id)) return '';
    const [sort, index] = partsOf(id);
    const thing = thingAt(state, id);
    const name = this.#name(sort, index);
    const say = (...parts: (string | false | null | undefined)[]): string =>
      this.named(name, this.list(...parts) || this.t('empty'));
    if (sort === 'worker' || sort === 'customer') {
      const seat = seatOf(state, sort, index);
      const at =
        !brief && seat >= 0 && this.t('is-at', { place: this.#name(sort === 'worker' ? 'bench' : 'counter', seat) });
      return say(
        ...(sort === 'worker'
          ? this.#worker(index, bolt ?? (seat < 0 ? undefined : boltFor(state, seat)))
          : this.#customer(index, held, brief)),
        at,
      );
    }
    const source = sourceAt(state, id);
    const station = sort === 'bench' ? state.benches[index] : sort === 'counter' ? state.counters[index] : undefined;
    const person = personAt(state, { to: sort, index });
    const { spool = null, bolt: waiting = null } = sort === 'bench' ? state.benches[index] : {};
    return say(
      station && !brief && this.t('is-column', { column: station.x + 1 }),
      person && this.#name(...partsOf(person)),
      spool && this.t('has-spool', { color: this.#color(spool) }),
      waiting && this.thing(waiting),
      thing && this.thing(thing),
      (source && this.#trip(state, source)) ||
        (thing && this.#suits(makings(state, id).flatMap((each) => wanting(state, each)))),
    );
  }

  piece(piece: Piece): string {
    return this.t('piece-is', { piece, count: stockLeft(this.state, piece), ...PIECE_FIGURES[piece] });
  }

  item(id: string): string {
    const { wildcard, cookie, scissors } = this.state;
    if (id === 'cookie') return this.t('item-cookie', { count: cookie?.freshness ?? 0 });
    if (id !== 'wildcard' || !wildcard)
      return this.t('item-scissors', { way: this.t(`way-${scissors[Number(id.split('-')[1])].points}`) });
    const { kind } = wildcard;
    return isKind(kind)
      ? this.t('item-pattern', { kind: this.t(`kind-${kind}`) })
      : this.t('item-black', { pattern: this.t(`pattern-${kind}`) });
  }

  prompt(held?: Spot, walling?: boolean, via?: Cell): string {
    const { state, stage } = this;
    if (walling) return this.t(`prompt-wall-${stage.device}`);
    if (!held) return this.t(nextStep(state)[0]);
    const [sort] = partsOf(held);
    const thing = thingAt(state, held);
    if (!thing || sort === 'worker')
      return this.t(sort === 'worker' || sort === 'customer' || sort === 'counter' ? `prompt-${sort}` : 'prompt-bench');
    const garments = makings(state, held, isGarment(thing) ? thing : boltVia(state, thing, via));
    const loved = garments.some((garment) => wanting(state, garment).length);
    if (sort === 'shelf') return this.t(loved ? 'prompt-bolt' : 'prompt-bolt-unwanted');
    return this.t(loved ? 'prompt-garment' : sort === 'bench' ? 'prompt-hang' : 'prompt-unwanted');
  }

  /** What a plan comes to, in one line. With `before`, the sewing that is new since then is named too. */
  outcome(shop: Shop, before?: Shop): string {
    const { events, trips, points } = forecast(shop);
    const sewings = (each: Shop): string[] =>
      forecast(each).events.flatMap((event) => (event.type === 'sew' ? this.thing(event.garment) : []));
    const sewn = before && sewings(shop).find((name) => !sewings(before).includes(name));
    const verdicts = events.flatMap((event) => (event.type === 'serve' ? event.verdict : []));
    const unwanted = verdicts.filter((verdict) => verdict === 'unwanted').length;
    const counted = (key: Key, count: number): string | false => count > 0 && this.t(key, { count });
    const effects = this.list(
      sewn && this.t('would-sew', { thing: sewn }),
      counted('would-please', verdicts.length - unwanted),
      counted('would-displease', unwanted),
      counted('would-lose', trips.filter(({ outcome }) => outcome === 'astray').length),
      trips.some(({ outcome }) => outcome === 'collision') && this.t('would-collide'),
      counted('would-waste', events.filter(({ type }) => type === 'waste').length),
      counted('would-walk', events.filter(({ type }) => type === 'walk-out').length),
      events.some(({ type }) => type === 'combo-break') && this.t('would-break'),
    );
    return this.t(effects ? 'would-score' : 'would-only-score', { signed: points, effects });
  }

  /** Every trip of a plan, and what it comes to. */
  plan(shop: Shop): string {
    const trips = shop.footprints.map(
      (source) => `${this.#name(source.from, source.index)} ${this.#trip(shop, source)}.`,
    );
    return this.sentences(...trips, `${this.outcome(shop)}.`);
  }

  /** What a click would do with the wall in hand. */
  wallOutcome(aim: Aim): string {
    const { state } = this;
    const move = wallMove(state, aim);
    const change = editPlan(state, move);
    if (typeof change === 'string') return this.t(change);
    return this.t(move.type === 'lift' ? 'would-lift' : 'would-lay', {
      piece: aim.piece,
      signed: forecast(planned(state, [move])).points,
    });
  }

  /** The aimed square, all that is on it, and what the piece would do there. */
  aim(aim: Aim): string {
    const { state } = this;
    const { piece, square, turn } = aim;
    const floor = floorOf(state);
    const walled = DIRECTIONS.filter((_, side) => floor[sideOf(...square, side)]).map((way) => this.t(`way-${way}`));
    const crossing = forecast(state).paths.filter(({ squares }) => squares.some((each) => sameCell(each, square)));
    return this.sentences(
      `${this.square(square)}.`,
      state.blocks.some((block) => sameCell(block, square))
        ? this.t('square-block')
        : walled.length > 0 && this.t('square-walls', { ways: this.list(...walled) }),
      ...Object.entries(itemsOf(state)).map(([id, item]) => isAt(item, square) && this.item(id)),
      ...crossing.map(({ source }) => this.t('square-path', { place: this.#name(source.from, source.index) })),
      this.t('aim-is', { piece, corner: this.t((['corner-0', 'corner-1', 'corner-2', 'corner-3'] as const)[turn]) }),
      this.wallOutcome(aim),
    );
  }

  /** A turn's lines, up to a step: in brief what happened, and in `full` every point. */
  log(events: readonly SnookEvent[], full: boolean, upTo: number = Infinity): string[] {
    const lines = events.flatMap((event) => {
      if (event.step > upTo) return [];
      if (event.type === 'score')
        return full ? this.t('log-points', { reason: this.t(`reason-${event.reason}`), signed: event.points }) : [];
      if (event.type === 'serve')
        return this.t(`did-${event.verdict}`, { thing: this.thing(event.garment), count: event.combo });
      if (event.type === 'sew') return full ? this.t('did-sew', { thing: this.thing(event.garment) }) : [];
      if (event.type === 'arrive')
        return event.outcome === 'astray' ? this.t('did-astray', { thing: this.thing(event.thing) }) : [];
      if (event.type === 'collide' || event.type === 'waste')
        return this.t(`did-${event.type}`, { thing: this.thing(event.thing) });
      if (event.type === 'pickup')
        return full ? this.t(event.item === 'cookie' ? 'did-take-cookie' : 'did-take-wildcard') : [];
      if (event.type === 'closing-soon') return this.t(event.type);
      return event.type === 'depart' || event.type === 'next-turn' ? [] : this.t(`did-${event.type}`);
    });
    const signed = sum(events.filter(isScore).map((event) => event.points));
    return upTo < (events.at(-1)?.step ?? 0) ? lines : [...lines, this.t('log-total', { signed })];
  }

  position(): string {
    const { state } = this;
    const sorts = ['customer', 'hanger', 'shelf', 'worker', 'bench', 'counter'] as const;
    const spots = sorts.flatMap((sort) => spotsOf(state, sort));
    const shown = spots.filter((id) => !isBare(state, id));
    return this.sentences(
      this.t('shop-is', { combo: state.combo, count: state.storeroom }),
      ...shown.map((id) => `${this.spot(id)}.`),
      ...Object.entries(itemsOf(state)).map(([id, { x, y }]) => `${this.item(id)} ${this.square([x, y])}.`),
      `${this.outcome(state)}.`,
    );
  }

  #color(color: Cloth['color']): string {
    return color === 'black' ? this.t('black') : this.stage.hueName(HUE[color]);
  }

  #name(sort: Sort, index: number): string {
    return this.t(`name-${sort}`, { number: index + 1 });
  }

  #suits(customers: readonly number[]): string | false {
    const names = [...new Set(customers)].map((index) => this.t('number', { number: index + 1 }));
    return names.length > 0 && this.t('suits', { count: names.length, numbers: this.list(...names) });
  }

  #worker(index: number, bolt?: Bolt): (string | false)[] {
    const { state } = this;
    const worker = state.workers[index];
    if (!bolt) {
      const sews = KINDS.map((kind) =>
        this.t('sews-kind', { pattern: this.t(`pattern-${worker[kind]}`), kind: this.t(`kind-${kind}`) }),
      );
      return [this.t('worker-is', { color: this.#color(worker.color), garments: this.list(...sews) })];
    }
    const garment = sewnBy(worker, bolt);
    const bench = state.benches.findIndex(({ spool }) => suitsSpool(spool, worker, bolt));
    return [
      this.t('would-sew', { thing: this.thing(garment) }),
      this.#suits(wanting(state, garment)),
      bench >= 0 && this.t('suits-spool', { number: bench + 1 }),
    ];
  }

  #customer(index: number, held: Spot | undefined, brief: boolean): (string | false)[] {
    const { state } = this;
    const customer = state.customers[index];
    const offered = !!held && !brief && makings(state, held).some((garment) => wanting(state, garment, [index]).length);
    return [
      offered && this.t('wants-this'),
      this.t('wants', { garments: this.list(...wants(customer).map((wish) => this.thing(wish))) }),
      !brief && this.t(`mood-${moodOf(customer)}`, { count: customer.patience }),
    ];
  }

  /** Where a source's path ends, if it has one. */
  #trip(shop: Shop, source: Source): string | undefined {
    const path = pathFrom(shop, source);
    const outcome = forecast(shop).trips.find((trip) => sameSource(trip.source, source))?.outcome;
    if (!path) return undefined;
    if (outcome === 'collision' || outcome === 'astray' || !path.place)
      return this.t(outcome === 'collision' ? 'trip-collision' : 'trip-astray');
    return this.t('trip-to', { place: this.#name(path.place.to, path.place.index) });
  }
}
