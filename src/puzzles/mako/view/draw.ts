/** Paints Mako's board from the state, the tool in hand, and what is still moving. */
import { type Cell, cellsIn } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  type Dealt,
  easeOut,
  EDGE,
  fade,
  type HandScene,
  inset,
  paintOutlines,
  paintSlots,
  type Point,
  type Projection,
  shade,
  type Tween,
} from '../../../kit/index.js';
import { letterAt } from '../rules/blade.js';
import { COLUMNS, ROWS, SCORED_ROWS } from '../rules/levels.js';
import type { StrikePreview } from '../rules/preview.js';
import type { Blade, Letter, MakoState } from '../rules/state.js';
import { cellsOfTool } from '../rules/tools.js';
import { colorOf, paintCell, paintHilt, paintPip, paintRidge, paintSteel, paintTool } from './art.js';
import { BREADTH, type Layout, TIP } from './layout.js';

/** The blade's sections of six rows, and the one that is leaving. */
const SECTIONS = ROWS / SCORED_ROWS + 1;
const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

export interface Moving {
  /** The blade slides on, and the scored rows go out ahead of it. */
  readonly shift?: { readonly tween: Tween; readonly rows: Blade; readonly points: number };
  /** The view glides back to the point, from this many rows higher up. */
  readonly glide?: { readonly tween: Tween; readonly rows: number };
  readonly dealt?: Dealt;
}

export interface Scene extends HandScene, Moving {
  readonly state: MakoState;
  /** What the previewed tool would do. */
  readonly preview?: StrikePreview;
}

/** The pips of a preview: each cell that would change, and what it would be once any junk has been purged. */
export function pipsOf({ changes, waves, blade }: StrikePreview): [Cell, Letter][] {
  const changed = changes.filter(({ from, to }) => from !== to).map(({ cell }) => cell);
  return [...changed, ...waves.flat()].map((cell) => [cell, letterAt(blade, cell)]);
}

/** The line follows the upper sides of the last scored row, and runs out past the blade's edges. */
const lineOn = (grid: Projection): Point[] =>
  [-0.3, 0, 1, 2, 3, 4, 4.3].map((x) =>
    grid.point([(x * BREADTH) / COLUMNS, SCORED_ROWS / 2 + (x === 1 || x === 3 ? 0.5 : 0)]),
  );

/** Moves what is painted next up the blade by some rows. */
function slide(brush: Brush, grid: Projection, rows: number): void {
  const { x, y } = grid.point([0, rows / 2]);
  brush.shift(x - grid.origin.x, y - grid.origin.y);
}

/** The box round some rows of the blade. Two rows at each end are enough to find it. */
const rowsBox = (grid: Projection, from: number, count: number): Box =>
  grid.bounds(cellsIn(COLUMNS, 2).flatMap(([x, y]) => [0, count - 2].map((up): Cell => [x, from + up + y])));

/** Where a blade of so many rows ends, in cells' sides. */
const endOf = (rows: number): number => (rows + 1) / 2;

function paintLine(brush: Brush, grid: Projection, width: number): void {
  brush
    .line(...lineOn(grid))
    .stroke(EDGE, width * 2)
    .stroke(shade(brush.theme.highlight, 0.2), width);
}

/**
 * Six rows, which lie so many `shifts` past the line. Their picture goes with them down the blade, so a move paints only
 * the rows that it changes.
 */
function paintSection(brush: Brush, grid: Projection, rows: Blade, shifts: number, { shifted }: MakoState): void {
  const paint = (): void => {
    rows.forEach((row, y) => [...row].forEach((letter, x) => paintCell(brush, grid, [x, y], letter as Letter)));
    brush.g.globalCompositeOperation = 'source-atop';
    paintRidge(brush, grid, endOf(SCORED_ROWS));
  };
  brush.layer(1, () => {
    slide(brush, grid, shifts * SCORED_ROWS);
    brush.sprite(
      `section ${(shifted + shifts) % SECTIONS}`,
      inset(rowsBox(grid, 0, SCORED_ROWS), -1),
      paint,
      String(rows),
    );
  });
}

function paintBlade(brush: Brush, { grid, length, rows }: Layout, { state, shift, glide }: Scene): void {
  const gliding = glide ? glide.rows * (1 - easeOut(glide.tween.t)) : 0;
  const last = Math.min(length - 1, rows.last + gliding + 2);
  slide(brush, grid, -gliding);
  paintSteel(brush, grid, TIP, endOf(length));
  brush.layer(1, () => {
    if (shift && shift.tween.t < 1) {
      slide(brush, grid, SCORED_ROWS * (1 - easeOut(shift.tween.t)));
      brush.layer(1 - shift.tween.t, () => paintSection(brush, grid, shift.rows, -1, state));
    }
    for (let from = 0; from <= last; from += SCORED_ROWS) {
      const section = state.blade.slice(from, Math.min(from + SCORED_ROWS, length));
      paintSection(brush, grid, section, from / SCORED_ROWS, state);
    }
  });
  // The next shift scores the rows up to the line. Those past it lie in shadow.
  const far = [grid.point([BREADTH + 0.26, endOf(length)]), grid.point([-0.26, endOf(length)])];
  brush.polygon([...lineOn(grid), ...far]).fill(fade(EDGE, 0.3));
  paintLine(brush, grid, 4);
  if (last === length - 1) paintHilt(brush, grid, endOf(length));
}

/** The whole sword in small, with a frame round the part that is on the anvil. */
function paintStrip(brush: Brush, { strip, stripPanel, cells, rows, length }: Layout, scene: Scene): void {
  if (!strip || !stripPanel) return;
  const { blade } = scene.state;
  const paint = (): void => {
    paintSteel(brush, strip, TIP * 2, endOf(length));
    for (const letter of new Set(blade.join('') as Iterable<Letter>)) {
      const alike = cells.filter((cell) => letterAt(blade, cell) === letter);
      strip.area(brush, alike).fill(colorOf(brush.theme, letter));
    }
    paintHilt(brush, strip, endOf(length));
  };
  brush.sprite('strip', stripPanel, paint, blade);
  paintLine(brush, strip, 1.5);
  const frame = inset(rowsBox(strip, rows.first, rows.last - rows.first + 1), -5);
  brush
    .rect(frame, brush.theme.radius / 2)
    .fill('#ffffff1c')
    .stroke('#ffffffd0', 2);
  paintOutlines(brush, strip, { ...scene, trail: [] });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, held, preview } = scene;
  const { grid, anvil } = layout;
  brush.layer(1, () => {
    brush.clip(inset(anvil, 1));
    paintBlade(brush, layout, scene);
    paintOutlines(brush, grid, scene);
    for (const [cell, letter] of preview ? pipsOf(preview) : []) paintPip(brush, grid, cell, letter);
  });
  paintStrip(brush, layout, scene);
  paintSlots(brush, layout, scene, (place, slot) => {
    const tool = state.slots[slot];
    if (!tool) return;
    const cells = held?.slot === slot ? held.cells : cellsOfTool(tool);
    const locked = state.disabled === slot;
    brush.layer(locked ? 0.2 : 1, () => paintTool(brush, grid, place, tool.kind, cells));
    // A special tool has a tag for its name.
    const tag = box(place.x + 4, place.y + place.h - 20, place.w - 8, 18);
    if (tool.kind !== 'hammer') brush.rect(tag, 3).fill(brush.theme.card);
    if (locked) brush.icon(LOCK, around(centerOf(place), Math.min(place.w, place.h) / 2), brush.theme.loss);
  });
}
