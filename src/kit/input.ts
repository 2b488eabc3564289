/** What a view is given of the player's input, and what it answers. */
import type { Move } from '../core/rules.js';
import type { Point } from './paint/box.js';

/** A pen counts as `touch`, since it aims as a finger does, and a screen reader's press counts as `keys`. */
export type Device = 'mouse' | 'touch' | 'keys';

/**
 * A press begins with `press`. It then ends with `tap` if it stayed where it was, or goes on as `drag` and ends with
 * `drop`. `hover` is a mouse that moves with no button down. `cancel` and `leave` must commit nothing.
 */
export type Gesture = 'hover' | 'press' | 'tap' | 'drag' | 'drop' | 'cancel' | 'leave';

/** A pointer on the board, in the layout's pixels. */
export interface Pointer extends Point {
  readonly gesture: Gesture;
  /** A finger or a pen. */
  readonly touch: boolean;
  /** The id of the twin that it is on. */
  readonly under?: string;
  /** Where the press began, while it lasts, and the twin there. */
  readonly from?: Point & { readonly twin?: string };
  /** A click with Ctrl held is `right`, as on a Mac. */
  readonly button: 'main' | 'middle' | 'right';
}

/** Moves to be played as one action, up to the first that the rules refuse. */
export interface Play<M extends Move = Move> {
  readonly moves: readonly M[];
  /** The player is asked first. `yes` is the label of the button that agrees. */
  readonly ask?: { readonly text: string; readonly yes: string };
}

/** A view's answer to input. `undefined` means that it had no use for the input, which then goes on to the page. */
export type Reply<M extends Move = Move> = Play<M> | { readonly refuse: string } | undefined;

/** The view used the input, but no move comes of it. */
export const HANDLED: Play<never> = { moves: [] };

/** The reply that plays these moves. */
export const play = <M extends Move>(...moves: M[]): Play<M> => ({ moves });

/** Spread this into a twin or an action that makes one move. A hint at that move then rings it. */
export const plays = <M extends Move>(move: M): { move: M; press(): Play<M> } => ({ move, press: () => play(move) });

/** The way that each arrow key points, with y up. */
export const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
