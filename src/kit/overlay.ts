/** What a view asks to have laid over and round its canvas. */
import type { Move } from '../core/rules.js';
import type { Reply } from './input.js';
import type { Box } from './paint/box.js';

/** A real, invisible button that lies over something on the canvas, so that keys and screen readers can reach it. */
export interface Twin<M extends Move = Move> {
  /** Unique among the view's twins and actions. */
  readonly id: string;
  readonly box: Box;
  /** Its accessible name. */
  readonly label: string;
  readonly part?: string;
  readonly pressed?: boolean;
  /** Dimmed to a screen reader, but still pressed, so that the view can say why not. */
  readonly disabled?: boolean;
  /** A touch that starts here drags, and does not scroll the page. With `sideways`, an upright one still scrolls. */
  readonly drag?: boolean | 'sideways';
  /** The view takes pointer input here through `pointer`, so `press` is for keys and screen readers alone. */
  readonly aimed?: boolean;
  /** A finger that rests here only looks: the twin stays pointed at, and the next tap presses it. */
  readonly peek?: boolean;
  /** The one move that it makes, as `plays` sets it. */
  readonly move?: M;
  press(): Reply<M>;
}

/** Twins with one tab stop between them. Arrow keys that the view does not take move to the nearest. */
export interface TwinGroup<M extends Move = Move> {
  readonly label: string;
  /** A twin that is the very object that it was at the last render costs nothing, so memoize a long list. */
  readonly twins: readonly Twin<M>[];
  /** The tab stop. Left out, it is the twin that had focus last. */
  readonly current?: string;
  /**
   * The view steers with the keys here, so it gets Space, Enter and the arrows first, and a screen reader must pass them
   * on. In any other group those keys work the twin that the keyboard has come to.
   */
  readonly steers?: boolean;
}

/** Text on the board. It is painted on the canvas, where no tool that recolors a page can part it from its ground. */
export interface Label {
  readonly text: string;
  readonly box: Box;
  /** In pixels. Text that would overflow its box is wrapped, and then made smaller. */
  readonly size: number;
  /** A CSS color, or the name of one of the theme's. Left out, it is the theme's ink. */
  readonly color?: string;
  readonly align?: 'left' | 'right';
  /** A twin's name says the same, so screen readers are not given this too. */
  readonly echo?: boolean;
}

/** A button under the board. A host finds it in `actions`, so its id never changes once it is released. */
export interface Action<M extends Move = Move> {
  readonly id: string;
  readonly label: string;
  /** An SVG path, stroked in a 24 by 24 box. On a narrow board the label is a small caption under it. */
  readonly icon?: string;
  /** Shown in place of the label. */
  readonly text?: string;
  /** The one main button. */
  readonly primary?: boolean;
  readonly pressed?: boolean;
  /** It cannot be used now. It stays in its place, dimmed, so that no other button moves under the finger. */
  readonly disabled?: boolean;
  /** It stands behind "More", as any does for which the row has no room. */
  readonly more?: boolean;
  /** Held down, it is pressed again and again. */
  readonly repeats?: boolean;
  /** The one move that it makes, as `plays` sets it. */
  readonly move?: M;
  press(): Reply<M>;
}

/** A figure in the header. A phone has room for two, so put the most useful first. `fill`, from 0 to 1, adds a bar. */
export interface Gauge {
  readonly label: string;
  readonly value: string;
  readonly fill?: number;
  readonly urgent?: boolean;
}
