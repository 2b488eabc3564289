/**
 * Things on the move, after Go. `trace.ts` has already worked out each path as if the floor were empty, so what is
 * left is timing. Every thing moves one square a step, and each step has the same parts, in this order:
 *
 * 1. Whatever is ready at the start of a path sets out. A bench is ready only once it has sewn.
 * 2. Things that would pass through each other collide, and then things that share a square.
 * 3. The others enter their squares, where they may meet the wildcard, the cookie or scissors.
 * 4. Those at the end of their paths arrive. A bolt that reaches a worker is sewn at once, and leaves on the next step.
 *
 * The order decides who gets the combo's larger bonus and what is wasted, so it is part of the rules.
 */
import { type Cell, replaced, sameCell, sum } from '../../../core/index.js';
import { isGarment, withWildcard } from './cloth.js';
import { doorFrom, isAt } from './floor.js';
import { PAID_CORNERS, PIECE_FIGURES, POINTS } from './levels.js';
import type { Shift } from './shift.js';
import { DIRECTIONS, type Place, type Source, type Thing, type Trip } from './state.js';
import { outcomeOf, type Path, tripValue } from './trace.js';

interface Traveler {
  path: Path;
  /** Says at first how the trip ends if nothing is in its way. */
  trip: Trip;
  thing: Thing;
  /** The freshness of the cookie that it carries, or 0. */
  cookie: number;
}

const ARRIVAL_ORDER = ['bench', 'counter', 'hanger', 'shelf'];

/** Things that arrive on one step are taken by the kind of place, then by its index, and lost ones last. */
const arrivalRank = ({ path: { place } }: Traveler): number =>
  place ? ARRIVAL_ORDER.indexOf(place.to) * 10 + place.index : 99;

/** Takes whatever waits at a source. */
function take(shift: Shift, { from, index }: Source): Thing | null {
  const { shop } = shift;
  const thing = from === 'bench' ? shop.benches[index].garment : (from === 'shelf' ? shop.shelf : shop.hangers)[index];
  if (!thing) return null;
  if (from === 'bench') shift.setBench(index, { garment: null });
  else if (from === 'shelf') shop.shelf = replaced(shop.shelf, index, null);
  else shop.hangers = replaced(shop.hangers, index, null);
  return thing;
}

/** Leaves a thing at a place that takes its sort, and wastes what was there. */
function leave(shift: Shift, place: Place, thing: Thing): void {
  const { shop } = shift;
  const { to, index } = place;
  let old: Thing | null;
  if (!isGarment(thing)) {
    old = to === 'bench' ? shop.benches[index].bolt : shop.shelf[index];
    if (to === 'bench') shift.setBench(index, { bolt: thing });
    else shop.shelf = replaced(shop.shelf, index, thing);
  } else {
    old = to === 'counter' ? shop.counters[index].garment : shop.hangers[index];
    if (to === 'counter') shift.setCounter(index, { garment: thing });
    else shop.hangers = replaced(shop.hangers, index, thing);
  }
  if (!old) return;
  shift.tell({ type: 'waste', place, thing: old });
  shift.score(POINTS.waste, 'waste', shift.spotOf(to, index));
  shift.breakCombo();
}

function lose(shift: Shift, { trip, cookie }: Traveler, reason: 'astray' | 'collision'): void {
  shift.score(POINTS.lost - tripValue(trip.squares.length), reason, trip.at, trip.id);
  if (cookie) shift.score(POINTS.cookieLost, 'cookie-lost', trip.at, trip.id);
  shift.breakCombo();
}

/** Cuts a trip short. In a `swap`, two things meet head on between squares, so neither enters the next one. */
function collide(shift: Shift, traveler: Traveler, swap: boolean): void {
  const { trip, path, thing } = traveler;
  const index = shift.step - trip.start;
  const at = path.squares[index];
  const squares = path.squares.slice(0, swap ? index : index + 1);
  Object.assign(trip, { squares, end: shift.step, at, place: null, outcome: 'collision' });
  shift.tell({ type: 'collide', trip: trip.id, at, swap, thing });
  lose(shift, traveler, 'collision');
}

function enter(shift: Shift, traveler: Traveler): void {
  const { shop } = shift;
  const { path, trip } = traveler;
  const index = shift.step - trip.start;
  const at = path.squares[index];
  if (shop.wildcard && isAt(shop.wildcard, at) && !isGarment(traveler.thing)) {
    traveler.thing = withWildcard(traveler.thing, shop.wildcard);
    shift.tell({ type: 'pickup', trip: trip.id, at, item: shop.wildcard.kind, thing: traveler.thing });
    shop.wildcard = null;
  }
  if (shop.cookie && isAt(shop.cookie, at)) {
    traveler.cookie = shop.cookie.freshness;
    shift.tell({ type: 'pickup', trip: trip.id, at, item: 'cookie', thing: traveler.thing });
    shop.cookie = null;
  }
  // No path enters a square the same way twice, so a pair pays a trip once at most.
  for (const scissors of shop.scissors) {
    if (!isAt(scissors, at)) continue;
    // The exclusive or of two headings is 0 if they are the same, and 2 if they are opposite.
    const turned = DIRECTIONS.indexOf(scissors.points) ^ path.headings[index];
    if (turned === 0) shift.score(POINTS.scissorsHandles, 'scissors-handles', at, trip.id);
    if (turned === 2) shift.score(POINTS.scissorsPoints, 'scissors-points', at, trip.id);
  }
}

function arrive(shift: Shift, traveler: Traveler): void {
  const { shop } = shift;
  const { path, trip, thing, cookie } = traveler;
  const { id, at, place, outcome, squares } = trip;
  shift.tell({ type: 'arrive', trip: id, at, place, outcome, thing });
  if (!place || outcome === 'astray') return lose(shift, traveler, 'astray');

  if (outcome === 'returned') shift.score(POINTS.returnedSquare * squares.length, 'returned', at, id);
  else {
    shift.score(tripValue(squares.length), 'good-trip', at, id);
    // A good trip never turns back, so all its bends are corners.
    for (const bend of path.bends.slice(0, PAID_CORNERS)) {
      shift.score(sum(bend.walls.map((wall) => PIECE_FIGURES[shop.walls[wall].piece].earns)), 'corner', bend.at, id);
    }
  }

  const { to, index } = place;
  const customer = to === 'counter' ? shop.counters[index].customer : null;
  if (customer !== null && isGarment(thing)) {
    if (path.source.from === 'bench') shift.score(POINTS.freshFromBench, 'fresh-from-bench', at, id);
    return shift.serve(index, customer, thing, cookie > 0);
  }
  leave(shift, place, thing);
  if (cookie) {
    if (to === 'counter') shift.shareCookie(index);
    else if (to !== 'bench' || shop.benches[index].worker === null)
      shift.score(POINTS.cookieLost, 'cookie-lost', at, id);
    else shift.score(POINTS.cookieForWorker * shop.difficulty * cookie, 'cookie-for-worker', at, id);
  }
  if (to === 'bench') shift.sew(index);
}

/** Sends things along their paths until the floor is empty and no bench has more to send. */
export function travel(shift: Shift, paths: readonly Path[]): Trip[] {
  const trips: Trip[] = [];
  let waiting = paths;
  let moving: Traveler[] = [];

  /** Starts a trip if there is a thing to make it. */
  function depart(path: Path): boolean {
    const { source, squares, exit: at, place } = path;
    const thing = take(shift, source);
    if (!thing) return false;
    const { step: start } = shift;
    const outcome = outcomeOf(source, place);
    const trip = { id: trips.length, source, thing, start, squares, end: start + squares.length, at, place, outcome };
    const [x, y] = doorFrom(shift.shop, source);
    trips.push(trip);
    moving.push({ path, trip, thing, cookie: 0 });
    shift.tell({ type: 'depart', trip });
    shift.score(POINTS.footprint, 'footprint', [x, y], trip.id);
    if (source.from === 'bench') shift.sew(source.index);
    return true;
  }

  /** Whether two travelers' squares, each so many steps back, are one. */
  function meet(a: Traveler, backA: number, b: Traveler, backB: number): boolean {
    const one: Cell | undefined = a.path.squares[shift.step - a.trip.start - backA];
    const other: Cell | undefined = b.path.squares[shift.step - b.trip.start - backB];
    return a !== b && !!one && !!other && sameCell(one, other);
  }

  /** Takes off the floor every thing that swaps squares with another or, without `swap`, shares one. */
  function crash(swap: boolean): void {
    const crashed = moving.filter((a) =>
      moving.some((b) => (swap ? meet(a, 0, b, 1) && meet(a, 1, b, 0) : meet(a, 0, b, 0))),
    );
    for (const traveler of crashed) collide(shift, traveler, swap);
    if (crashed.length) moving = moving.filter((traveler) => !crashed.includes(traveler));
  }

  for (;;) {
    shift.step++;
    waiting = waiting.filter((path) => !depart(path));
    if (!moving.length) return trips;
    crash(true);
    crash(false);
    const arriving = moving.filter(({ trip }) => trip.end === shift.step);
    moving = moving.filter(({ trip }) => trip.end > shift.step);
    for (const traveler of moving) enter(shift, traveler);
    for (const traveler of arriving.sort((a, b) => arrivalRank(a) - arrivalRank(b))) arrive(shift, traveler);
  }
}
