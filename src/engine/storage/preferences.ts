/** The player's own choices, which stand over the host's, and what they have been shown already. */
import { list, object, oneOf, partial } from '../../core/shape.js';
import { anyText, flag } from './shapes.js';
import type { Store } from './store.js';

export const ANIMATION_SPEEDS = [0.25, 0.5, 1, 2, 4];

export interface Preferences {
  readonly untimed?: boolean;
  readonly palette?: string;
  readonly animationSpeed?: number;
  readonly muted?: boolean;
  readonly guidance?: string;
  /** Tips and lessons, each as the puzzle's name and its own. */
  readonly seen?: string[];
}

type Shared = Omit<Preferences, 'guidance'>;

/** All puzzles share this entry. Its fields are fixed, so `guidance` has an entry of its own. */
const readShared = (fields: unknown): Shared =>
  partial<Required<Shared>>({
    untimed: flag,
    palette: oneOf(['classic', 'bold', 'blue', 'colorblind']),
    animationSpeed: oneOf(ANIMATION_SPEEDS),
    muted: flag,
    seen: list(anyText, 0, 1000),
  })(fields, 'settings');

const readGuidance = (fields: unknown): { guidance: string } => object({ guidance: anyText })(fields, 'guidance');

export const readPreferences = (store: Store, puzzle: string): Preferences => ({
  ...store.read('settings', readShared),
  ...store.read(`${puzzle}:guidance:`, readGuidance),
});

/** Changes only what was chosen, and adds to `seen`: other puzzles and tabs write here too. */
export function keepPreferences(store: Store, puzzle: string, { guidance, seen = [], ...chosen }: Preferences): void {
  if (guidance) return store.update(`${puzzle}:guidance:`, readGuidance, () => ({ guidance }));
  store.update('settings', readShared, (old) => ({
    ...old,
    ...chosen,
    seen: [...new Set([...(old?.seen ?? []), ...seen])],
  }));
}
