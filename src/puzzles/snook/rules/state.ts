/** What a Snook shop holds, and the moves and events of a game. */
import type { Cell, Dealing, Edge, GameState, ScoreEvent } from '../../../core/index.js';

export const COLORS = ['a', 'b', 'c'] as const;
export const PATTERNS = ['solid', 'stripes', 'spots'] as const;
export const KINDS = ['bandana', 'shirt', 'pants'] as const;
export const WILDCARDS = ['bandana', 'shirt', 'pants', 'solid', 'stripes', 'spots'] as const;
export const PIECES = ['I', 'L', 'T', 'S', 'Z', '+'] as const;
export const SOURCES = ['shelf', 'hanger', 'bench'] as const;
/** Counterclockwise. A heading is an index into this list. */
export const DIRECTIONS = ['right', 'up', 'left', 'down'] as const;

export type Color = (typeof COLORS)[number];
export type Pattern = (typeof PATTERNS)[number];
export type Kind = (typeof KINDS)[number];
export type Piece = (typeof PIECES)[number];

export type Cloth<C = Color | 'black'> = Readonly<{ color: C; pattern: Pattern }>;
/** `sew` is a sewing pattern that the bolt has picked up. */
export type Bolt = Cloth & { readonly sew?: Kind };
export type Garment = Cloth & { readonly kind: Kind };
export type Thing = Bolt | Garment;

export type Worker = Readonly<{ color: Color } & Record<Kind, Pattern>>;
export type Customer = Readonly<Record<Kind, Cloth<Color>> & { patience: number }>;

export type Bench = Readonly<{
  x: number;
  worker: number | null;
  bolt: Bolt | null;
  garment: Garment | null;
  spool: Cloth['color'] | null;
}>;
export type Counter = Readonly<{ x: number; customer: number | null; garment: Garment | null }>;

export type Wall = Readonly<{ piece: Piece; edges: readonly Edge[] }>;
/** Somewhere that a trip starts. In `footprints`, one that is to start this turn. */
export type Source = Readonly<{ from: (typeof SOURCES)[number]; index: number }>;
/** Somewhere that a trip can arrive. */
export type Place = Readonly<{ to: Source['from'] | 'counter'; index: number }>;

export type Square = Readonly<{ x: number; y: number }>;
export type Scissors = Square & { readonly points: (typeof DIRECTIONS)[number] };
/** A kind of garment is a sewing pattern; a pattern is a black bolt. */
export type Wildcard = Square & { readonly kind: Kind | Pattern };
export type Cookie = Square & { readonly freshness: number };

/** The public fields, any of which a `setup` may replace. */
export type SnookSetup = Readonly<{
  shelf: readonly (Bolt | null)[];
  hangers: readonly (Garment | null)[];
  storeroom: number;
  workers: readonly Worker[];
  customers: readonly Customer[];
  benches: readonly Bench[];
  counters: readonly Counter[];
  walls: readonly Wall[];
  footprints: readonly Source[];
  obstacles: readonly Edge[];
  blocks: readonly Cell[];
  scissors: readonly Scissors[];
  wildcard: Wildcard | null;
  cookie: Cookie | null;
  combo: number;
}>;

/** All that a player sees. Previews, routes and the bot take no more than this. */
export type Shop = SnookSetup & { readonly difficulty: number };

export interface SnookState extends GameState<'snook', Dealing>, SnookSetup {
  /** Goes and restocks so far. */
  readonly turns: number;
  /** How many obstacle walls (scissors included) and blocks are due. It outlasts a floor that had to be left bare. */
  readonly clutter: readonly [walls: number, blocks: number];
}

/** A move that is free, and can be taken back until Go. */
export type PlanMove = Readonly<
  | { type: 'worker'; bench: number; worker: number | null }
  | { type: 'customer'; counter: number; customer: number | null }
  | ({ type: 'footprint' } & Source)
  | ({ type: 'wall' } & Wall)
  | { type: 'lift'; wall: number }
  | { type: 'reset' }
>;
export type SnookMove = PlanMove | Readonly<{ type: 'go' } | { type: 'restock' } | { type: 'close' }>;

/** `returned` is a bolt back on the shelf, or a garment from one hanger to another. `astray` is any wrong end. */
export type Outcome = 'good' | 'returned' | 'astray' | 'collision';

/** One thing's journey. It is on `squares[i]` at step `start + i`. */
export interface Trip {
  /** Its index among the turn's trips, by which events name it. */
  id: number;
  source: Source;
  /** As it set out; a `pickup` event tells of any change. */
  thing: Thing;
  start: number;
  /** The squares that it entered. */
  squares: readonly Cell[];
  /** The step on which it arrived, was lost or collided. */
  end: number;
  /** Where that was: just off the floor, the shared square or, in a swap, the square that it never entered. */
  at: Cell;
  /** What it arrived at, rightly or not. */
  place: Place | null;
  outcome: Outcome;
}

export type ClosingReason =
  | 'bolt-at-bench'
  | 'loose-garment'
  | 'bolt-in-storeroom'
  | 'red-customer'
  | 'customer-at-counter'
  | 'black-garment'
  | 'black-bolt';

export type Verdict = 'delighted' | 'satisfied' | 'unwanted' | 'cookie';

export type ScoreReason =
  | 'go'
  | 'walls'
  | 'footprint'
  | 'good-trip'
  | 'fresh-from-bench'
  | 'corner'
  | 'returned'
  | 'astray'
  | 'collision'
  | 'waste'
  | 'spool'
  | 'idle-worker'
  | 'delighted'
  | 'satisfied'
  | 'unwanted'
  | 'cookie-for-customer'
  | 'cookie-for-worker'
  | 'cookie-lost'
  | 'scissors-handles'
  | 'scissors-points'
  | 'walk-out'
  | 'restock'
  | ClosingReason;

/** An event without its step. Workers and customers are named by their indexes before the move. */
export type Happening = Readonly<
  /** `at` is a square, a place just off the floor, or `null` for the shop as a whole. */
  | (ScoreEvent<ScoreReason> & { at: Cell | null; trip?: number })
  | { type: 'depart'; trip: Readonly<Trip> }
  | { type: 'pickup'; trip: number; at: Cell; item: Wildcard['kind'] | 'cookie'; thing: Thing }
  | { type: 'collide'; trip: number; at: Cell; swap: boolean; thing: Thing }
  | { type: 'arrive'; trip: number; at: Cell; place: Place | null; outcome: Outcome; thing: Thing }
  | { type: 'waste'; place: Place; thing: Thing }
  | { type: 'sew'; bench: number; worker: number; bolt: Bolt; garment: Garment }
  | { type: 'serve'; counter: number; customer: number; garment: Garment; verdict: Verdict; combo: number }
  /** A cookie on an empty counter gave these customers their patience back. */
  | { type: 'cookie-shared'; counter: number; customers: readonly number[] }
  /** A combo of this length ended. */
  | { type: 'combo-break'; combo: number }
  /** The cookie on the floor went with the combo. */
  | { type: 'cookie-gone'; at: Cell }
  | { type: 'walk-out'; customer: number }
  /** The shop is laid out for the next turn, as the new state shows it. */
  | { type: 'next-turn' }
  | { type: 'cookie-appears'; at: Cell }
  | { type: 'closing-soon' }
  | { type: 'closed' }
>;

/** Step 0 is before anything moves, and what follows the last arrival has the step after it. */
export type SnookEvent = Happening & { readonly step: number };
