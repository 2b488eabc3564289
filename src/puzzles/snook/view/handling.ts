/** What is in hand, and what each press, key and stroke does with it. */
import { type Cell, type Hint, sameCell } from '../../../core/index.js';
import { HANDLED, memoizeLast, type Point, type Pointer, type Reply, type Stage } from '../../../kit/index.js';
import { isAt } from '../rules/floor.js';
import { editPlan, hasFootprint, isPlanning, planned } from '../rules/plan.js';
import type { Bolt, PlanMove, Shop, SnookMove, SnookState } from '../rules/state.js';
import { laysPaths } from './guidance.js';
import { type HintedSending, nextSending, stepWith } from './guide.js';
import { inSquares, type Layout } from './layout.js';
import type { Key } from './messages.js';
import { destinationsOf, outOfReach } from './reach.js';
import { callOff, leadsTo, seating, send, takes } from './sending.js';
import {
  boltFor,
  boltVia,
  garmentFrom,
  isBare,
  isSpot,
  itemsOf,
  partsOf,
  pathFrom,
  pathTo,
  personAt,
  sourceAt,
  type Spot,
  spot,
  thingAt,
} from './spots.js';
import { drawnTo, finish, headingAt, placeAhead, snagBefore, startWay, steered, type Way } from './way.js';
import type { SnookWords } from './words.js';

interface Hand {
  readonly held?: Spot;
  /** The worker or customer who is called to the end of the way, once the player has drawn it. */
  readonly person?: Spot;
  /** A square that a path which is laid for the player must cross. */
  readonly via?: Cell;
  /** The way that the player has drawn so far. */
  readonly way?: Way;
  /** Where the thing or person is being dragged. */
  readonly carried?: Point;
}

type Answer = Reply<SnookMove>;

/** What is left to do at the end of a trip: the station there, if it needs a person or has a garment to send on. */
function sequel(shop: Shop, from: Spot): Spot | undefined {
  const source = sourceAt(shop, from);
  const place = source && pathFrom(shop, source)?.place;
  if (place?.to === 'counter')
    return shop.counters[place.index].customer === null ? spot('counter', place.index) : undefined;
  const ownBench = source?.from === 'bench' ? source.index : -1;
  const bench = place?.to === 'bench' ? place.index : ownBench;
  if (bench < 0) return undefined;
  const unstaffed = shop.benches[bench].worker === null && pathTo(shop, { to: 'bench', index: bench });
  const unsent = garmentFrom(shop, bench) && !hasFootprint(shop, { from: 'bench', index: bench });
  return unstaffed || unsent ? spot('bench', bench) : undefined;
}

export class Handling {
  hand: Hand = {};
  /** What is taken in hand once the moves that were just asked for are made. */
  #next?: Spot;
  readonly #stage: Stage<SnookState, SnookMove>;
  readonly #words: SnookWords;
  /** Pointing works a sending out, and the press that follows finds it ready. */
  readonly #send = memoizeLast(send);
  readonly #start = memoizeLast((shop: Shop, held: Spot) => {
    const source = thingAt(shop, held) && sourceAt(shop, held);
    return source && startWay(shop, source);
  });
  readonly #goal = memoizeLast(({ from, moves }: Hint<SnookState, SnookMove>) =>
    planned(from, moves.filter(isPlanning)),
  );
  readonly #hinted = memoizeLast(nextSending);

  constructor(stage: Stage<SnookState, SnookMove>, words: SnookWords) {
    this.#stage = stage;
    this.#words = words;
  }

  /** The plan that the hint on show leads to. */
  get goal(): Shop | undefined {
    return this.#stage.hint && this.#goal(this.#stage.hint);
  }

  get hinted(): HintedSending | undefined {
    return this.goal && this.#hinted(this.#stage.state, this.goal);
  }

  /** The way of the thing in hand. Until the player draws, it is the square at its door. */
  get way(): Way | undefined {
    const { held, way } = this.hand;
    return way ?? (held && this.#start(this.#stage.state, held));
  }

  /** Whether the thing in hand goes where the player draws. */
  get drawing(): boolean {
    return !!this.way && (!!this.hand.way || !laysPaths(this.#stage));
  }

  /** The bolt that a spot offers the workers. */
  boltAt(id: Spot): Bolt | undefined {
    const { state } = this.#stage;
    const { via, way } = this.hand;
    const [sort, index] = partsOf(id);
    const bolt = sort === 'shelf' && state.shelf[index];
    if (bolt) return boltVia(state, bolt, way ? way.squares.find((at) => isAt(state.wildcard, at)) : via);
    return sort === 'bench' ? boltFor(state, index) : undefined;
  }

  /** What a press on a spot would do with what is in hand: its moves, why there are none, or nothing if it only picks. */
  movesTo(to: Spot): readonly PlanMove[] | Key | undefined {
    const { state } = this.#stage;
    const { held, via } = this.hand;
    const { way, hinted } = this;
    if (!held || held === to || !leadsTo(state, held, to)) return undefined;
    const seated = seating(held, to);
    if (seated) return seated;
    const place = way && destinationsOf(state, way.source).find((each) => spot(each.to, each.index) === to);
    const drawn = place && this.drawing && finish(state, way, place);
    if (drawn) return this.#withPerson(drawn);
    if (this.#awaits(to)) return undefined;
    if (!laysPaths(this.#stage)) return way && !to.startsWith('shelf') ? 'draw-first' : undefined;
    const asHinted = hinted?.from === held && hinted.to === to && `${hinted.via}` === `${via}`;
    if (asHinted && isLegal(state, hinted.moves)) return hinted.moves;
    const sending = this.#send(state, held, to, via);
    return sending === 'no-way' && !state.footprints.length ? 'no-way-at-all' : sending;
  }

  drop(): void {
    this.hand = {};
    this.#next = undefined;
  }

  /** An action has been played. */
  settle(): void {
    this.hand = { held: this.#next };
    this.#next = undefined;
    this.#lead();
  }

  putBack(): Answer {
    return this.#hold({});
  }

  press(pressed: Spot): Answer {
    const { state } = this.#stage;
    const { held } = this.hand;
    const id = this.meant(pressed);
    this.#stage.motion.skip();
    if (held === id) return this.putBack();
    const moves = this.movesTo(id);
    if (typeof moves === 'string') return this.#refuse(moves);
    if (held && moves) return this.#plan(moves, ...(id.startsWith('shelf') ? [id] : [held, id]));
    if (this.#awaits(id)) return this.#choose(id);
    return isBare(state, id) ? this.#refuse('nothing-to-move') : this.#pick(id);
  }

  /** A press on a bench or a counter means whoever stands there, if what is in hand can go only to them. */
  meant(id: Spot): Spot {
    const { state } = this.#stage;
    const { held } = this.hand;
    const [to, index] = partsOf(id);
    const person = to === 'bench' || to === 'counter' ? personAt(state, { to, index }) : undefined;
    return held && held !== id && person && !leadsTo(state, held, id) && leadsTo(state, held, person) ? person : id;
  }

  /** With a thing in hand, its path is to cross this item, or no longer. */
  pressItem(id: string): Answer {
    const { state } = this.#stage;
    const { held, via } = this.hand;
    const { x, y } = itemsOf(state)[id];
    if (outOfReach(state).includes(id) || !this.way) return { refuse: this.#words.item(id) };
    if (this.drawing) return this.#drawTo([x, y], false);
    return this.#hold({ held, via: via && sameCell(via, [x, y]) ? undefined : [x, y] });
  }

  /** An arrow moves the way's tip by a square. */
  steer(heading: number): Answer {
    const next = this.way ? steered(this.#stage.state, this.way, heading) : 'pick-first';
    return typeof next === 'string' ? this.#refuse(next) : this.#draw(next, true);
  }

  /** Finishes the way, if a destination lies in a straight line from its tip. One that is dead ahead comes first. */
  runOn(): Answer {
    const { state } = this.#stage;
    const { way } = this;
    if (!way) return this.#refuse('pick-first');
    const places = [0, 1, 3].flatMap((turn) => placeAhead(state, way, (headingAt(state, way) + turn) & 3) ?? []);
    const finished = places.map((place) => finish(state, way, place)).find(Boolean);
    return finished ? this.#draw(finished, true) : this.#refuse(places.length ? 'way-blocked' : 'way-dead-end');
  }

  toggleFootprint(id: Spot | undefined): Answer {
    const source = id && sourceAt(this.#stage.state, id);
    return source ? this.#plan([{ type: 'footprint', ...source }]) : this.#refuse('pick-first');
  }

  /** Takes one spot out of the plan or, with none, clears it all. */
  takeBack(id?: Spot): Answer {
    return this.#plan(id ? callOff(this.#stage.state, id) : [{ type: 'reset' }]);
  }

  pointer(pointer: Pointer, layout: Layout): Answer {
    const { gesture, from, under, button } = pointer;
    const grabbed = from?.twin;
    const moving = gesture === 'drag' || gesture === 'drop';
    if (gesture === 'cancel' && (this.hand.carried || this.hand.way)) this.drop();
    if (!grabbed || button !== 'main' || (!moving && (gesture !== 'tap' || grabbed !== 'floor'))) return undefined;
    if (isSpot(grabbed)) {
      const begun = this.hand.carried ?? this.hand.way;
      // A press that slips within its own spot is still a tap.
      if (isBare(this.#stage.state, grabbed) || (under === grabbed && !begun)) return undefined;
      this.#stage.motion.skip();
      if (this.hand.held !== grabbed) this.#pick(grabbed);
      if (!this.drawing) return this.#carry(pointer);
    } else if (!this.way) return moving ? undefined : this.#refuse('pick-first');
    return this.#drawTo(inSquares(layout, pointer), moving, gesture !== 'drag');
  }

  #carry({ gesture, under, x, y }: Pointer): Answer {
    this.hand = { ...this.hand, carried: gesture === 'drag' ? { x, y } : undefined };
    if (this.hand.carried || !under) return HANDLED;
    if (under in itemsOf(this.#stage.state)) return this.pressItem(under);
    return isSpot(under) && this.movesTo(under) ? this.press(under) : HANDLED;
  }

  #drawTo(point: Cell, stroking: boolean, lifted: boolean = true): Answer {
    const { state } = this.#stage;
    if (!this.way) return undefined;
    const way = drawnTo(state, this.way, point, stroking);
    const answer = this.#draw(way, lifted);
    const snag = lifted && snagBefore(state, way, point);
    return snag ? this.#refuse(snag) : answer;
  }

  /** Whether the way in hand is the player's to draw, and this is the sort of person who takes what it brings. */
  #awaits(person: Spot): boolean {
    const { held } = this.hand;
    return !!held && !laysPaths(this.#stage) && takes(this.#stage.state, person, held);
  }

  /** Names the person for whom the way is drawn. A second press lets them go. */
  #choose(person: Spot): Answer {
    return this.#hold({ ...this.hand, person: this.hand.person === person ? undefined : person });
  }

  /** Takes a spot in hand. A person who was picked first stays chosen for it. */
  #pick(id: Spot): Answer {
    const { held } = this.hand;
    return this.#hold({ held: id, person: held && takes(this.#stage.state, held, id) ? held : undefined });
  }

  /** A finished way's moves, and the one that calls the chosen person to its end. */
  #withPerson({ moves, place }: Way): readonly PlanMove[] {
    const { person } = this.hand;
    if (!person || !place || personAt(this.#stage.state, place) === person) return moves;
    return [...moves, ...(seating(person, spot(place.to, place.index)) ?? [])];
  }

  /** A finished way is laid once the player lets go of it. */
  #draw(way: Way, lifted: boolean): Answer {
    const { held } = this.hand;
    if (held && way.place && lifted) return this.#plan(this.#withPerson(way), held);
    const walls = (each?: Way): number => each?.moves.filter(({ type }) => type === 'wall').length ?? 0;
    if (walls(way) > walls(this.way)) this.#stage.sound('snap', walls(way) - 1);
    this.hand = { held, person: this.hand.person, way };
    if (lifted) this.#stage.say(this.#words.tip(way));
    return HANDLED;
  }

  #hold(hand: Hand): Answer {
    this.hand = hand;
    this.#stage.sound('pick');
    this.#stage.say(this.#words.guidance(hand.held, hand.via));
    this.#lead();
    return HANDLED;
  }

  /** The keyboard's focus goes on to the next press. */
  #lead(): void {
    const stage = this.#stage;
    const { held, via } = this.hand;
    const [, target] = held && stage.device === 'keys' ? stepWith(stage.state, stage, held, via) : [];
    if (target) stage.focus(target);
  }

  /** `involved` are the spots of the sending, from one of which it may go on. */
  #plan(moves: readonly PlanMove[], ...involved: Spot[]): Answer {
    const after = planned(this.#stage.state, moves);
    this.#next = involved.map((id) => sequel(after, id)).find(Boolean);
    return { moves };
  }

  #refuse(key: Key): Answer {
    return { refuse: this.#words.t(key) };
  }
}

/** The player may have laid walls of their own where a hint's are to go. */
const isLegal = (shop: Shop, moves: readonly PlanMove[]): boolean =>
  moves.every((move, index) => typeof editPlan(planned(shop, moves.slice(0, index)), move) !== 'string');
