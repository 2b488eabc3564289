/** The picture of what the player made, drawn from the game's record. */
import { type GameState, isWait } from '../../core/rules.js';
import { replayRecord } from '../../core/replay.js';
import { box } from '../../kit/paint/box.js';
import { Brush } from '../../kit/paint/brush.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { Story } from '../../kit/puzzle.js';
import type { Screen } from '../screen.js';
import { needsPaint } from './card.js';

/** The picture's area in the units that it is drawn in. */
export const PICTURE = box(0, 0, 400, 200);

const stories = new WeakMap<GameState, Story>();

/** The player's game, move by move. Replaying it is costly, so it is kept for as long as its last state is. */
export function storyOf({ puzzle, snapshot: { game } }: Screen): Story {
  const known = stories.get(game.state);
  if (known) return known;
  const steps: Story['steps'][number][] = [];
  let before = game.state;
  replayRecord([puzzle.rules], game.record(), {
    start: (_record, state) => (before = state),
    move(move, after, events) {
      if (!isWait(move) || events.length) steps.push({ move, events, before, after });
      before = after;
    },
  });
  const story = { steps, end: game.state };
  stories.set(game.state, story);
  return story;
}

/** Paints the picture at the top of a canvas that is `height` units high, and returns the brush for more. */
export function paintPicture(
  canvas: HTMLCanvasElement,
  screen: Screen,
  theme: Theme,
  ratio: number,
  height: number = PICTURE.h,
): Brush | undefined {
  Object.assign(canvas, { width: PICTURE.w * ratio, height: height * ratio });
  const g = canvas.getContext('2d');
  if (!g) return undefined;
  g.scale(ratio, ratio);
  const brush = new Brush(g, theme, ratio);
  brush.rect({ ...PICTURE, h: height }).fill(theme.board);
  brush.layer(1, () => {
    brush.clip(PICTURE);
    screen.later?.ending.paint(brush, PICTURE, storyOf(screen));
  });
  return brush;
}

export function paintKeepsake(root: ParentNode, screen: Screen, theme: Theme): void {
  const canvas = root.querySelector<HTMLCanvasElement>('.keepsake');
  if (canvas && needsPaint(canvas, theme, screen.snapshot.game.state)) {
    paintPicture(canvas, screen, theme, Math.max(2, Math.ceil(devicePixelRatio)));
  }
}
