/**
 * Finds where to lay `L` pieces so that a thing gets from one door to another, shortest first and then by fewest pieces.
 *
 * This is an A* search. A thing slides straight on until a wall ahead and a wall on one side turn it the other way, so
 * at each square a way either goes on or turns, and a turn lays a piece unless the walls are there already. A way
 * carries its own pieces, since they may block it later. Two ways into one square can therefore differ in what they
 * still allow, which is why a square is visited more than once, and why a way that exists may now and then be missed.
 *
 * The fair floor keeps a layout only if this finds its ways, so a change here can change deals.
 */
import { type Cell, times } from '../../../core/index.js';
import { type Door, DX, DY, type Floor, onFloor, RIM, sideOf } from './floor.js';
import { HEIGHT, WIDTH } from './levels.js';
import { placements } from './pieces.js';

/** An `L`, as its two edges' numbers. */
type Elbow = readonly number[];

export interface Search {
  floor: Floor;
  from: Door;
  /** Any one of these will do. */
  to: readonly Door[];
  stock: number;
  /** Edges that must stay open. */
  keepOpen?: ReadonlySet<number>;
  /** Edges that are better left open, where the way is no longer for it. */
  doorways?: readonly number[];
  /** A square that the way must cross. */
  through?: Cell;
  /** Whether a square is barred as the way's `nth`, counted from 0. */
  barred?: (x: number, y: number, nth: number) => boolean;
}

/** A way so far. It has just entered `x, y` across the edge `crossed`. */
interface Way {
  x: number;
  y: number;
  heading: number;
  crossed: number;
  length: number;
  elbows: readonly Elbow[];
  /** Whether it has yet to cross `through`. */
  mustDetour: boolean;
  before?: Way;
}

/** A square is tried with several ways into it, as each has its own walls and timing. This bounds the search. */
const VISITS = 3;

/** One more square outweighs any number of pieces. */
const SQUARE_COST = 20;

let elbowsByEdge: Elbow[][] | undefined;

function elbowsOn(edge: number): Elbow[] {
  if (!elbowsByEdge) {
    elbowsByEdge = times(RIM + 1, () => []);
    for (const elbow of placements('L').values()) for (const id of elbow) elbowsByEdge[id].push(elbow);
  }
  return elbowsByEdge[edge];
}

/** The least that is left to go, in squares and then in turns. */
function estimate({ to, through }: Search, { x, y, heading, mustDetour }: Way): number {
  const viaX = mustDetour && through ? through[0] : x;
  const viaY = mustDetour && through ? through[1] : y;
  let least = Infinity;
  for (const { 0: toX, 1: toY, 2: toHeading } of to) {
    const squares = Math.abs(viaX - x) + Math.abs(viaY - y) + Math.abs(toX - viaX) + Math.abs(toY - viaY);
    // A door at right angles takes one turn, a door straight ahead takes none, and any other takes two.
    const turnsIfParallel = heading === toHeading && (x === toX || y === toY) ? 0 : 2;
    const turns = (heading ^ toHeading) & 1 ? 1 : turnsIfParallel;
    least = Math.min(least, squares * SQUARE_COST + turns);
  }
  return least;
}

function hasCrossed(way: Way | undefined, edge: number): boolean {
  while (way && way.crossed !== edge) way = way.before;
  return !!way;
}

/** Yields the pieces of each way that it finds. It never turns back, as that leads only to the start. */
export function* findWays(search: Search): Generator<readonly Elbow[], undefined> {
  const { floor, from, to, stock, keepOpen, doorways, through, barred } = search;
  // Costs are small whole numbers, so the queue is a list of buckets, indexed by the cost above the first way's.
  const queue: Way[][] = [];
  // For each square, heading, and whether `through` is still ahead: the visits so far, and the last one's length.
  const visits: number[] = Array(WIDTH * HEIGHT * 8).fill(0);
  const lengths = visits.slice();
  let first: number | undefined;
  let cheapestBucket = 0;

  function isWall({ elbows }: Way, edge: number): boolean {
    for (const elbow of elbows) if (elbow[0] === edge || elbow[1] === edge) return true;
    return floor[edge] !== 0;
  }

  const isFree = (way: Way, edge: number): boolean =>
    !isWall(way, edge) && !keepOpen?.has(edge) && !hasCrossed(way, edge);

  /** Queues the way one square further on, unless that square is barred, or is off the floor and not a wanted door. */
  function advance(before: Way, heading: number, elbows: readonly Elbow[]): void {
    const x = before.x + DX[heading];
    const y = before.y + DY[heading];
    const mustDetour = before.mustDetour && !(through?.[0] === x && through[1] === y);
    if (
      onFloor(x, y) ? barred?.(x, y, before.length) : mustDetour || !to.some((door) => door[0] === x && door[1] === y)
    ) {
      return;
    }
    const crossed = sideOf(before.x, before.y, heading);
    const way = { x, y, heading, crossed, length: before.length + 1, elbows, mustDetour, before };
    let cost = way.length * SQUARE_COST + estimate(search, way);
    for (const elbow of elbows) cost += doorways?.includes(elbow[0]) || doorways?.includes(elbow[1]) ? 2 : 1;
    first ??= cost;
    (queue[Math.max(cheapestBucket, cost - first)] ??= []).push(way);
  }

  /** Queues each way of turning to `heading`. That takes a wall ahead, and one on the side opposite the new heading. */
  function turn(way: Way, heading: number): void {
    const { x, y, elbows } = way;
    const exit = sideOf(x, y, heading);
    if (isWall(way, exit)) return;
    const missing = [sideOf(x, y, way.heading), sideOf(x, y, heading + 2)].filter((edge) => !isWall(way, edge));
    if (!missing.length) return advance(way, heading, elbows);
    if (elbows.length >= stock) return;
    for (const elbow of elbowsOn(missing[0])) {
      // The piece's other edge must leave the exit open, and be the second missing wall if there is one.
      const other = elbow[0] + elbow[1] - missing[0];
      if (other === exit || other !== (missing[1] ?? other)) continue;
      if (isFree(way, elbow[0]) && isFree(way, elbow[1])) advance(way, heading, [...elbows, elbow]);
    }
  }

  const [x, y, heading] = from;
  advance({ x, y, heading, crossed: RIM, length: 0, elbows: [], mustDetour: !!through }, heading, []);
  while (cheapestBucket < queue.length) {
    const way = queue[cheapestBucket]?.pop();
    if (!way) cheapestBucket++;
    else if (!onFloor(way.x, way.y)) yield way.elbows;
    else {
      const key = (way.y * WIDTH + way.x) * 8 + way.heading + (way.mustDetour ? 4 : 0);
      if (visits[key] >= VISITS || (visits[key] > 1 && lengths[key] === way.length)) continue;
      visits[key]++;
      lengths[key] = way.length;
      turn(way, (way.heading + 1) & 3);
      turn(way, (way.heading + 3) & 3);
      if (!isWall(way, sideOf(way.x, way.y, way.heading))) advance(way, way.heading, way.elbows);
    }
  }
}
