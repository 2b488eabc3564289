/** How much of the player's work the screen does. */
import type { Stage } from '../../../kit/index.js';

/** `full` shows hearts and lays paths. `wants` shows what customers want. `none` leaves that too to the player. */
export type Guidance = 'full' | 'wants' | 'none';

export const GUIDANCE = {
  levels: ['full', 'wants', 'none'],
  defaultFor(difficulty: number): Guidance {
    if (difficulty < 3) return 'full';
    return difficulty < 5 ? 'wants' : 'none';
  },
};

type Guided = Pick<Stage, 'aid' | 'hint' | 'teaching'>;

export const showsHearts = ({ aid = 'full' }: Guided): boolean => aid === 'full';

/** A heart marks what to press next. A replay needs none, and finding them would slow each of its steps. */
export const marksHearts = (stage: Stage): boolean => showsHearts(stage) && (stage.live || stage.teaching);

export const showsWants = ({ aid }: Guided): boolean => aid !== 'none';

/** A hint that was asked for is followed press by press, at any guidance. */
export const laysPaths = (stage: Guided): boolean => showsHearts(stage) || (!!stage.hint && !stage.teaching);
