/** Paints Mako's board from the state, the tool in hand, and what is still moving. */
import type { Cell } from '../../core/grid.js';
import { clamp } from '../../core/lists.js';
import { SCORED_ROWS, shiftTime } from '../../core/mako/levels.js';
import type { StrikePreview } from '../../core/mako/preview.js';
import type { Blade, Letter, MakoState } from '../../core/mako/state.js';
import { cellsOfTool } from '../../core/mako/tools.js';
import { around, box, centerOf, inset } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { GILT, LOSS } from '../../kit/paint/inks.js';
import { easeOut, spring, type Tween } from '../../kit/paint/motion.js';
import type { Laid } from '../../kit/hand/hand-view.js';
import { paintHeld, paintHinted, paintPicked } from '../../kit/hand/paint.js';
import { DOWN } from '../../kit/icons.js';
import { paintCell, paintForge, paintTool } from './art.js';
import type { Layout } from './layout.js';

/** The cycle, in the order that a hammer takes a cell round it. */
export const CYCLE = ['H', 'S', 'C'] as const;
const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

export interface Moving {
  /** The blade slides on, and the scored rows go out ahead of it. */
  readonly shift?: { readonly tween: Tween; readonly rows: Blade };
  readonly dealt?: { readonly tween: Tween; readonly slots: readonly number[] };
}

export interface Scene {
  readonly state: MakoState;
  readonly timed: boolean;
  readonly held?: Laid;
  readonly hinted?: Laid;
  /** What the tool in hand, or else the hint's, would do, if it is legal. */
  readonly preview?: StrikePreview;
  readonly moving: Moving;
}

function paintBlade(brush: Brush, { grid, anvil }: Layout, { state, moving: { shift } }: Scene): void {
  const rows = (blade: Blade, from: number): void =>
    blade.forEach((row, y) => [...row].forEach((letter, x) => paintCell(brush, grid, [x, y + from], letter as Letter)));
  brush.layer(1, () => {
    if (shift && shift.tween.t < 1) {
      const behind = grid.point([0, (SCORED_ROWS / 2) * (1 - easeOut(shift.tween.t))]);
      brush.rect(inset(anvil, 2), 12).g.clip();
      brush.g.translate(behind.x - grid.origin.x, behind.y - grid.origin.y);
      brush.layer(1 - shift.tween.t, () => rows(shift.rows, -SCORED_ROWS));
    }
    rows(state.blade, 0);
  });

  // The line follows the upper sides of the last scored row, and runs out to the anvil's edges.
  const top = SCORED_ROWS / 2;
  const width = grid.lattice.extent(1, 1)[0];
  const line = [-0.3, 0, 1, 2, 3, 4, 4.3].map((x) => grid.point([x * width, top + (x === 1 || x === 3 ? 0.5 : 0)]));
  brush
    .line(...line)
    .stroke('#1c0e04', 7)
    .stroke(GILT, 3.5);
}

function paintPlate(brush: Brush, { plate }: Layout, { timeLeft, hold, difficulty }: MakoState): void {
  const bar = box(plate.x + 8, plate.y + plate.h * 0.87, plate.w - 16, Math.max(4, plate.h * 0.05));
  const color = hold ? '#8fd4ff' : timeLeft <= 10_000 ? LOSS : GILT;
  brush.rect(bar, 4).fill('#00000080');
  brush.rect({ ...bar, w: bar.w * clamp(timeLeft / shiftTime(difficulty), 0, 1) }, 4).fill(color);
}

function paintLegend(brush: Brush, { grid, legendRows }: Layout): void {
  const one: Cell[] = [[0, 0]];
  legendRows.forEach(({ swatch }, i) => {
    paintCell(brush, grid.fitted(one, inset(swatch, 2), 44), one[0], CYCLE[i]);
    const next = legendRows[i + 1]?.swatch;
    if (next) brush.icon(DOWN, around({ x: centerOf(next).x, y: next.y - 6 }, 14), brush.theme.ink, 3);
  });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { state, held, hinted, preview, moving } = scene;
  const { grid } = layout;
  brush.sprite('forge', layout.size, () => {
    paintForge(brush, layout);
    paintLegend(brush, layout);
  });
  paintBlade(brush, layout, scene);
  if (scene.timed) paintPlate(brush, layout, state);

  layout.slots.forEach((place, slot) => {
    const tool = state.slots[slot];
    const cells = held?.slot === slot ? held.cells : cellsOfTool(tool);
    const scale = moving.dealt?.slots.includes(slot) ? spring(moving.dealt.tween.t) : 1;
    const locked = state.disabled === slot;
    if (held?.slot === slot) paintPicked(brush, place);
    brush.layer(locked ? 0.2 : 1, () =>
      brush.zoom(centerOf(place), scale, () => paintTool(brush, grid, place, tool.kind, cells)),
    );
    if (locked) brush.icon(LOCK, around(centerOf(place), Math.min(place.w, place.h) / 2), brush.theme.bad);
  });

  // Each cell shows, small within itself, what it would become.
  for (const { cell, to } of preview?.changes ?? []) paintCell(brush, grid, cell, to, 0.66);
  for (const cell of preview?.waves.flat() ?? []) paintCell(brush, grid, cell, 'H', 0.66);
  if (hinted) paintHinted(brush, grid, hinted.cells);
  if (held) paintHeld(brush, grid, held.cells, !!preview);
}
