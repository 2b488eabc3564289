/** The motion and sound of Mackerel's moves. */
import type { MackerelEvent, MackerelMove, MackerelState } from '../../core/mackerel/state.js';
import { centerOf } from '../../kit/paint/box.js';
import { burst, callOut, chainName, floatPoints } from '../../kit/paint/effects.js';
import type { Table } from '../../kit/view.js';
import type { Moving } from './draw.js';
import { type Layout, rowsBox } from './layout.js';

export function animate(
  table: Table<MackerelState>,
  layout: Layout,
  move: MackerelMove,
  events: readonly MackerelEvent[],
  before: MackerelState,
): Moving {
  const { state, motion } = table;
  const { width, rows, partial } = before;
  const spools = move.type === 'weave' ? [move.spool] : move.type === 'splice' ? [move.first, move.second] : [];
  const bead = state.beads.length > before.beads.length ? before.beads.length : undefined;
  let moving: Moving = { dealt: { tween: motion.start(280), spools, bead } };
  let earnedAt = centerOf(rowsBox(layout, width, rows.length));
  const wastedAt = { ...earnedAt, x: earnedAt.x - layout.inch };

  for (const event of events) {
    if (event.type === 'woven') {
      const from = rows.length * width + (partial?.color === event.color ? partial.inches : 0);
      moving = { ...moving, weave: { tween: motion.start(260), from } };
      const { x, y, w, h } = rowsBox(layout, width, state.rows.length - 1);
      earnedAt = { x: x + w - layout.inch / 2, y: y + h / 2 };
      table.sound(event.chain ? 'good' : 'place', event.chain);
      if (event.chain) burst(table, { ...earnedAt, x: x + w }, '#ffe58a', 44, 240);
      if (event.chain > 1) callOut(table, chainName(table, event.chain), 200);
    } else if (event.type === 'cut') {
      const cut = {
        tween: motion.start(380),
        row: event.row,
        rows: rows.slice(event.row, event.row + event.rows),
        width,
      };
      const matched = event.by === 'tapestry' || event.by === 'zebra';
      moving = { ...moving, cut };
      earnedAt = centerOf(rowsBox(layout, width, event.row, event.rows));
      table.sound(matched ? 'great' : 'cut');
      if (matched) callOut(table, table.t(`reason-${event.by}`));
      if (matched) burst(table, earnedAt, '#ffe58a', 110);
    } else if (event.type === 'score') {
      floatPoints(
        table,
        event.points,
        event.points > 0 ? earnedAt : wastedAt,
        event.reason === 'perfect-row' ? 200 : 0,
      );
    } else if (event.type === 'overtime') callOut(table, table.t('overtime-call'), 300, 1);
    else table.sound('pick', 4, event.type === 'bead' ? 300 : 0);
  }
  return moving;
}
