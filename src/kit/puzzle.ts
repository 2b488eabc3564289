/** All that a puzzle gives the shared element. `docs/adding-a-puzzle.md` walks through it. */
import type { Bot } from '../core/bot.js';
import type { Challenge, DailySource } from '../core/challenge.js';
import type { Part } from '../core/lazy.js';
import type { LessonStep, Playbook, Position } from '../core/playbook.js';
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
  /** English that only this part needs. */
  readonly messages?: Messages;
}

/** A puzzle's lessons, and the pictures of how to play. */
export interface Teaching<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
> {
  /** The first lesson is named `lesson`. Any other needs a message of its own name, for its button. */
  readonly lessons: Readonly<Record<string, readonly LessonStep<S, M, E>[]>>;
  readonly help?: readonly HelpTopic<M, L>[];
  /** English that only this part needs, and that can therefore arrive with it. */
  readonly messages?: Messages;
}

/** A puzzle's own challenges, in the order of their numbers. */
export interface ChallengeSet {
  /** One that was made for a later version of the rules than the first says so in `rules`. */
  readonly list: readonly (Challenge & { readonly rules?: number })[];
  /** `challenge-NAME` and `challenge-NAME-idea` for each, unless the puzzle's own messages have them. */
  readonly messages?: Messages;
}

/** A puzzle's colors, each for the light theme and the dark. A host's custom properties stand over them. */
export type Room = Readonly<
  Record<'hud' | 'board' | 'surface' | 'card' | 'ink' | 'accent' | 'wood', readonly [light: string, dark: string]>
>;

/**
 * All that `definePuzzle` takes. Only `rules`, `messages` and `view` are needed. A part may be given as it is, or through
 * `lazy`, and is then fetched only when a player comes to need it.
 */
export interface Puzzle<
  S extends GameState = GameState,
  M extends Move = Move,
  E extends GameEvent = GameEvent,
  L = unknown,
> extends Playbook<S, M, E> {
  /** English. Beside its own, a puzzle has `name`, and `reason-REASON` for each reason that it scores for. */
  readonly messages: Messages;
  view(stage: Stage<S, M>): View<S, M, E, L>;
  readonly room?: Partial<Room>;
  /** Gives the hints. Left out, a hint is the move that scores most at once. */
  readonly bot?: Part<Bot<S, M>>;
  /** Left out, there is no lesson, and how to play is the message `tagline`. */
  readonly teaching?: Part<Teaching<S, M, E, L>>;
  /** Left out, the end card shows the last board. */
  readonly ending?: Part<Ending<S, M, E>>;
  readonly sounds?: Part<Sounds>;
  readonly challenges?: Part<ChallengeSet>;
  /** Gives the puzzle of each day, for `challenge="daily"`. */
  readonly daily?: Part<DailySource>;
  /** About how many minutes a whole game from the picker takes at a level. */
  minutes?(difficulty: number): number;
}

/** The names whose condition holds, in order: for `tips`. */
export const present = (conditions: Record<string, unknown>): string[] =>
  Object.keys(conditions).filter((name) => conditions[name]);
