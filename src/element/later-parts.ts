/** The shape of what the element gets later. It stands apart so that no code which a first move needs imports any of that. */
import type { CSSResult, TemplateResult } from 'lit';
import type { Command } from '../engine/commands.js';
import type { Lesson } from '../engine/lesson.js';
import type { Replay } from '../engine/replay.js';
import type { Theme } from '../kit/paint/theme.js';
import type { Sounds } from '../kit/sound.js';
import type { Messages } from '../kit/text/translator.js';
import type { PuzzleEventDetails } from './page-events.js';
import type { Button, CardContent, Commands, Local, Screen } from './screen.js';

export interface Player {
  /** `delay` is in seconds. */
  play(name: string, step: number, delay: number): void;
  stop(): void;
}

export interface ElementLater {
  readonly messages: Messages;
  readonly styles: readonly CSSResult[];
  buttons(screen: Screen, commands: Commands): Button[];
  card(screen: Screen, buttons: readonly Button[], commands: Commands): CardContent | undefined;
  lessonBar(screen: Screen, lesson: Lesson, buttons: readonly Button[]): TemplateResult;
  replayBar(screen: Screen, replay: Replay, buttons: readonly Button[], commands: Commands): TemplateResult;
  /** Call after a render. It paints the pictures on a card that are new, or whose colors have changed. */
  paintPictures(root: ParentNode, screen: Screen, theme: Theme): void;
  soundPlayer(own: Sounds): Player;
  /** Shares the result, if `allowed` lets it, and returns what the card should then show. */
  share(
    screen: Screen,
    theme: Theme | undefined,
    allowed: (detail: PuzzleEventDetails['puzzle-share']) => boolean,
  ): Promise<Local['shared']>;
  /** The command that opens a shared link's game. It throws a `RangeError` that names what is wrong with the link. */
  readLink(fields: URLSearchParams, screen: Screen): Command;
}
