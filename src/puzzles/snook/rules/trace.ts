/** Traces a plan: where the walls lead each footprint. Go, previews, routes and the fair floor all rest on this. */
import type { Cell } from '../../../core/index.js';
import { doorFrom, DX, DY, floorOf, onFloor, placeAt, sideOf } from './floor.js';
import { POINTS } from './levels.js';
import type { Plan } from './plan.js';
import type { Outcome, Place, Shop, Source } from './state.js';

export interface Bend {
  at: Cell;
  /** False where the path turns back. */
  corner: boolean;
  /** The indexes of the player's walls that make it. */
  walls: number[];
}

/** The way that a thing would go with the floor to itself. */
export interface Path {
  source: Source;
  squares: Cell[];
  /** The heading with which each square is entered. */
  headings: number[];
  bends: Bend[];
  /** Just off the floor. */
  exit: Cell;
  place: Place | null;
}

/**
 * One path for each footprint. Any stretch of a path can be run backward, so none loops forever, one that turns back
 * ends where it began, and no two end at the same place.
 */
export function tracePlan(shop: Plan & Pick<Shop, 'obstacles' | 'blocks'>): Path[] {
  const floor = floorOf(shop);
  return shop.footprints.map((source) => {
    let [x, y, heading] = doorFrom(shop, source);
    const squares: Cell[] = [];
    const headings: number[] = [];
    const bends: Bend[] = [];
    while (onFloor((x += DX[heading]), (y += DY[heading]))) {
      squares.push([x, y]);
      headings.push(heading);
      const ahead = floor[sideOf(x, y, heading)];
      if (!ahead) continue;
      const left = floor[sideOf(x, y, heading + 1)];
      const right = floor[sideOf(x, y, heading + 3)];
      const corner = !left !== !right;
      const owners = [...new Set([ahead, left, right])].filter((owner) => owner > 0);
      bends.push({ at: [x, y], corner, walls: owners.map((owner) => owner - 1) });
      const awayFromWall = left ? 3 : 1;
      heading = (heading + (corner ? awayFromWall : 2)) & 3;
    }
    return { source, squares, headings, bends, exit: [x, y], place: placeAt(shop, [x, y]) };
  });
}

/** How a trip counts if it gets there. */
export function outcomeOf({ from }: Source, place: Place | null): Outcome {
  if (from === 'shelf' && place?.to === 'shelf') return 'returned';
  if (from === 'shelf') return place?.to === 'bench' ? 'good' : 'astray';
  if (place?.to === 'hanger') return from === 'bench' ? 'good' : 'returned';
  return place?.to === 'counter' ? 'good' : 'astray';
}

export const tripValue = (squares: number): number =>
  Math.max(POINTS.leastTrip, POINTS.trip + POINTS.tripSquare * squares);
