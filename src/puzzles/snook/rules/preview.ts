/** What Go and restock do before the next turn is dealt. The rules play exactly this, so a preview cannot be wrong. */
import { sum } from '../../../core/index.js';
import { figure, PIECE_FIGURES, POINTS } from './levels.js';
import { blankPlan } from './plan.js';
import { Shift } from './shift.js';
import { type Shop, type SnookEvent, SOURCES, type Trip } from './state.js';
import { type Path, tracePlan } from './trace.js';
import { travel } from './travel.js';

export interface Preview {
  /** One for each footprint, even that of a bench with nothing to send. */
  paths: readonly Path[];
  /** What really moves, cut short by any collision. */
  trips: readonly Readonly<Trip>[];
  events: readonly SnookEvent[];
  points: number;
  /** The shop once people have left and the plan is cleared, before anything new is dealt. */
  after: Shop;
  /** The step of whatever follows the last arrival. */
  step: number;
  /** How many more blocks are due. */
  newBlocks: number;
  cookieEarned: boolean;
}

function finish(shift: Shift, paths: Path[], trips: Trip[], extraBlocks: number): Preview {
  const { shop, events, points, step, unhappy, cookieEarned } = shift;
  const after = { ...shop, ...blankPlan(shop) };
  return { paths, trips, events, points, after, step, newBlocks: unhappy + extraBlocks, cookieEarned };
}

export function previewGo(before: Shop): Preview {
  const shift = new Shift(before);
  const { shop } = shift;
  shift.score(POINTS.go, 'go');
  shift.score(-sum(shop.walls.map(({ piece }) => PIECE_FIGURES[piece].cost)), 'walls');
  before.counters.forEach(({ customer, garment }, index) => {
    if (customer !== null && garment) shift.serve(index, customer, garment, false);
  });
  before.benches.forEach((_, index) => shift.sew(index));

  // The order in which footprints were set makes no difference.
  const paths = tracePlan(before).sort(
    ({ source: a }, { source: b }) => SOURCES.indexOf(a.from) - SOURCES.indexOf(b.from) || a.index - b.index,
  );
  const trips = travel(shift, paths);

  before.benches.forEach(({ worker }, index) => {
    if (shift.sewed.has(index)) return;
    if (worker !== null) shift.score(POINTS.idleWorker, 'idle-worker', shift.spotOf('bench', index));
    shift.setBench(index, { spool: null });
  });
  shift.wearPatience();
  if (shift.served.size < (figure(shop, 'customers') === 4 ? 2 : 1)) shift.breakCombo();
  shop.workers = shop.workers.filter((_, index) => !before.benches.some(({ worker }) => worker === index));
  return finish(shift, paths, trips, 0);
}

export function previewRestock(before: Shop): Preview {
  const shift = new Shift({ ...before, ...blankPlan(before), workers: [] });
  shift.score(POINTS.restock, 'restock');
  shift.breakCombo();
  shift.wearPatience();
  return finish(shift, [], [], 1);
}
