/** What the templates are given: things to show, and things to do. They know nothing else of the element. */
import type { TemplateResult } from 'lit';
import type { Change } from '../engine/changes.js';
import type { Command } from '../engine/commands.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Device } from '../kit/input.js';
import type { Action, Gauge } from '../kit/overlay.js';
import type { Palette, Theme } from '../kit/paint/theme.js';
import type { Puzzle } from '../kit/puzzle.js';
import type { Translate } from '../kit/stage.js';
import type { View } from '../kit/view.js';
import type { EventType, PuzzleEventDetails } from './page-events.js';
import type { Values } from './settings/table.js';

export interface Screen {
  readonly snapshot: Snapshot;
  readonly puzzle: Puzzle;
  /** The host's own settings. */
  readonly host: Values;
  readonly view: View;
  /** The features that are in use. */
  readonly features: readonly ScreenHooks[];
  readonly t: Translate;
  readonly lang: string;
  readonly device: Device;
  readonly palette: Palette;
  readonly animationSpeed: number;
  /** The colors as they were last painted. */
  readonly theme?: Theme;
  /** Something has failed to arrive. */
  readonly missing: boolean;

  /** All the built-in buttons that are on offer now. */
  buttons(): readonly Button[];
  /** What the features show in a place. */
  parts(place: string): TemplateResult[];
  lines(place: string): string[];

  send(command: Command): void;
  /** Whether some feature can do this. */
  offers(request: string): boolean;
  /** Whether that feature has yet to arrive. */
  lacks(request: string): boolean;
  /** Has it done, once that feature is here. If it does not arrive, the player is told. */
  ask(request: string, value?: unknown): void;
  /** The player's own new game, which the host may cancel. */
  restart(): void;
  /** Fires a cancelable event, and returns whether the page let it pass. */
  allows<Type extends EventType>(type: Type, detail: PuzzleEventDetails[Type]): boolean;
  /** Tells a screen reader. */
  say(text: string): void;
  /** Renders again, and resolves once that is done. */
  update(): Promise<unknown>;
}

/** What a feature can add to the screen. */
export interface ScreenHooks {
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
}

/** One of the built-in buttons. The same list is rendered, and is what a host finds in `actions`. */
export interface Button extends Omit<Action, 'press'> {
  /**
   * `card` is a card's main row. `next` is a way to go on from a card: the first leads that row, and the others are
   * offered quietly, as an `extra` is. An `inset` is put in its place by the template that asks for it by its id.
   */
  readonly place: 'header' | 'advice' | 'controls' | 'card' | 'next' | 'extra' | 'inset';
  /** Only its icon is shown. */
  readonly bare?: boolean;
  /** It gives something up, so it is ignored if it comes too soon after the screen has changed by itself. */
  readonly costly?: boolean;
  /** It is ringed, as the thing to press. */
  readonly ringed?: boolean;
  /** The keyboard's focus goes to it when it appears. */
  readonly leads?: boolean;
  /** The key that presses it. */
  readonly key?: string;
  /** The card that it opens or the request that it makes, which is fetched as soon as the player reaches for it. */
  readonly expects?: string;
  press(): void;
}

export interface CardContent {
  readonly title: string;
  readonly body?: unknown;
  /** Shown above the title. */
  readonly picture?: TemplateResult;
  /** Its name for `::part`, if that is not the card's own. */
  readonly part?: string;
}

/** The line above the board. */
export interface Advice {
  readonly text: string;
  readonly kind?: 'hint' | 'tip';
}
