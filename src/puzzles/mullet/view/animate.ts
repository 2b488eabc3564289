/** The motion and sound of a cut. */
import { burst, callChain, callOut, inset, reward, type Stage, union } from '../../../kit/index.js';
import { GOLD } from '../rules/levels.js';
import type { MulletEvent } from '../rules/state.js';
import { type Moving, VARNISHING } from './draw.js';
import type { Layout } from './layout.js';

const PIECE_MS = 680;
/** The moment at which the piece has its varnish, and so its points. */
const VARNISHED = PIECE_MS * VARNISHING;

export function animate(stage: Stage, layout: Layout, events: readonly MulletEvent[]): Moving {
  const { motion } = stage;
  const { grid, bench, table, slots } = layout;
  let moving: Moving = {};
  for (const event of events) {
    if (event.type === 'cut') {
      const area = inset(union(bench, table), -grid.unit);
      moving = { piece: { ...event, tween: motion.start({ ms: PIECE_MS, area }) } };
      burst(stage, grid.center(event.cells), '#ffffffc0', grid.unit * 2);
      stage.sound('saw');
      stage.sound('knock', event.chain - 1, VARNISHED);
      if (event.varnish === GOLD) callOut(stage, stage.t('gold-call'), VARNISHED);
      callChain(stage, event.chain, VARNISHED);
    } else if (event.type === 'drop') {
      moving = {
        ...moving,
        waste: {
          ...event,
          tween: motion.start({
            ms: 420,
            delay: 120,
            area: { ...inset(bench, -grid.unit), h: layout.size.h + grid.unit },
          }),
        },
      };
      if (event.waste) stage.sound('clatter', 0, 380);
    } else if (event.type === 'advance') {
      moving = { ...moving, advance: { ...event, tween: motion.start({ ms: 260, delay: VARNISHED, area: bench }) } };
    } else if (event.type === 'deal') {
      const tween = motion.start({ ms: 280, area: inset(slots[event.shape], -8) });
      moving = { ...moving, dealt: { slots: [event.shape], tween } };
    } else if (event.type === 'score') reward(stage, event.points, grid.center(event.cells), VARNISHED, 40);
  }
  return moving;
}
