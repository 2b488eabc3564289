/** How a story reaches its state. Every state is a real one: dealt from a seed or a `setup`, and then played. */
import type { Move } from '../../src/core/rules.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';

export interface StoryState {
  /** What the story shows, for its docs. */
  readonly about: string;
  /** Attributes, such as `{ difficulty: 3, scoring: 'flat' }`. The seed is `harbor` unless one is given. */
  readonly attributes?: Readonly<Record<string, string | number | boolean>>;
  readonly setup?: object;
  /** The tag, if it is not the puzzle's own. */
  readonly tag?: string;
  /** The game never arrives, so nothing is played. */
  readonly isWaiting?: boolean;
  /** First a shared link to this game is opened, with this score to beat. */
  readonly beat?: number;
  /** Or a link with this token is opened. */
  readonly link?: string;
  /** Then the bot plays this many whole tries. */
  readonly tries?: number;
  /** Then the best line of the day that `date` names is played. */
  readonly bestLine?: boolean;
  /** Then the bot plays the daily games of this many days before today. */
  readonly pastDays?: number;
  /** Then the bot plays this many whole actions; `Infinity` plays to the end. */
  readonly botActions?: number;
  /** Then these moves are played. */
  readonly moves?: readonly (Move & Record<string, unknown>)[];
  /** Then these are pressed: things on the board, by part and number as in `spool-4`, and actions, by id. */
  readonly press?: readonly string[];
  /** Then this is done. */
  act?(el: PuzzleElement): Promise<void>;
  /** Then this thing on the board is pointed at. */
  readonly point?: string;
  /** Then the game so far is opened as a replay, and wound to its middle. */
  readonly replay?: boolean;
  /** The width of the puzzle's container, in pixels. */
  readonly width?: number;
}

/** A puzzle's own states, by the story's name. Levels, goals, themes and the cards are added for all alike. */
export type StoryStates = Readonly<Record<string, StoryState>>;
