/** The motion and sound of Mackerel's moves. Each reward waits for what earned it. */
import { isClosed } from '../../../core/index.js';
import { callChain, callOut, centerOf, flash, inset, reward, type Stage, union } from '../../../kit/index.js';
import type { MackerelEvent, MackerelMove, MackerelState } from '../rules/state.js';
import { CUT_HOLD, type Moving } from './draw.js';
import { alongRow, type Layout, rowsBox } from './layout.js';
import { threadOf } from './thread.js';

const MS_AN_INCH = 45;
const LONGEST_WEAVE = 600;
const CUT_MS = 750;

function spoolsOf(move: MackerelMove): number[] {
  if (move.type === 'splice') return [move.first, move.second];
  return move.type === 'weave' ? [move.spool] : [];
}

export function animate(
  stage: Stage<MackerelState>,
  layout: Layout,
  move: MackerelMove,
  events: readonly MackerelEvent[],
  before: MackerelState,
): Moving {
  const { state, motion } = stage;
  const { width, rows } = before;
  const area = inset(layout.loom, -4);
  const spools = isClosed(state) ? [] : spoolsOf(move);
  const bead = state.beads.length > before.beads.length ? before.beads.length : undefined;
  const places = [...spools.map((spool) => layout.spools[spool]), ...(bead === undefined ? [] : [layout.beads[bead]])];
  const dealt = places.length
    ? { tween: motion.start({ ms: 260, area: inset(places.reduce(union), -6) }), spools, bead }
    : undefined;
  let moving: Moving = { dealt };
  /** Where and when the move's points are earned. */
  let earnedAt = centerOf(rowsBox(layout, width, rows.length));
  let earnedAfter = 0;
  const wastedAt = alongRow(layout, width, Math.min(rows.length, 9), 1);

  for (const event of events) {
    if (event.type === 'woven' && move.type === 'weave') {
      const thread = threadOf(before, before.tray[move.spool]);
      earnedAfter = Math.min(LONGEST_WEAVE, thread.inches.length * MS_AN_INCH);
      earnedAt = alongRow(layout, width, state.rows.length - 1, width - 0.5);
      moving = { ...moving, weave: { tween: motion.start({ ms: earnedAfter, area }), thread } };
      stage.sound('clack');
      if (!event.chain) continue;
      stage.sound('pluck', event.chain - 1, earnedAfter);
      flash(stage, rowsBox(layout, width, rows.length, event.rows), earnedAfter);
      callChain(stage, event.chain, earnedAfter);
    } else if (event.type === 'cut' && event.rows) {
      const leaving = rowsBox(layout, width, event.row, event.rows);
      const cut = {
        tween: motion.start({ ms: CUT_MS, area }),
        row: event.row,
        rows: rows.slice(event.row, event.row + event.rows),
        width,
      };
      moving = { ...moving, cut };
      earnedAt = centerOf(leaving);
      earnedAfter = CUT_MS * CUT_HOLD;
      stage.sound('snip');
      if (event.by !== 'tapestry' && event.by !== 'zebra') continue;
      flash(stage, leaving, 80);
      stage.sound('great', event.by === 'tapestry' ? 2 : 0, earnedAfter);
      callOut(stage, stage.t(`reason-${event.by}`), earnedAfter);
    } else if (event.type === 'score') {
      if (event.points > 0) reward(stage, event.points, earnedAt, earnedAfter, 12);
      else reward(stage, event.points, wastedAt);
    } else if (event.type === 'overtime') callOut(stage, stage.t('overtime-call'), CUT_MS);
    else if (event.type === 'bead' || event.type === 'spliced')
      stage.sound('bead', 0, event.type === 'bead' ? earnedAfter + 150 : 0);
  }
  return moving;
}
