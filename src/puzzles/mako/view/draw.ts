/** Paints Mako's board from the state, the tool in hand, and what is still moving. */
import { type Cell, cellsIn } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  type Dealt,
  DOWN,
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
import { COLUMNS, SCORED_ROWS } from '../rules/levels.js';
import type { StrikePreview } from '../rules/preview.js';
import type { Blade, Letter, MakoState } from '../rules/state.js';
import { cellsOfTool } from '../rules/tools.js';
import { colorOf, IRON, paintCell, paintForge, paintPip, paintSteel, paintTool } from './art.js';
import { BREADTH, type Layout, LENGTH, TIP } from './layout.js';

/** The cycle, in the order that a hammer takes a cell round it. */
export const CYCLE = ['H', 'S', 'C'] as const;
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

function paintBlade(brush: Brush, { grid }: Layout, { state, shift, glide }: Scene): void {
  const paintRows = (blade: Blade, from: number): void => {
    const paint = (): void =>
      blade.forEach((row, y) =>
        [...row].forEach((letter, x) => paintCell(brush, grid, [x, from + y], letter as Letter)),
      );
    brush.sprite('rows', inset(rowsBox(grid, from, blade.length), -1), paint, blade);
  };
  slide(brush, grid, glide ? -glide.rows * (1 - easeOut(glide.tween.t)) : 0);
  paintSteel(brush, grid, TIP);
  brush.layer(1, () => {
    if (shift && shift.tween.t < 1) {
      slide(brush, grid, SCORED_ROWS * (1 - easeOut(shift.tween.t)));
      brush.layer(1 - shift.tween.t, () => paintRows(shift.rows, -SCORED_ROWS));
    }
    paintRows(state.blade, 0);
  });
  // What this shift does not score lies in shadow.
  const line = lineOn(grid);
  const far = [grid.point([BREADTH + 0.26, LENGTH + 4]), grid.point([-0.26, LENGTH + 4])];
  brush.polygon([...line, ...far]).fill(fade(IRON, 0.32));
  brush
    .line(...line)
    .stroke(EDGE, 8)
    .stroke(shade(brush.theme.highlight, 0.2), 4);
}

function paintStrip(brush: Brush, { strip, stripPanel, cells, rows }: Layout, scene: Scene): void {
  if (!strip || !stripPanel) return;
  const { blade } = scene.state;
  const paint = (): void => {
    for (const cell of cells) strip.area(brush, [cell]).fill(colorOf(brush.theme, letterAt(blade, cell)));
  };
  brush.sprite('strip', stripPanel, paint, blade);
  brush.line(...lineOn(strip)).stroke(shade(brush.theme.highlight, 0.2), 2);
  const [top, bottom] = [rows.last / 2 + 1, rows.first / 2].map((along) => strip.point([0, along]).y);
  const frame = box(stripPanel.x + 4, top - 2, stripPanel.w - 8, bottom - top + 4);
  brush
    .rect(frame, brush.theme.radius / 2)
    .fill('#ffffff1c')
    .stroke('#ffffffd0', 2);
  paintOutlines(brush, strip, { ...scene, trail: [] });
}

export function drawStill(brush: Brush, layout: Layout): void {
  const { grid, legendRows } = layout;
  paintForge(brush, layout);
  legendRows.forEach(({ swatch, text }, i) => {
    const fitted = grid.fitted([[0, 0]], swatch, 40);
    fitted.area(brush, [[0, 0]]).stroke(fade(brush.theme.ink, 0.5));
    paintCell(brush, fitted, [0, 0], CYCLE[i]);
    if (i) brush.icon(DOWN, around({ x: centerOf(swatch).x, y: text.y }, 11), brush.theme.ink, 3.5);
  });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, held, preview } = scene;
  const { grid, anvil } = layout;
  brush.layer(1, () => {
    brush.clip(inset(anvil, 2));
    paintBlade(brush, layout, scene);
    paintOutlines(brush, grid, scene);
    for (const [cell, letter] of preview ? pipsOf(preview) : []) paintPip(brush, grid, cell, letter);
  });
  paintStrip(brush, layout, scene);
  paintSlots(brush, layout, scene, (place, slot) => {
    const tool = state.slots[slot];
    const cells = held?.slot === slot ? held.cells : cellsOfTool(tool);
    const locked = state.disabled === slot;
    brush.layer(locked ? 0.2 : 1, () => paintTool(brush, grid, place, tool.kind, cells));
    if (locked) brush.icon(LOCK, around(centerOf(place), Math.min(place.w, place.h) / 2), brush.theme.bad);
  });
}
