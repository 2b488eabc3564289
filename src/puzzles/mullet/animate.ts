/** The motion and sound of a cut. */
import { GOLD } from '../../core/mullet/levels.js';
import type { MulletEvent } from '../../core/mullet/state.js';
import { burst, callOut, chainName, floatPoints } from '../../kit/paint/effects.js';
import type { Table } from '../../kit/view.js';
import type { Moving } from './draw.js';
import type { Layout } from './layout.js';

export function animate(table: Table, { grid }: Layout, events: readonly MulletEvent[]): Moving {
  const { motion } = table;
  let moving: Moving = {};
  for (const event of events) {
    if (event.type === 'cut') {
      moving = { piece: { ...event, tween: motion.start(380) } };
      burst(table, grid.center(event.cells), '#f3d9a4', grid.unit * 2);
      table.sound('cut');
      if (event.chain > 1) table.sound('good', event.chain, 120);
      if (event.chain > 1) callOut(table, chainName(table, event.chain));
      if (event.varnish === GOLD) callOut(table, table.t('gold-call'), 0, 1);
    } else if (event.type === 'drop') {
      moving = { ...moving, waste: { ...event, tween: motion.start(400) } };
      if (event.waste) table.sound('bad', 0, 150);
    } else if (event.type === 'advance') moving = { ...moving, advance: { ...event, tween: motion.start(260, 200) } };
    else if (event.type === 'deal') moving = { ...moving, dealt: { slot: event.shape, tween: motion.start(280) } };
    else if (event.type === 'score') floatPoints(table, event.points, grid.center(event.cells));
  }
  return moving;
}
