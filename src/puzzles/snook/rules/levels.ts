/** Snook's figures. */
import type { Piece, Shop } from './state.js';

interface Level {
  bolts: number;
  customers: number;
  workers: number;
  readyMade: number;
  /** The percentage of customers with both traits wrong. */
  bothWrong: number;
  mostWalls: number;
  mostBlocks: number;
  unwanted: number;
  unwantedLate: number;
  walkOut: number;
}

const TABLE: Record<keyof Level, readonly number[]> = {
  bolts: [10, 12, 14, 16, 18, 22, 26],
  customers: [2, 2, 3, 3, 3, 4, 4],
  workers: [4, 4, 4, 3, 3, 4, 4],
  readyMade: [3, 3, 2, 2, 2, 2, 2],
  bothWrong: [0, 0, 25, 50, 100, 100, 100],
  mostWalls: [0, 2, 3, 4, 5, 6, 8],
  mostBlocks: [0, 0, 1, 2, 3, 3, 4],
  unwanted: [1, 1, 2, 3, 5, 6, 7],
  unwantedLate: [2, 2, 5, 7, 10, 12, 15],
  walkOut: [2, 2, 5, 10, 15, 20, 25],
};

export const MAX_DIFFICULTY = 7;

/** One figure of the shop's level. */
export const figure = ({ difficulty }: Pick<Shop, 'difficulty'>, name: keyof Level): number =>
  TABLE[name][difficulty - 1];

/** How many of a piece a turn has, its price, and what it earns at a corner. */
export const PIECE_FIGURES: Record<Piece, { stock: number; cost: number; earns: number }> = {
  I: { stock: 2, cost: 1, earns: 4 },
  L: { stock: 8, cost: 1, earns: 4 },
  T: { stock: 1, cost: 5, earns: 7 },
  S: { stock: 1, cost: 5, earns: 7 },
  Z: { stock: 1, cost: 5, earns: 7 },
  '+': { stock: 1, cost: 6, earns: 7 },
};

/** The points that are the same at every level. A cost is negative. */
export const POINTS = {
  go: -5,
  restock: -5,
  footprint: 1,
  /** A trip's worth falls from `trip` with each square, down to `leastTrip`. */
  trip: 40,
  tripSquare: -2,
  leastTrip: 5,
  returnedSquare: -2,
  /** A lost thing costs its trip's worth as well. */
  lost: -20,
  waste: -5,
  freshFromBench: 20,
  spool: 15,
  idleWorker: -1,
  /** Multiplied by the combo. */
  delighted: 20,
  satisfied: 10,
  scissorsHandles: 10,
  scissorsPoints: -10,
  cookieForCustomer: 20,
  /** Multiplied by the level and by the cookie's freshness. */
  cookieForWorker: 2,
  cookieLost: -10,
  /** For each thing that is unfinished at closing. */
  closing: -5,
};

export const WIDTH = 10;
export const HEIGHT = 8;
/** Shelf places, and hangers. */
export const PLACES = 6;
export const BENCH_COLUMNS = [1, 3, 5, 7];
export const COUNTER_COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8];

export const BOLTS_ON_SHOW = 5;
export const PATIENCE = 8;
export const FRESHNESS = 5;
export const SCISSORS_PERCENT = 20;
export const PAID_CORNERS = 3;
export const MAX_TURNS = 200;
