/** The motion and sound of strikes and shifts. */
import { type Cells, cellsIn, clamp } from '../../../core/index.js';
import {
  around,
  type Brush,
  burst,
  centerOf,
  chainName,
  easeIn,
  inset,
  inView,
  phase,
  type Projection,
  reward,
  type Stage,
  sumUp,
  type Tween,
} from '../../../kit/index.js';
import { COLUMNS, SCORED_ROWS } from '../rules/levels.js';
import type { MakoEvent } from '../rules/state.js';
import { paintHead } from './art.js';
import type { Moving } from './draw.js';
import { BREADTH, type Layout, TIP } from './layout.js';

/** How long the scored rows hold still, lit, before the blade moves on, in milliseconds. */
const SHIFT_HOLD = 220;
/** How long after a strike the junk that it purges catches fire. */
const PURGE_DELAY = 180;

const SWING_MS = 260;

/** The hammer comes down on the cells, and rebounds. */
function swing({ motion }: Stage, grid: Projection, cells: Cells): void {
  const face = grid.bounds(cells);
  const side = clamp(Math.max(face.w, face.h), grid.unit, grid.unit * 2);
  const head = around(centerOf(face), side * 1.2, side);
  const whole = inset({ ...head, h: side * 2.2 }, -side * 0.15);
  const hand = { x: centerOf(head).x, y: head.y + side * 2.2 };
  const overlay = (brush: Brush, t: number): void => {
    const lift = t < 0.2 ? 1 - t / 0.2 : easeIn(phase(t, 0.35, 1));
    const stamp = (): void => brush.sprite('swing', whole, () => paintHead(brush, head, side * 1.2));
    brush.layer(1 - lift, () => brush.zoom(hand, 1 + lift * 0.15, stamp, lift * 0.4));
  };
  motion.start({ ms: SWING_MS, overlay, area: inset(head, -side * 1.5) });
}

export function animate(stage: Stage, layout: Layout, events: readonly MakoEvent[]): Moving {
  const { motion } = stage;
  const slots = events.flatMap((event) => (event.type === 'deal' ? [event.slot] : []));
  const springUp = (slot: number): Tween => motion.start({ ms: 280, area: inset(layout.slots[slot], -8) });
  let moving: Moving = slots.length ? { dealt: { slots, tween: slots.map(springUp)[0] } } : {};
  let purgeDelay = PURGE_DELAY;

  const gridFor = (cells: Cells): Projection => (inView(layout, cells) ? layout.grid : (layout.strip ?? layout.grid));
  const light = (cells: Cells, color: string, delay: number): void => {
    const grid = gridFor(cells);
    const overlay = (brush: Brush, t: number): void =>
      brush.layer(0.85 * (1 - t), () => grid.area(brush, cells).fill('#ffffff'));
    motion.start({ ms: 260, delay, overlay, area: grid.bounds(cells) });
    burst(stage, grid.center(cells), color, grid.unit * 1.2, delay);
  };

  for (const event of events) {
    if (event.type === 'strike') {
      const cells = event.changes.map(({ cell }) => cell);
      light(cells, event.kind === 'quench' ? '#ffffff' : 'highlight', SWING_MS * 0.2);
      if (event.kind === 'hammer') swing(stage, gridFor(cells), cells);
      stage.sound(event.kind);
    } else if (event.type === 'purge') {
      light(event.cells, 'orange', purgeDelay);
      stage.sound('good', 0, purgeDelay);
    } else if (event.type === 'shift') {
      const scored = cellsIn(COLUMNS, SCORED_ROWS);
      if (event.chain) light(scored, '#ffffff', 0);
      const title = chainName(stage, event.chain) || stage.t(event.chain ? 'perfect' : 'shift');
      // The plaque lies on the blade's point, clear of the rows that are to be read next.
      const point = layout.grid.point([BREADTH / 2, -TIP / 2]);
      if (!stage.state.over) sumUp(stage, title, event.points, point, SHIFT_HOLD);
      motion.countIn(event.points, SHIFT_HOLD + 400);
      stage.sound('slide', 0, SHIFT_HOLD);
      const plainSound = event.points < 0 ? 'bad' : 'good';
      stage.sound(event.chain ? 'ring' : plainSound, event.chain);
      purgeDelay = SHIFT_HOLD + 420;
      if (stage.state.over) continue;
      const tween = motion.start({ ms: 420, delay: SHIFT_HOLD, area: layout.anvil });
      moving = { ...moving, shift: { ...event, tween } };
    } else if (event.type === 'score' && ['strike', 'broken-enamel', 'purge'].includes(event.reason)) {
      reward(
        stage,
        event.points,
        gridFor(event.cells).center(event.cells),
        event.reason === 'strike' ? 60 : purgeDelay,
      );
    }
  }
  return moving;
}
