/** Painting a position, or a finished game, on a canvas of a card's own. */
import type { Screen } from '../../element/screen.js';
import type { Box } from '../../kit/paint/box.js';
import { Brush } from '../../kit/paint/brush.js';
import { paintLabel } from '../../kit/paint/labels.js';
import type { Theme } from '../../kit/paint/theme.js';
import { type Stage, stillStage } from '../../kit/stage.js';
import type { View } from '../../kit/view.js';

const painted = new WeakMap<HTMLCanvasElement, readonly unknown[]>();

/** Whether a picture has yet to be painted in this theme, of this subject. It is taken to be painted from then on. */
export function needsPaint(canvas: HTMLCanvasElement, theme: Theme, subject: unknown): boolean {
  const [oldTheme, oldSubject] = painted.get(canvas) ?? [];
  painted.set(canvas, [theme, subject]);
  return oldTheme !== theme || oldSubject !== subject;
}

/** Sizes a canvas to show an area, and gives a brush for it. */
export function brushFor(
  canvas: HTMLCanvasElement,
  { x, y, w, h }: Box,
  theme: Theme,
  ratio: number,
): Brush | undefined {
  Object.assign(canvas, { width: w * ratio, height: h * ratio });
  const g = canvas.getContext('2d');
  g?.setTransform(ratio, 0, 0, ratio, -x * ratio, -y * ratio);
  return g ? new Brush(g, theme, ratio) : undefined;
}

/** The puzzle's own view of a position, with no player. */
export function stillView(
  { puzzle, snapshot, t }: Screen,
  shown: Pick<Stage, 'state'> & Partial<Stage>,
  width: number,
  height: number,
): View {
  const view = puzzle.view(stillStage({ t, clockSpeed: snapshot.clock.speed, ...shown }));
  view.resize(width, height);
  return view;
}

export function paintView(brush: Brush, view: View): void {
  brush.layer(1, () => view.paintStill(brush));
  brush.layer(1, () => view.paint(brush));
  for (const label of view.labels()) paintLabel(brush, label);
}
