/** The floor's geometry: numbered edges, the walls on them, and the doors round the rim. */
import type { Cell, Edge } from '../../../core/index.js';
import { HEIGHT, PLACES, WIDTH } from './levels.js';
import type { Place, Shop, Source, Square } from './state.js';

/** One step for each heading: right, up, left, down. */
export const DX = [1, 0, -1, 0];
export const DY = [0, 1, 0, -1];

/** Inner edges are numbered below this; it stands for any edge that is not one. */
export const RIM = 160;

export const onFloor = (x: number, y: number): boolean => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

export const isAt = (thing: Square | null, [x, y]: Cell): boolean => thing?.x === x && thing.y === y;

/** The number of the edge on one side of a square. Headings wrap round. */
export function sideOf(x: number, y: number, heading: number): number {
  const toX = x + DX[heading & 3];
  const toY = y + DY[heading & 3];
  if (!onFloor(x, y) || !onFloor(toX, toY)) return RIM;
  return (Math.min(y, toY) * WIDTH + Math.min(x, toX)) * 2 + (heading & 1);
}

export const edgeId = ([x, y, side]: Edge): number => sideOf(x, y, side === 'up' ? 1 : 0);

export const edgeOf = (id: number): Edge => [(id >> 1) % WIDTH, Math.floor(id / 2 / WIDTH), id & 1 ? 'up' : 'right'];

/** By edge number: 0 if open, -1 for an obstacle or a block's side, or 1 more than the index of the player's wall. */
export type Floor = number[];

export function floorOf({ obstacles, blocks, walls }: Pick<Shop, 'obstacles' | 'blocks' | 'walls'>): Floor {
  const floor: Floor = Array(RIM + 1).fill(0);
  for (const edge of obstacles) floor[edgeId(edge)] = -1;
  for (const [x, y] of blocks) for (let heading = 0; heading < 4; heading++) floor[sideOf(x, y, heading)] = -1;
  walls.forEach(({ edges }, index) => edges.forEach((edge) => (floor[edgeId(edge)] = index + 1)));
  return floor;
}

/** A spot just off the floor, and the heading of whatever passes through it. */
export type Door = readonly [x: number, y: number, heading: number];

type Stations = Pick<Shop, 'benches' | 'counters'>;

/** Where things set out from. */
export function doorFrom({ benches }: Stations, { from, index }: Source): Door {
  if (from === 'bench') return [benches[index].x + 1, HEIGHT, 3];
  return from === 'shelf' ? [-1, index + 1, 0] : [WIDTH, index + 1, 2];
}

/** Where things arrive. */
export function doorTo({ benches, counters }: Stations, { to, index }: Place): Door {
  if (to === 'bench') return [benches[index].x, HEIGHT, 1];
  if (to === 'counter') return [counters[index].x, -1, 3];
  return to === 'shelf' ? [-1, index + 1, 2] : [WIDTH, index + 1, 0];
}

/** What takes things in at a spot just off the floor, if anything does. */
export function placeAt({ benches, counters }: Stations, [x, y]: Cell): Place | null {
  if (x < 0 || x === WIDTH) return y > 0 && y <= PLACES ? { to: x < 0 ? 'shelf' : 'hanger', index: y - 1 } : null;
  const index = (y < 0 ? counters : benches).findIndex((station) => station.x === x);
  return index < 0 ? null : { to: y < 0 ? 'counter' : 'bench', index };
}

export const sameSource = (a: Source, b: Source): boolean => a.from === b.from && a.index === b.index;

export const samePlace = (a: Place | null, b: Place): boolean => a?.to === b.to && a.index === b.index;
