/** All that a view knows of the world round it. Nothing here changes the game: a view does that by returning moves. */
import type { Hint } from '../core/playbook.js';
import type { GameState, Move } from '../core/rules.js';
import type { Device } from './input.js';
import { Motion } from './paint/motion.js';
import { type Hue, hueKey } from './paint/theme.js';
import type { Params } from './text/translator.js';

/** Gives a message in the page's language, with its placeholders filled in. */
export type Translate = (key: string, params?: Params) => string;

/** What a view can read and ask for: the state, the hint, the words, motion and sound. */
export interface Stage<S extends GameState = GameState, M extends Move = Move> {
  /** The state on show: the game's, a lesson's or a replay's. */
  readonly state: S;
  /** The action that a hint or a lesson points out. */
  readonly hint: Hint<S, M> | undefined;
  /** Whether a lesson or a help picture is on show. Its text names things on the board, so a hint must not hide them. */
  readonly teaching: boolean;
  /** The id of the twin under the mouse or a held finger, or with the keyboard's focus. */
  readonly pointed: string | undefined;
  /** What the player used last. */
  readonly device: Device;
  /** Whether the player can act now. It is false in a replay, a pause or a finished game. */
  readonly live: boolean;
  readonly untimed: boolean;
  /** Whether the clock is running. */
  readonly ticking: boolean;
  /** Game milliseconds for each real one. Divide by it to show or speak a time. */
  readonly clockSpeed: number;
  /** The level of the puzzle's aid, in a puzzle that has one. */
  readonly aid: string | undefined;
  readonly motion: Motion;
  readonly t: Translate;
  /** The name of a hue in the current palette. */
  hueName(hue: Hue): string;
  /** Tells a screen reader. */
  say(text: string): void;
  /** Plays a sound by its name. `step` raises it along a scale, for chains. `delay` is in animation milliseconds. */
  sound(name: string, step?: number, delay?: number): void;
  /** Moves the keyboard's focus to a twin, once that is rendered. */
  focus(id: string): void;
}

/** A stage with no player and no page, for a picture in the help or a test in Node. */
export function stillStage<S extends GameState, M extends Move>(
  parts: Pick<Stage<S, M>, 'state' | 't'> & Partial<Stage<S, M>>,
): { -readonly [Key in keyof Stage<S, M>]: Stage<S, M>[Key] } {
  const ignore = (): void => undefined;
  return {
    hint: undefined,
    teaching: false,
    pointed: undefined,
    device: 'mouse',
    live: true,
    untimed: true,
    ticking: false,
    clockSpeed: 1,
    aid: undefined,
    motion: new Motion(),
    hueName: (hue) => parts.t(hueKey(hue, 'classic')),
    say: ignore,
    sound: ignore,
    focus: ignore,
    ...parts,
  };
}
