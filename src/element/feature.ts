/**
 * What a feature is. Each is a folder in `src/features/`, with a small entry that is always present and the rest behind
 * `import()`. The element and the engine know the features only through `features/list.ts`.
 */
import type { CSSResult, TemplateResult } from 'lit';
import type { Change } from '../engine/commands.js';
import type { Context, FeatureLogic, LogicEntry } from '../engine/feature.js';
import type { Ports } from '../engine/ports.js';
import type { Gauge } from '../kit/overlay.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Messages } from '../kit/text/translator.js';
import type { PuzzleStats } from '../storage/diary.js';
import type { Advice, Button, CardContent, Screen } from './screen.js';

export interface PagePorts extends Ports {
  readonly element: HTMLElement;
  /** The element's window, which is not always the script's. */
  window(): Window;
  screen(): Screen;
}

export type FeatureContext = Context<Puzzle, PagePorts>;

/** Every hook is optional. Where only one answer can be used, it is that of the first feature in the list that has one. */
export interface Feature extends FeatureLogic {
  /** Its English, and that of the puzzle's parts that it works with. */
  readonly messages?: Messages;
  readonly styles?: readonly CSSResult[];
  buttons?(screen: Screen): Button[];
  /** The content of the card of this name, if it is one of its own. */
  card?(name: string, screen: Screen): CardContent | undefined;
  /**
   * What it shows in a place. The frame has `strip` under the header, and `above` and `below` in place of the lines round
   * the board. A card may offer places of its own, by `Screen.parts`.
   */
  render?(place: string, screen: Screen): TemplateResult | undefined;
  /** The same for plain text, by `Screen.lines`. */
  lines?(place: string, screen: Screen): (string | false | undefined)[];
  /** The header's name for the game, in place of its level. */
  title?(screen: Screen): string | undefined;
  advice?(screen: Screen): Advice | undefined;
  gauges?(screen: Screen): Gauge[];
  /** What a screen reader is told of a change. */
  announce?(change: Change, screen: Screen): string | undefined;
  /** Called after each render, to paint any pictures. */
  rendered?(root: ParentNode, screen: Screen): void;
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
