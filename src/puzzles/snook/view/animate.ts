/** The timing and sound of Go. Each reward waits for what earned it. */
import { sum } from '../../../core/index.js';
import {
  type Box,
  box,
  burst,
  callChain,
  callOut,
  centerOf,
  flash,
  type Point,
  reward,
  type Stage,
  sumUp,
} from '../../../kit/index.js';
import type { Shop, SnookEvent, SnookState } from '../rules/state.js';
import { DRESSED, type Film, GONE, isLeaving } from './film.js';
import { type Layout, pointOf, spotBox, whereIs } from './layout.js';
import { type Spot, spot } from './spots.js';

/** The milliseconds in which a thing crosses a square. */
const STEP = 90;
/** What an ordinary trip earns. */
const TYPICAL = 30;
/** These are paid for the plan as a whole, and are counted in with its first arrival. */
const OVERHEADS = ['go', 'walls', 'footprint', 'restock'];
/** These are what a customer pays, or takes back. */
const AT_THE_COUNTER = ['delighted', 'satisfied', 'unwanted', 'cookie-for-customer'];

/** What a trip earns at one moment floats up as one figure, and what a customer pays as another, once they are dressed. */
function payOut(stage: Stage, layout: Layout, events: readonly SnookEvent[], before: Shop): void {
  const earned = new Map<string, { at: Point; points: number; step: number }>();
  let overhead = 0;
  let customer = centerOf(layout.customers);
  for (const event of events) {
    if (isLeaving(event))
      customer = centerOf(spotBox(layout, before, whereIs(before, spot('customer', event.customer))));
    if (event.type !== 'score') continue;
    const { points, reason, step, trip, at } = event;
    if (OVERHEADS.includes(reason)) overhead += points;
    else if (AT_THE_COUNTER.includes(reason) || reason === 'walk-out')
      reward(stage, points, customer, (step + DRESSED) * STEP, TYPICAL);
    else {
      const key = `${step} ${trip ?? at}`;
      const sofar = earned.get(key) ?? { at: at ? pointOf(layout, at) : centerOf(layout.floor), points: 0, step };
      earned.set(key, { ...sofar, points: sofar.points + points });
    }
  }
  for (const { at, points, step } of earned.values()) if (points) reward(stage, points, at, step * STEP, TYPICAL);
  const [first] = earned.values();
  if (first) stage.motion.countIn(overhead, first.step * STEP + 780);
  else if (overhead) reward(stage, overhead, centerOf(layout.floor));
}

export function animate(stage: Stage<SnookState>, layout: Layout, events: readonly SnookEvent[], before: Shop): Film {
  const { motion } = stage;
  const moving = events.some(({ type }) => type === 'depart');
  const lastStep = (event: SnookEvent): number => event.step + (isLeaving(event) ? GONE : 2);
  const steps = Math.max(0, ...events.filter((event) => moving || isLeaving(event)).map(lastStep));
  const boxOf = (id: Spot): Box => spotBox(layout, before, id);
  if (moving) stage.sound('swish');
  for (const event of events) {
    const delay = event.step * STEP;
    const dressed = delay + DRESSED * STEP;
    if (event.type === 'serve' && event.verdict !== 'unwanted') {
      stage.sound('bell', Math.min(event.combo, 8), delay);

      if (event.verdict === 'delighted') callChain(stage, event.combo, dressed);
    } else if (isLeaving(event)) {
      stage.sound('bad', 0, dressed);
      if (event.type === 'walk-out') callOut(stage, stage.t('did-walk-out'), dressed);
    } else if (event.type === 'collide' || (event.type === 'arrive' && event.outcome === 'astray')) {
      burst(stage, pointOf(layout, event.at), 'loss', layout.cell * 1.5, delay);
      stage.sound('bad', 0, delay);
    } else if (event.type === 'sew') {
      flash(stage, boxOf(spot('bench', event.bench)), delay);
      stage.sound('stitch', 0, delay);
    } else if (event.type === 'pickup') stage.sound('good', 2, delay);
    else if (event.type === 'closing-soon') callOut(stage, stage.t('closing-soon'), steps * STEP);
  }
  payOut(stage, layout, events, before);
  const { room, customers, board } = layout;
  const gained = sum(events.map((event) => (event.type === 'score' ? event.points : 0)));
  if (moving && !stage.state.over) sumUp(stage, stage.t('this-turn'), gained, centerOf(layout.floor), steps * STEP);
  // Customers walk out at either side of the board.
  const top = Math.min(room.y, customers.y) - layout.cell / 2;
  const travel = motion.start({ ms: steps * STEP, area: box(0, top, board.w, board.h - top) });
  return { before, events, steps, travel, change: motion.start({ ms: 320, delay: steps * STEP, area: board }) };
}
