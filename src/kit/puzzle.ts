/** All that a puzzle gives the shared element. `docs/adding-a-puzzle.md` walks through it. */
import type { Playbook, Position, Teaching } from '../core/playbook.js';
import type { GameEvent, GameState, Move } from '../core/rules.js';
import type { Box } from './paint/box.js';
import type { Brush } from './paint/brush.js';
import type { Sounds } from './sound.js';
import type { Stage, Translate } from './stage.js';
import type { Messages } from './text/translator.js';
import type { View } from './view.js';

/** One paragraph of how to play, `help-NAME`, and its picture: the position as the view draws it at 360 by 540. */
export interface HelpTopic<M extends Move = Move, L = unknown> extends Position<M> {
  readonly name: string;
  crop(layout: L): Box;
}

/** A finished game, move by move. Waits in which nothing happened are left out. */
export interface Story<S extends GameState = GameState, M extends Move = Move, E extends GameEvent = GameEvent> {
  readonly steps: readonly { readonly move: M; readonly events: readonly E[]; readonly before: S; readonly after: S }[];
  readonly end: S;
}

/** What the end card shows of a game, and what is shared of it. A story may be empty, or thousands of steps long. */
export interface Ending<S extends GameState = GameState, M extends Move = Move, E extends GameEvent = GameEvent> {
  /** Paints the thing that the player made, and its background, to fill an area that is twice as wide as it is high. */
  paint(brush: Brush, area: Box, story: Story<S, M, E>): void;
  /** That picture in a sentence, for a screen reader. */
  describe(story: Story<S, M, E>, t: Translate): string;
  /** One or two lines of up to twelve emoji, which tell how the game went without giving its deal away. */
  emoji(story: Story<S, M, E>): string[];
  /** Where the points came from. Left out, it is the score events' totals by reason. */
  scorecard?(story: Story<S, M, E>, t: Translate): [label: string, points: number][];
  /** A remark under the score. */
  remark?(story: Story<S, M, E>, t: Translate): string;
}

/** What a first move does not need. Each puzzle's `later.ts` exports it, and the loader fetches it when the page is idle. */
export interface Later<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
> extends Teaching<S, M, E> {
  /** English: `tagline`, `controls-mouse`, `controls-touch`, `controls-keys`, and the text of all that is here. */
  readonly messages: Messages;
  readonly help: readonly HelpTopic<M, L>[];
  readonly ending: Ending<S, M, E>;
  readonly sounds: Sounds;
}

/** A thing, or the way to fetch it. The build puts the latter in place of a `later.ts` in `dist/esm/`. */
export type Deferred<T> = T | (() => Promise<T>);

/** A puzzle's colors, each for the light theme and the dark. A host's custom properties stand over them. */
export type Room = Readonly<
  Record<'hud' | 'board' | 'surface' | 'card' | 'ink' | 'accent' | 'wood', readonly [light: string, dark: string]>
>;

export interface Puzzle<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
> extends Playbook<S, M, E> {
  /** English. Beside its own, a puzzle has `name`, one for each refusal code, and `reason-REASON` for each score reason. */
  readonly messages: Messages;
  readonly room: Room;
  readonly later: Deferred<Later<S, M, E, L>>;
  view(stage: Stage<S, M>): View<S, M, E, L>;
}

/** The names whose condition holds, in order: for `tips`. */
export const present = (conditions: Record<string, unknown>): string[] =>
  Object.keys(conditions).filter((name) => conditions[name]);
