/**
 * A way that the player is drawing. A turn needs a wall on its outer side, and the rim takes none, so every good way turns
 * only on inner squares. A way in the making therefore keeps to those, and crosses the rim only to reach a door.
 */
import { best, type Cell, clamp, range, sameCell } from '../../../core/index.js';
import { doorFrom, doorTo, DX, DY, floorOf, onFloor, sameSource, sideOf } from '../rules/floor.js';
import { follow, headingOf } from '../rules/follow.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import type { Place, PlanMove, Shop, Source } from '../rules/state.js';
import { isPrize } from './laying.js';
import { destinationsOf, isInner } from './reach.js';
import { pathTo } from './spots.js';

export interface Way {
  readonly source: Source;
  /** From the square at the source's door. A finished way's last is just off the floor. */
  readonly squares: readonly Cell[];
  readonly moves: readonly PlanMove[];
  /** Where it ends, once it is finished. */
  readonly place?: Place;
}

/** The key of the message that says why a way cannot go on. */
export type Snag = 'way-blocked' | 'way-no-turn' | 'way-dead-end' | 'way-taken';

/** A stroke leaves a row or a column only when it is this many squares from its middle, so a shaky one stays straight. */
const LEEWAY = 0.8;

const distance = ([x, y]: Cell, [toX, toY]: Cell): number => Math.abs(toX - x) + Math.abs(toY - y);
const squareOf = ([x, y]: Cell): Cell => [Math.round(x), Math.round(y)];
const beyond = ([x, y]: Cell, heading: number): Cell => [x + DX[heading], y + DY[heading]];

export const tipOf = ({ squares }: Pick<Way, 'squares'>): Cell => squares[squares.length - 1];

export const headingAt = (shop: Shop, { source, squares }: Way): number =>
  squares.length > 1 ? headingOf(squares[squares.length - 2], tipOf({ squares })) : doorFrom(shop, source)[2];

function over(shop: Shop, source: Source, squares: readonly Cell[], place?: Place): Way | undefined {
  const moves = follow(shop, source, squares);
  return moves ? { source, squares, moves, place } : undefined;
}

export function startWay(shop: Shop, source: Source): Way {
  const [x, y, heading] = doorFrom(shop, source);
  const squares = [beyond([x, y], heading)];
  return over(shop, source, squares) ?? { source, squares, moves: [] };
}

const cutTo = (shop: Shop, way: Way, length: number): Way =>
  over(shop, way.source, way.squares.slice(0, Math.max(1, length))) ?? way;

/** How many of a way's squares must stay when it is tidied, so that it keeps all that it has picked up. */
const keptOf = (shop: Shop, { source, squares }: Way): number =>
  squares.findLastIndex((square) => isPrize(shop, source, square)) + 1;

/** The squares after `from` up to `to`, along one axis and then the other. */
function leg(from: Cell, to: Cell, firstAxis: number): Cell[] {
  const at = [...from];
  return range(distance(from, to)).map(() => {
    const axis = at[firstAxis] === to[firstAxis] ? 1 - firstAxis : firstAxis;
    at[axis] += Math.sign(to[axis] - at[axis]);
    return [at[0], at[1]];
  });
}

/** Draws on toward a square as far as walls allow, or back to it if the way has been there. */
function toward(shop: Shop, way: Way, target: Cell, stroking: boolean): Way {
  const been = way.squares.findLastIndex((square) => sameCell(square, target));
  // A stroke that comes round to cross itself keeps what it has picked up. One that retraces its steps does not.
  const crosses =
    stroking && been + 1 < keptOf(shop, way) && distance(target, tipOf(way)) < way.squares.length - 1 - been;
  if (been >= 0 && !crosses) return cutTo(shop, way, been + 1);
  const axis = headingAt(shop, way) & 1;
  const tries = [axis, 1 - axis].map((first) => {
    let reached = way;
    for (const square of leg(tipOf(way), target, first)) {
      const longer = isInner(square) && over(shop, way.source, [...reached.squares, square]);
      if (!longer) break;
      reached = longer;
    }
    return reached;
  });
  return best(tries, (each) => -distance(tipOf(each), target)) ?? way;
}

const turnsIn = ({ squares }: Way): number =>
  squares.slice(2).filter(([x, y], i) => x !== squares[i][0] && y !== squares[i][1]).length;

/** The way on to a place that lies in line with its tip. With `slack`, it may first be mended to get into line. */
export function finish(shop: Shop, way: Way, place: Place, slack: number = 0): Way | undefined {
  const [x, y, heading] = doorTo(shop, place);
  const across = 1 - (heading & 1);
  const from = (length: number): Way | undefined => {
    const squares = way.squares.slice(0, length);
    const tip = tipOf({ squares });
    if (Math.abs(tip[across] - [x, y][across]) > slack) return undefined;
    return over(shop, way.source, [...squares, ...leg(tip, [x, y], across)], place);
  };
  const { length } = way.squares;
  const whole = from(length);
  if (!slack || (whole && tipOf(way)[across] === [x, y][across])) return whole;
  const mended = range(length + 1 - Math.max(1, keptOf(shop, way))).flatMap((dropped) => from(length - dropped) ?? []);
  return best(mended, (each) => -turnsIn(each) - each.squares.length);
}

/** The destination whose door a point is at. The point is in squares, and need not be whole. */
function placeNear(shop: Shop, source: Source, [u, v]: Cell): Place | undefined {
  const offsets = destinationsOf(shop, source).map((place) => {
    const [x, y, heading] = doorTo(shop, place);
    const short = (x - u) * DX[heading] + (y - v) * DY[heading];
    return { place, short, aside: Math.abs(heading & 1 ? x - u : y - v) };
  });
  const near = offsets.filter(
    ({ place, short, aside }) => short < 1.3 && aside < { bench: 1.5, counter: 1, hanger: 0.6, shelf: 0 }[place.to],
  );
  return best(near, ({ aside }) => -aside)?.place;
}

/** The way once a stroke, or else a tap, has come to a point. */
export function drawnTo(shop: Shop, before: Way, point: Cell, stroking: boolean): Way {
  let way = before.place ? cutTo(shop, before, before.squares.findLastIndex(isInner) + 1) : before;
  const tip = tipOf(way);
  const steady = stroking && !isPrize(shop, way.source, squareOf(point));
  const [x, y] = point.map((at, axis) => (steady && Math.abs(at - tip[axis]) < LEEWAY ? tip[axis] : Math.round(at)));
  const target: Cell = [clamp(x, 1, WIDTH - 2), clamp(y, 1, HEIGHT - 2)];
  const place = placeNear(shop, way.source, point);
  if (!onFloor(...squareOf(point)) && !place) return way;
  // A stroke that overshoots a corner and comes back beside it cuts the loop off.
  const kept = keptOf(shop, way);
  const beside = way.squares.findIndex(
    (each, index) => index + 1 >= kept && isInner(each) && distance(each, target) === 1,
  );
  const retraces = way.squares.some((each) => sameCell(each, target));
  if (stroking && !retraces && beside >= 0) way = cutTo(shop, way, beside + 1);
  way = toward(shop, way, target, stroking);
  return (place && finish(shop, way, place, 1)) ?? way;
}

/** The destination that lies in a straight line from the tip, with this heading. */
export function placeAhead(shop: Shop, way: Way, heading: number): Place | undefined {
  const [x, y] = tipOf(way);
  return destinationsOf(shop, way.source).find((place) => {
    const door = doorTo(shop, place);
    return door[2] === heading && (heading & 1 ? door[0] === x : door[1] === y);
  });
}

/** The way after one press of an arrow. The arrow that points back takes a square off. */
export function steered(shop: Shop, way: Way, heading: number): Way | Snag {
  if (heading === (headingAt(shop, way) ^ 2)) return cutTo(shop, way, way.squares.length - 1);
  const tip = tipOf(way);
  const next = beyond(tip, heading);
  const place = isInner(next) ? undefined : placeAhead(shop, way, heading);
  if (!isInner(next) && !place) return isInner(tip) ? 'way-dead-end' : 'way-no-turn';
  const longer = place ? finish(shop, way, place) : over(shop, way.source, [...way.squares, next]);
  const straight = heading === headingAt(shop, way);
  return longer ?? (straight || floorOf(shop)[sideOf(...tip, heading)] ? 'way-blocked' : 'way-no-turn');
}

/** Why a way stopped short of the point to which it was drawn, if it did. */
export function snagBefore(shop: Shop, way: Way, point: Cell): Snag | undefined {
  if (way.place) return undefined;
  const place = placeNear(shop, way.source, point);
  const rival = place && pathTo(shop, place);
  if (rival && !sameSource(rival.source, way.source)) return 'way-taken';
  const tip = tipOf(way);
  const target: Cell = [clamp(Math.round(point[0]), 1, WIDTH - 2), clamp(Math.round(point[1]), 1, HEIGHT - 2)];
  const reached = sameCell(tip, target) || point.every((at, axis) => Math.abs(at - tip[axis]) < LEEWAY);
  if (reached) return place && 'way-blocked';
  const [next] = leg(tip, target, headingAt(shop, way) & 1);
  const step = steered(shop, way, headingOf(tip, next));
  return typeof step === 'string' ? step : 'way-blocked';
}
