/** The things on Mullet's board that may be new to a player. */
import { present } from '../../../kit/index.js';
import { GOLD, WINDOW } from '../rules/levels.js';
import { KNOT } from '../rules/plank.js';
import type { MulletState } from '../rules/state.js';

export const tips = ({ plank, cracks, run }: MulletState): string[] =>
  present({
    knot: plank.slice(0, WINDOW).join().includes(KNOT),
    crack: cracks.some(([, y]) => y < WINDOW),
    run: run.length > 1,
    gold: run.includes(GOLD) || plank.slice(0, WINDOW).join().includes('6'),
  });
