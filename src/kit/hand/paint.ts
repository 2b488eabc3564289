/** Paints the shape in hand, the finger's stroke, a hint's outline and the slots, on any lattice. */
import type { Cells } from '../../core/lattice.js';
import { type Box, centerOf, inset, type Point } from '../paint/box.js';
import type { Brush } from '../paint/brush.js';
import { fade, shade } from '../paint/color.js';
import { EDGE } from '../paint/inks.js';
import { spring, type Tween } from '../paint/motion.js';
import type { Laid } from './held-shape.js';
import type { HandLayout } from './layout.js';
import type { Projection } from './projection.js';

/** What a `HandView` has in hand and on show, for painting. */
export interface HandScene {
  readonly held?: Laid;
  readonly hinted?: Laid;
  /** The player has picked the shape up, and has yet to say where it goes. */
  readonly waiting: boolean;
  /** The shape whose result is shown: the one in hand, or else the hint's, if it lies legally. */
  readonly previewed?: Laid;
  readonly trail: readonly Point[];
}

/** Slots that have just been dealt a new shape, which springs up. */
export interface Dealt {
  readonly slots: readonly number[];
  readonly tween: Tween;
}

/** Outlines the shape in hand and the hinted one, and shows the stroke that a finger is making. */
export function paintOutlines(brush: Brush, grid: Projection, scene: HandScene): void {
  const { held, hinted, waiting, previewed, trail } = scene;
  const width = Math.min(3.5, grid.unit / 8);
  if (hinted) {
    grid
      .outline(brush, hinted.cells)
      .stroke(EDGE, width * 2)
      .stroke(shade(brush.theme.highlight, 0.3), width, [width * 2, width * 2.2]);
  }
  // A ghost beside a hint's outline would be taken for the place to stroke.
  if (held && waiting && !hinted) {
    grid.area(brush, held.cells).fill('#ffffff30');
    grid
      .outline(brush, held.cells)
      .stroke(fade(EDGE, 0.55), width * 1.2)
      .stroke('#ffffff', width * 0.7, [1, width * 1.6]);
  } else if (held && !waiting) {
    const legal = previewed === held;
    if (!legal) grid.area(brush, held.cells).fill(fade(brush.theme.loss, 0.4));
    grid
      .outline(brush, held.cells)
      .stroke(EDGE, width * 2)
      .stroke(legal ? '#ffffff' : brush.theme.loss, width, legal ? [] : [2, width * 2]);
  }
  if (trail.length) brush.line(...trail).stroke('#ffffff70', grid.unit / 7);
}

/** Puts a badge just above a shape, where no finger hides it, or below the shape if there is no room above. */
export function paintBadge(brush: Brush, { grid, size }: HandLayout, cells: Cells, text: string, color: string): void {
  const { x, y, w, h } = grid.bounds(cells);
  brush.badge(text, { x: x + w / 2, y: y > 30 ? y - 16 : y + h + 16 }, inset(size, 2), color);
}

/** Paints what is in each slot through `paint`, and rings the slot that the shape in hand came from. */
export function paintSlots(
  brush: Brush,
  { slots }: HandLayout,
  { held, dealt }: { readonly held?: Laid; readonly dealt?: Dealt },
  paint: (place: Box, slot: number) => void,
): void {
  const { highlight, radius } = brush.theme;
  slots.forEach((place, slot) => {
    if (held?.slot === slot) brush.rect(inset(place, 1), radius).fill(fade(highlight, 0.2)).stroke(highlight, 2.5);
    const scale = dealt?.slots.includes(slot) ? spring(dealt.tween.t) : 1;
    brush.zoom(centerOf(place), scale, () => paint(place, slot));
  });
}
