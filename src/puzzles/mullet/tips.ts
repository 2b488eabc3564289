/** The things on Mullet's board that may be new to a player. */
import { GOLD, WINDOW } from '../../core/mullet/levels.js';
import { KNOT } from '../../core/mullet/plank.js';
import type { MulletState } from '../../core/mullet/state.js';
import { present } from '../../kit/puzzle.js';

export const tips = ({ plank, cracks, run }: MulletState): string[] =>
  present({
    knot: plank.slice(0, WINDOW).join().includes(KNOT),
    crack: cracks.some(([, y]) => y < WINDOW),
    run: run.length > 1,
    gold: run.includes(GOLD) || plank.slice(0, WINDOW).join().includes('6'),
  });
