/** The motion and sound of strikes and shifts. */
import { type Cells, cellsIn } from '../../../core/index.js';
import {
  type Brush,
  burst,
  callChain,
  callOut,
  inset,
  inView,
  type Projection,
  reward,
  type Stage,
  type Tween,
} from '../../../kit/index.js';
import { COLUMNS, SCORED_ROWS } from '../rules/levels.js';
import type { MakoEvent } from '../rules/state.js';
import type { Moving } from './draw.js';
import type { Layout } from './layout.js';

/** How long the scored rows hold still, lit, before the blade moves on, in milliseconds. */
const SHIFT_HOLD = 220;
/** How long after a strike the junk that it purges catches fire. */
const PURGE_DELAY = 180;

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
      brush.layer(0.85 * (1 - t), () => grid.area(brush, cells).fill(color));
    motion.start({ ms: 260, delay, overlay, area: grid.bounds(cells) });
    burst(stage, grid.center(cells), color, grid.unit * 1.2, delay);
  };

  for (const event of events) {
    if (event.type === 'strike') {
      const cells = event.changes.map(({ cell }) => cell);
      light(cells, event.kind === 'quench' ? '#d8f1ff' : '#fff0c8', 0);
      stage.sound(event.kind);
    } else if (event.type === 'purge') {
      light(event.cells, '#ff9a45', purgeDelay);
      stage.sound('good', 0, purgeDelay);
    } else if (event.type === 'shift') {
      const scored = cellsIn(COLUMNS, SCORED_ROWS);
      if (event.chain) light(scored, '#ffffff', 0);
      reward(stage, event.points, gridFor(scored).center(scored), SHIFT_HOLD, 20);
      stage.sound('slide', 0, SHIFT_HOLD);
      stage.sound(event.chain ? 'ring' : event.points < 0 ? 'bad' : 'good', event.chain);
      if (event.chain === 1) callOut(stage, stage.t('perfect'));
      callChain(stage, event.chain);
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
