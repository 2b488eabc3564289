/**
 * What a feature is. Each is a folder in `src/features/`, with a small entry that is always present and the rest behind
 * `import()`. The element and the engine know the features only through `features/list.ts`.
 */
import type { CSSResult } from 'lit';
import type { Context, FeatureLogic, LogicEntry } from '../engine/feature.js';
import type { Ports } from '../engine/ports.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Messages } from '../kit/text/translator.js';
import type { PuzzleStats } from '../storage/diary.js';
import type { Button, Screen, ScreenHooks } from './screen.js';

export interface PagePorts extends Ports {
  readonly element: HTMLElement;
  /** The element's window, which is not always the script's. */
  window(): Window;
  screen(): Screen;
}

export type FeatureContext = Context<Puzzle, PagePorts>;

/** Every hook is optional. Where only one answer can be used, it is that of the first feature in the list that has one. */
export interface Feature extends FeatureLogic, ScreenHooks {
  /** Its English, and that of the puzzle's parts that it works with. */
  readonly messages?: Messages;
  readonly styles?: readonly CSSResult[];
  /** What it adds to the element's `stats`. */
  stats?(): Partial<PuzzleStats>;
  /** `delay` is in seconds. */
  sound?(name: string, step: number, delay: number): void;
  disconnected?(): void;
}

export interface FeatureEntry extends LogicEntry<Feature, FeatureContext> {
  /** The buttons that lead to it, and their English. These are there before its code is. */
  buttons?(screen: Screen): Button[];
  readonly messages?: Messages;
}
