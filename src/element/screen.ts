/** What the templates are given: data to show, and commands to give. They know nothing else of the element. */
import type { TemplateResult } from 'lit';
import type { Command } from '../engine/commands.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Device, Reply } from '../kit/input.js';
import type { Action } from '../kit/overlay.js';
import type { Palette } from '../kit/paint/theme.js';
import type { Later, Puzzle } from '../kit/puzzle.js';
import type { Translate } from '../kit/stage.js';
import type { View } from '../kit/view.js';
import type { Values } from './settings/readers.js';

/** The little that the element shows and the engine need not know. It is forgotten when the card or the game changes. */
export interface Local {
  readonly moreOpen?: boolean;
  /** What became of sharing the result: it was copied, or here is its text for the player to copy. */
  readonly shared?: 'copied' | { readonly text: string };
  /** How many months before this one the calendar shows. */
  readonly monthsBack?: number;
}

export interface Screen {
  readonly snapshot: Snapshot;
  readonly puzzle: Puzzle;
  /** The puzzle's lessons, help and ending, once they have arrived. */
  readonly later?: Later;
  /** The host's own settings. */
  readonly host: Values;
  readonly view: Pick<
    View,
    'actions' | 'gauges' | 'labels' | 'lesson' | 'preview' | 'prompt' | 'explain' | 'describe' | 'holding' | 'underWay'
  >;
  readonly local: Local;
  readonly t: Translate;
  readonly lang: string;
  readonly device: Device;
  readonly palette: Palette;
  readonly animationSpeed: number;
}

export interface Commands {
  send(command: Command): void;
  /** Gives the view a press of one of its own buttons. */
  act(press: () => Reply): void;
  setLocal(local: Local): void;
  /** The player's own new game, which the host may cancel. */
  restart(): void;
  share(): void;
}

/** One of the built-in buttons. The same list is rendered, and is what a host finds in `actions`. */
export interface Button extends Omit<Action, 'press'> {
  /** `card` is a card's main row of buttons, and `inset` is anywhere else that its template puts one. */
  readonly place: 'header' | 'advice' | 'controls' | 'lesson' | 'replay' | 'card' | 'inset';
  /** Only its icon is shown. */
  readonly bare?: boolean;
  /** It gives something up, so it is ignored if it comes too soon after the screen has changed. */
  readonly costly?: boolean;
  press(): void;
}

export interface CardContent {
  readonly title: string;
  readonly body?: unknown;
  /** Shown above the title. */
  readonly picture?: TemplateResult;
}
