/** Mako's things: the seven kinds of cell, the tools, and the anvil. */
import type { Cell } from '../../core/grid.js';
import { type Cells, pointsRight } from '../../core/lattice.js';
import type { Letter, Tool } from '../../core/mako/state.js';
import { around, between, type Box, inset, type Point } from '../../kit/paint/box.js';
import { type Brush, noise } from '../../kit/paint/brush.js';
import { fade, markOn, mix, shade } from '../../kit/paint/color.js';
import { GILT } from '../../kit/paint/inks.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { Projection } from '../../kit/hand/projection.js';
import { CLOSE } from '../../kit/icons.js';
import { BREADTH, type Layout, LENGTH, TIP } from './layout.js';

const IRON = '#26262d';
const FLAME = 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6 1 1 1 2 2 2 1-2 1-5 1-8z';

/** Each kind's own mark. Cool steel is bare. */
const MARKS: Record<Letter, string> = {
  C: '',
  H: FLAME,
  S: 'M3 14l8-9M7 19L19 6M15 19l6-7',
  R: 'M12 2v20M3.5 7l17 10M3.5 17l17-10',
  J: CLOSE,
  E: 'M12 5a7 7 0 1 0 .1 0',
  W: 'M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 10 3-10',
};

const TOOL_ICONS = {
  quench: 'M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12z',
  bellows: 'M3 8h11a3 3 0 1 0-3-3M3 12h16a3 3 0 1 1-3 3M3 16h7a2.5 2.5 0 1 1-2 4',
  tongs: 'M6 22l9-13a4 5 0 0 0-1-7M18 22L9 9a4 5 0 0 1 1-7',
};

/** Steel and fire keep their nature in every palette, and take only a tinge of it. */
const colorOf = (theme: Theme, letter: Letter): string =>
  ({
    C: mix('#c5d2dc', theme.blue, 0.2),
    H: mix('#ff7a14', theme.orange, 0.25),
    S: mix('#625d58', theme.purple, 0.1),
    R: mix('#e8120c', theme.red, 0.25),
    J: '#16110e',
    E: theme.green,
    W: theme.purple,
  })[letter];

/** `scale` makes it smaller, about its center. */
export function paintCell(brush: Brush, grid: Projection, cell: Cell, letter: Letter, scale: number = 0.94): void {
  const area = grid.bounds([cell]);
  brush.sprite(`cell ${letter} ${pointsRight(cell)} ${scale}`, area, () => {
    const { unit } = grid;
    const center = grid.center([cell]);
    const color = colorOf(brush.theme, letter);
    const corners = grid.corners(cell).map((corner) => between(center, corner, scale - 0.04));
    const glows = letter === 'H' || letter === 'R';
    const paint = glows
      ? brush.radial(center, unit * 0.55 * scale, letter === 'H' ? '#ffe07a' : '#ff6a3c', color, shade(color, -0.25))
      : brush.gradient(area, shade(color, letter === 'J' ? 0.15 : 0.5), color, shade(color, -0.25));
    if (scale < 0.9) brush.polygon(corners).stroke('#120d0a', unit * 0.1);
    brush
      .polygon(corners)
      .fill(paint)
      .stroke(paint, unit * 0.04);
    brush.layer(1, () => {
      brush.g.clip();
      for (let i = 0; i < (letter === 'S' || letter === 'J' ? 26 : 0); i++) {
        const speck = { x: area.x + noise(i, 1) * area.w, y: area.y + noise(i, 2) * area.h };
        brush.oval(speck, unit * 0.05, unit * 0.03, i).fill(i % 2 ? '#00000040' : '#c9a27a38');
      }
      const gleam = (dy: number): Point[] => [
        { x: area.x, y: center.y + dy },
        { x: area.x + area.w, y: center.y + dy - area.h * 0.6 },
      ];
      if ('CEW'.includes(letter)) brush.line(...gleam(unit * 0.12)).stroke('#ffffff38', unit * 0.12);
    });
    brush.polygon(corners).stroke(brush.gradient(area, '#ffffff70', '#00000050'), unit / 36);
    const ink = { H: '#8a2a00', J: '#e0a070', R: '#fff6d0' }[letter as string] ?? markOn(color);
    brush.icon(MARKS[letter], around(center, unit * 0.38 * scale), ink, 2.8);
  });
}

/** A tool in its slot: the face of a hammer, or a special tool's shape with its sign. */
export function paintTool(brush: Brush, grid: Projection, place: Box, kind: Tool['kind'], cells: Cells): void {
  brush.sprite(`tool ${kind} ${cells}`, place, () => {
    const fitted = grid.fitted(cells, inset(place, place.w * 0.12, place.h * 0.17), grid.unit * 0.9);
    const color = { hammer: '#d9a441', quench: '#6cc3f0', bellows: '#ff9a45', tongs: '#aab4bd' }[kind];
    const bounds = fitted.bounds(cells);
    const center = fitted.center(cells);
    const size = Math.min(place.w, place.h);
    if (kind === 'tongs') return brush.icon(TOOL_ICONS.tongs, around(center, size * 0.6), brush.theme.ink);
    if (kind === 'hammer') {
      const grip = { x: place.x + place.w * 0.88, y: place.y + place.h * 0.9 };
      brush
        .line(center, grip)
        .stroke(shade(brush.theme.wood, -0.5), size * 0.1)
        .stroke(brush.theme.wood, size * 0.07);
    }
    fitted
      .area(brush, cells)
      .raise(brush.gradient(bounds, shade(color, 0.5), color, shade(color, -0.25)), 2)
      .stroke('#00000040');
    fitted.outline(brush, cells).stroke(shade(color, -0.65), 2);
    if (kind !== 'hammer')
      brush.icon(TOOL_ICONS[kind], around(center, Math.min(bounds.w, bounds.h) * 0.7), '#1c130e', 2.4);
  });
}

/** All that stands still: the anvil, the bare blade under the cells, the plate and the rack. */
export function paintForge(brush: Brush, { anvil, grid, plate, legend, slots }: Layout): void {
  brush.rect(anvil, 14).raise(brush.gradient(anvil, shade(IRON, 0.14), IRON, shade(IRON, -0.35)), 4);
  brush.layer(1, () => {
    brush.g.clip();
    brush.fill(brush.radial(grid.point([BREADTH / 2, LENGTH]), grid.unit * 7, '#ff6a0070', '#ff6a0000'));
    for (let i = 0; i < 70; i++) {
      const dent = { x: anvil.x + noise(i, 4) * anvil.w, y: anvil.y + noise(i, 5) * anvil.h };
      brush.oval(dent, 2 + noise(i, 6) * 5, 1.5, i).fill(i % 2 ? '#ffffff0d' : '#00000030');
    }
    const edge = 0.08;
    const steel = [
      [-edge, LENGTH + 1],
      [-edge, 0],
      [BREADTH / 2, -TIP],
      [BREADTH + edge, 0],
      [BREADTH + edge, LENGTH + 1],
    ] as const;
    brush
      .polygon(steel.map((spot) => grid.point(spot)))
      .raise(brush.gradient(anvil, '#5d6570', '#343a42'), 3)
      .stroke('#c5d2dc', 1.5);
  });
  brush.rect(inset(anvil, 0.75), 14).stroke(brush.gradient(anvil, '#ffffff50', '#00000080'), 1.5);
  brush
    .rect(plate, 10)
    .raise(brush.gradient(plate, shade(IRON, 0.08), IRON), 2)
    .stroke(fade(GILT, 0.8), 1.5);
  for (const area of [legend, ...slots]) brush.well(area, 10);
}
