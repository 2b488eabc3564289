/** Puts Snook's shop, plans and events into words. With no guidance, none of them tells what a customer wants. */
import { type Cell, isClosed, sameCell, sum } from '../../../core/index.js';
import { memoizeLast, Words } from '../../../kit/index.js';
import { isGarment, isKind, moodOf, sewnBy, suitsSpool, wants } from '../rules/cloth.js';
import { floorOf, isAt, sameSource, sideOf } from '../rules/floor.js';
import { PIECE_FIGURES } from '../rules/levels.js';
import { stockLeft } from '../rules/pieces.js';
import { editPlan, planned } from '../rules/plan.js';
import { type Bolt, type Cloth, DIRECTIONS, KINDS, type Shop, type SnookEvent } from '../rules/state.js';
import type { Piece, SnookState, Source, Thing } from '../rules/state.js';
import { HUE } from './art.js';
import { laysPaths, marksHearts, showsWants } from './guidance.js';
import { nextStep, stepWith } from './guide.js';
import type { Key } from './messages.js';
import { heartsFor } from './orders.js';
import { destinationsOf, outOfReach } from './reach.js';
import {
  boltFor,
  exists,
  forecast,
  hasWork,
  isBare,
  itemsOf,
  partsOf,
  pathFrom,
  personAt,
  seatOf,
  type Sort,
} from './spots.js';
import { sourceAt, type Spot, spotsOf, thingAt } from './spots.js';
import { type Aim, wallMove } from './walling.js';
import { placeAhead, startWay, tipOf, type Way } from './way.js';

/** What is in hand, the square that it is to cross, and the bolt that it offers the workers. */
interface InHand {
  readonly held?: Spot;
  readonly via?: Cell;
  readonly bolt?: Bolt;
}

/** The points that turn on whether a garment is wanted. */
const BY_WANTS = ['delighted', 'satisfied', 'unwanted'];

/**
 * An unwanted garment sweeps the cookie off the floor. So whatever comes of a cookie that is still lying there when the
 * first customer is served would tell whether they were pleased, and it is left out.
 */
function withoutDoubtfulCookie(shop: Shop): Shop {
  const first = forecast(shop).events.find(
    (event) => event.type === 'serve' || (event.type === 'pickup' && event.item === 'cookie'),
  );
  return shop.cookie && first?.type === 'serve' ? { ...shop, cookie: null } : shop;
}

export class SnookWords extends Words<SnookState, Key> {
  /** A forecast is kept for each shop, so every render must be given the same one. */
  readonly #withoutDoubtfulCookie = memoizeLast(withoutDoubtfulCookie);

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

  /** All about a spot, or in `brief` what a sighted player may miss. */
  spot(id: Spot, { held, via, bolt }: InHand = {}, brief: boolean = false): string {
    const { state } = this;
    if (!exists(state, id)) return '';
    const [sort, index] = partsOf(id);
    const thing = thingAt(state, id);
    const name = this.#name(sort, index);
    const heart = marksHearts(this.stage) && heartsFor(state, held, via).includes(id) && this.t('has-heart');
    const say = (...parts: (string | false | null | undefined)[]): string =>
      this.named(name, this.list(...parts) || this.t('empty'));
    if (sort === 'worker' || sort === 'customer') {
      const seat = seatOf(state, sort, index);
      const at =
        !brief && seat >= 0 && this.t('is-at', { place: this.#name(sort === 'worker' ? 'bench' : 'counter', seat) });
      return say(
        heart,
        ...(sort === 'worker'
          ? this.#worker(index, (seat < 0 ? undefined : boltFor(state, seat)) ?? bolt)
          : this.#customer(index, brief)),
        at,
      );
    }
    const source = sourceAt(state, id);
    const station = (sort === 'bench' && state.benches[index]) || (sort === 'counter' && state.counters[index]);
    const person = personAt(state, { to: sort, index });
    const { spool = null, bolt: waiting = null } = sort === 'bench' ? state.benches[index] : {};
    return say(
      station && !brief && this.t('is-column', { column: station.x + 1 }),
      person && this.#name(...partsOf(person)),
      spool && this.t('has-spool', { color: this.#color(spool) }),
      waiting && this.thing(waiting),
      thing && this.thing(thing),
      (source && this.#trip(state, source)) || heart,
    );
  }

  piece(piece: Piece): string {
    return this.t('piece-is', { piece, count: stockLeft(this.state, piece), ...PIECE_FIGURES[piece] });
  }

  item(id: string): string {
    return this.sentences(outOfReach(this.state).includes(id) && this.t('out-of-reach'), this.#itemIs(id));
  }

  #itemIs(id: string): string {
    const { wildcard, cookie, scissors } = this.state;
    if (id === 'cookie') return this.t('item-cookie', { count: cookie?.freshness ?? 0 });
    if (id !== 'wildcard' || !wildcard)
      return this.t('item-scissors', { way: this.t(`way-${scissors[Number(id.split('-')[1])].points}`) });
    const { kind } = wildcard;
    return isKind(kind)
      ? this.t('item-pattern', { kind: this.t(`kind-${kind}`) })
      : this.t('item-black', { pattern: this.t(`pattern-${kind}`) });
  }

  prompt(held?: Spot, via?: Cell): string {
    const { state, stage } = this;
    return this.t((held ? stepWith(state, stage, held, via) : nextStep(state, stage))[0]);
  }

  /** The prompt as it is spoken: with where a way starts and can end, or with the key for Go. */
  guidance(held?: Spot, via?: Cell): string {
    const { state, stage } = this;
    const source = held && !laysPaths(stage) && thingAt(state, held) && sourceAt(state, held);
    const doors = source
      ? destinationsOf(state, source).flatMap(({ to, index }) => {
          const station = to === 'bench' ? state.benches[index] : to === 'counter' && state.counters[index];
          return station ? `${this.named(this.#name(to, index), this.t('is-column', { column: station.x + 1 }))}.` : [];
        })
      : [];
    const key = !held && stage.device === 'keys' && hasWork(state) && this.t('go-key');
    return this.sentences(this.prompt(held, via), source && this.tip(startWay(state, source)), ...doors, key);
  }

  /** Where a way has got to, what is there, and the destinations that it is in line with. */
  tip(way: Way): string {
    const inLine = DIRECTIONS.map((direction, heading) => {
      const place = placeAhead(this.state, way, heading);
      return place && this.t('in-line', { place: this.#name(place.to, place.index), way: this.t(`way-${direction}`) });
    });
    return this.sentences(this.#onSquare(tipOf(way)), ...inLine);
  }

  /** Each path of a plan, as the arrows would steer it. */
  routes(shop: Shop): string {
    const routes = forecast(shop).paths.map(({ source, headings }) => {
      const starts = headings.flatMap((heading, i) => (heading === headings[i - 1] ? [] : i));
      const legs = starts.map((start, i) =>
        this.t('leg', {
          way: this.t(`way-${DIRECTIONS[headings[start]]}`),
          count: (starts[i + 1] ?? headings.length) - Math.max(1, start),
        }),
      );
      return `${this.named(`${this.#name(source.from, source.index)} ${this.#trip(shop, source)}`, this.list(...legs))}.`;
    });
    return this.sentences(...routes);
  }

  /** The main button, with what it will score where that gives nothing away. */
  go(): string {
    const known = hasWork(this.state) && showsWants(this.stage);
    return known ? this.t('go-for', { signed: forecast(this.state).points }) : this.t('go');
  }

  /** What a plan comes to, in one line. With `before`, the sewing that is new since then is named too. */
  outcome(shop: Shop, before?: Shop): string {
    const open = showsWants(this.stage);
    const told = open ? shop : this.#withoutDoubtfulCookie(shop);
    const { events, trips } = forecast(told);
    const sewings = (each: Shop): string[] =>
      forecast(each).events.flatMap((event) => (event.type === 'sew' ? this.thing(event.garment) : []));
    const sewn = before && sewings(shop).find((name) => !sewings(before).includes(name));
    const verdicts = events.flatMap((event) => (event.type === 'serve' ? event.verdict : []));
    const unwanted = verdicts.filter((verdict) => verdict === 'unwanted').length;
    const counted = (key: Key, count: number): string | false => count > 0 && this.t(key, { count });
    const effects = this.list(
      sewn && this.t('would-sew', { thing: sewn }),
      counted(open ? 'would-please' : 'would-serve', verdicts.length - (open ? unwanted : 0)),
      open && counted('would-displease', unwanted),
      counted('would-lose', trips.filter(({ outcome }) => outcome === 'astray').length),
      trips.some(({ outcome }) => outcome === 'collision') && this.t('would-collide'),
      counted('would-waste', events.filter(({ type }) => type === 'waste').length),
      counted('would-walk', events.filter(({ type }) => type === 'walk-out').length),
      (open || !verdicts.length) && events.some(({ type }) => type === 'combo-break') && this.t('would-break'),
    );
    const knownKey = effects ? 'would-score' : 'would-only-score';
    const key = !open && verdicts.length ? 'would-score-paths' : knownKey;
    return this.t(key, { signed: this.#points(told), effects });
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
    const after = planned(state, [move]);
    if (!showsWants(this.stage)) return this.outcome(after);
    return this.t(move.type === 'lift' ? 'would-lift' : 'would-lay', {
      piece: aim.piece,
      signed: forecast(after).points,
    });
  }

  /** The aimed square, all that is on it, and what the piece would do there. */
  aim(aim: Aim): string {
    const corner = this.t((['corner-0', 'corner-1', 'corner-2', 'corner-3'] as const)[aim.turn]);
    return this.sentences(
      this.#onSquare(aim.square),
      this.t('aim-is', { piece: aim.piece, corner }),
      this.wallOutcome(aim),
    );
  }

  /** What happened in a turn. */
  turn(events: readonly SnookEvent[]): string {
    const lines = events.flatMap((event) => {
      if (event.type === 'serve')
        return this.t(`did-${event.verdict}`, { thing: this.thing(event.garment), count: event.combo });
      if (event.type === 'sew') return this.t('did-sew', { thing: this.thing(event.garment) });
      if (event.type === 'arrive')
        return event.outcome === 'astray' ? this.t('did-astray', { thing: this.thing(event.thing) }) : [];
      if (event.type === 'collide' || event.type === 'waste')
        return this.t(`did-${event.type}`, { thing: this.thing(event.thing) });
      if (event.type === 'pickup') return this.t(event.item === 'cookie' ? 'did-take-cookie' : 'did-take-wildcard');
      if (event.type === 'closing-soon') return this.t(event.type);
      return event.type === 'depart' || event.type === 'next-turn' || event.type === 'score'
        ? []
        : this.t(`did-${event.type}`);
    });
    return this.sentences(...lines.map((line) => `${line}.`));
  }

  position(): string {
    const { state } = this;
    const sorts = ['customer', 'hanger', 'shelf', 'worker', 'bench', 'counter'] as const;
    const spots = sorts.flatMap((sort) => spotsOf(state, sort));
    const shown = spots.filter((id) => !isBare(state, id));
    return this.sentences(
      !isClosed(state) && this.t('shop-is', { combo: state.combo, count: state.storeroom }),
      ...shown.map((id) => `${this.spot(id)}.`),
      ...Object.entries(itemsOf(state)).map(([id, { x, y }]) => `${this.item(id)} ${this.square([x, y])}.`),
      ...state.blocks.map((block) => `${this.t('square-block')} ${this.square(block)}.`),
      ...[...state.obstacles, ...state.walls.flatMap(({ edges }) => edges)].map(
        ([x, y, side]) => `${this.square([x, y])}. ${this.t('square-walls', { ways: this.t(`way-${side}`) })}`,
      ),
      `${this.outcome(state)}.`,
      this.t('go-key'),
    );
  }

  #color(color: Cloth['color']): string {
    return color === 'black' ? this.t('black') : this.stage.hueName(HUE[color]);
  }

  #name(sort: Sort, index: number): string {
    return this.t(`name-${sort}`, { number: index + 1 });
  }

  /** What Go scores, less what would give the customers' wants away. */
  #points(shop: Shop): number {
    const counts = (reason: string): boolean => showsWants(this.stage) || !BY_WANTS.includes(reason);
    return sum(
      forecast(shop).events.map((event) => (event.type === 'score' && counts(event.reason) ? event.points : 0)),
    );
  }

  #onSquare(square: Cell): string {
    const { state } = this;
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
    );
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
      bench >= 0 && this.t('suits-spool', { number: bench + 1 }),
    ];
  }

  #customer(index: number, brief: boolean): (string | false)[] {
    const customer = this.state.customers[index];
    const open = showsWants(this.stage);
    const garments = open ? wants(customer) : KINDS.map((kind) => ({ kind, ...customer[kind] }));
    return [
      this.t(open ? 'wants' : 'wears', { garments: this.list(...garments.map((each) => this.thing(each))) }),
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
