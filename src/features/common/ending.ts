/** The story of a finished game, and the picture of what the player made. */
import { valueOf } from '../../core/lazy.js';
import { replayRecord } from '../../core/replay.js';
import { type GameState, isWait } from '../../core/rules.js';
import type { Screen } from '../../element/screen.js';
import { box } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { Ending, Story } from '../../kit/puzzle.js';
import { brushFor, paintView, stillView } from './pictures.js';

/** The picture's area in the units that it is drawn in. */
export const PICTURE = box(0, 0, 400, 200);
const MAX_EMOJI = 12;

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

/** For a puzzle with no ending of its own: the last board, and a square for each move that scored or did not. */
function plainEnding(screen: Screen): Ending {
  const viewOf = ({ end }: Story): ReturnType<typeof stillView> =>
    stillView(screen, { state: end, live: false }, PICTURE.w * 2, PICTURE.h * 2);
  return {
    paint: (brush, _area, story) => brush.zoom({ x: 0, y: 0 }, 0.5, () => paintView(brush, viewOf(story))),
    describe: (story) => viewOf(story).describe(),
    emoji: ({ steps }) => [
      steps
        .slice(0, MAX_EMOJI)
        .map(({ before, after }) => (after.score > before.score ? '🟩' : '⬜'))
        .join(''),
    ],
  };
}

export const endingOf = (screen: Screen): Ending => valueOf(screen.puzzle.ending) ?? plainEnding(screen);

/** Paints the picture at the top of a canvas that is `height` units high, and returns the brush for more. */
export function paintEnding(
  canvas: HTMLCanvasElement,
  screen: Screen,
  theme: Theme,
  ratio: number,
  height: number = PICTURE.h,
): Brush | undefined {
  const area = { ...PICTURE, h: height };
  const brush = brushFor(canvas, area, theme, ratio);
  brush?.rect(area).fill(theme.board);
  brush?.layer(1, () => {
    brush.clip(PICTURE);
    endingOf(screen).paint(brush, PICTURE, storyOf(screen));
  });
  return brush;
}
