/** The motion and sound of strikes and shifts. */
import type { Cells } from '../../core/lattice.js';
import type { MakoEvent } from '../../core/mako/state.js';
import { burst, callOut, chainName, floatPoints } from '../../kit/paint/effects.js';
import type { Table } from '../../kit/view.js';
import type { Moving } from './draw.js';
import { BREADTH, type Layout } from './layout.js';

export function animate(table: Table, { grid }: Layout, events: readonly MakoEvent[]): Moving {
  const { motion } = table;
  const slots = events.flatMap((event) => (event.type === 'deal' ? [event.slot] : []));
  let moving: Moving = { dealt: { slots, tween: motion.start(280) } };
  const flash = (cells: Cells, color: string, delay: number): void => {
    motion.start(240, delay, (brush, t) => brush.layer(0.8 * (1 - t), () => grid.area(brush, cells).fill(color)));
    burst(table, grid.center(cells), color, grid.unit * 1.8, delay);
  };

  for (const event of events) {
    if (event.type === 'strike') {
      flash(
        event.changes.map(({ cell }) => cell),
        event.kind === 'quench' ? '#d8f1ff' : '#ffe08a',
        0,
      );
      table.sound(event.kind === 'hammer' ? 'strike' : 'place');
    } else if (event.type === 'purge') {
      flash(event.cells, '#ff9a45', 140);
      table.sound('good', 0, 140);
    } else if (event.type === 'shift') {
      floatPoints(table, event.points, grid.point([BREADTH / 2, 1.5]));
      table.sound(event.chain ? 'great' : event.points < 0 ? 'bad' : 'good', event.chain);
      if (event.chain) callOut(table, chainName(table, event.chain) || table.t('perfect'));
      if (!table.state.over) moving = { ...moving, shift: { rows: event.rows, tween: motion.start(380) } };
    } else if (event.type === 'score' && ['strike', 'broken-enamel', 'purge'].includes(event.reason)) {
      floatPoints(table, event.points, grid.center(event.cells), event.reason === 'strike' ? 0 : 250);
    }
  }
  return moving;
}
