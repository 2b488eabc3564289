/** Mako's things: the seven kinds of cell, the tools, and the forge. */
import { type Cell, type Cells, pointsRight } from '../../../core/index.js';
import {
  around,
  between,
  type Box,
  box,
  type Brush,
  CLOSE,
  EDGE,
  fade,
  inset,
  markOn,
  mix,
  noise,
  type Point,
  type Projection,
  shade,
  type Theme,
} from '../../../kit/index.js';
import type { Letter, Tool } from '../rules/state.js';
import { BREADTH, type Layout, LENGTH } from './layout.js';

export const IRON = '#22252b';

/** Each kind's own mark. Cool steel is bare. */
const MARKS: Record<Letter, string> = {
  C: '',
  H: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6 1 1 1 2 2 2 1-2 1-5 1-8z',
  S: 'M3 14l8-9M7 19L19 6M15 19l6-7',
  R: 'M12 2v20M3.5 7l17 10M3.5 17l17-10',
  J: CLOSE,
  E: 'M12 5a7 7 0 1 0 .1 0',
  W: 'M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 10 3-10',
};
const MARK_INKS: Partial<Record<Letter, string>> = { H: '#8a2f00', S: '#ffab6b', R: '#fff6e0', J: '#c9ccd2' };

const TOOL_ICONS = {
  quench: 'M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12z',
  bellows: 'M3 8h11a3 3 0 1 0-3-3M3 12h16a3 3 0 1 1-3 3M3 16h7a2.5 2.5 0 1 1-2 4',
  tongs: 'M6 22l9-13a4 5 0 0 0-1-7M18 22L9 9a4 5 0 0 1 1-7',
};

/** Steel and fire keep their nature in every palette, and take only a tinge of it. */
export const colorOf = (theme: Theme, letter: Letter): string =>
  ({
    C: mix('#8c99a6', theme.blue, 0.1),
    H: mix('#ff9226', theme.orange, 0.2),
    S: mix('#6e3424', theme.red, 0.1),
    R: mix('#ec1c10', theme.red, 0.25),
    J: '#0f0e10',
    E: theme.green,
    W: theme.purple,
  })[letter];

function paintMark(brush: Brush, letter: Letter, at: Point, size: number): void {
  const ink = MARK_INKS[letter] ?? markOn(colorOf(brush.theme, letter));
  brush.icon(MARKS[letter], around(at, size), ink, brush.theme.boldMarks ? 3.4 : 2.3);
}

export function paintCell(brush: Brush, grid: Projection, cell: Cell, letter: Letter): void {
  const area = grid.bounds([cell]);
  brush.sprite(`cell ${letter} ${pointsRight(cell)}`, area, () => {
    const { unit } = grid;
    const center = grid.center([cell]);
    const color = colorOf(brush.theme, letter);
    // Cool cells close up into one sheet of steel, and all others stand apart from it.
    const corners = grid.corners(cell).map((corner) => between(center, corner, letter === 'C' ? 0.97 : 0.9));
    const heart = { H: '#ffe9a0', R: '#ff7a4a', S: shade(mix(color, '#e0561c', 0.4), -0.05) }[letter as string];
    const paint = heart
      ? brush.radial(center, unit * 0.55, heart, color, shade(color, -0.22))
      : brush.gradient(area, shade(color, letter === 'J' ? 0.12 : 0.24), color, shade(color, -0.08));
    brush.polygon(corners).fill(paint);
    if (letter !== 'C') brush.stroke(paint, unit * 0.03);
    brush.layer(brush.theme.texture, () => {
      brush.g.clip();
      for (let i = 0; i < 28; i++) {
        const at = { x: area.x + noise(i, 1) * area.w, y: area.y + noise(i, 2) * area.h };
        if (letter === 'S' || letter === 'J') brush.oval(at, unit * 0.05, unit * 0.025, i).fill('#00000033');
        else if (!heart) brush.oval(at, 0.4, unit * 0.3, grid.sideways ? Math.PI / 2 : 0).fill('#ffffff16');
      }
    });
    brush.polygon(corners).stroke(brush.gradient(area, '#ffffff50', '#00000030'), 1);
    paintMark(brush, letter, center, unit * 0.32);
  });
}

/** A small disk in a cell's point, which shows what the cell would become and leaves its own mark in view. */
export function paintPip(brush: Brush, grid: Projection, cell: Cell, letter: Letter): void {
  const point = grid.corners(cell)[pointsRight(cell) ? 1 : 2];
  const [at, radius] = [between(grid.center([cell]), point, 0.5), grid.unit * 0.125];
  brush.sprite(`pip ${letter}`, around(at, radius * 2 + 6), () => {
    brush
      .oval(at, radius)
      .stroke(EDGE, 5)
      .fill(shade(colorOf(brush.theme, letter), letter === 'C' ? 0.35 : 0));
    brush.stroke('#ffffff', 1.5);
    paintMark(brush, letter, at, radius * 1.3);
  });
}

/** A tool in its slot: the face of a hammer, or a special tool's shape with its sign. */
export function paintTool(brush: Brush, grid: Projection, place: Box, kind: Tool['kind'], cells: Cells): void {
  brush.sprite(`tool ${kind} ${cells}`, place, () => {
    const { theme } = brush;
    const size = Math.min(place.w, place.h);
    // A special tool leaves room for its name.
    const room = kind === 'hammer' ? place : box(place.x, place.y + 14, place.w, place.h - 14);
    const fitted = grid.fitted(cells, inset(room, size * 0.12), size * 0.34);
    const steel = theme.dark ? '#aab4bf' : '#66717e';
    const color = { hammer: steel, quench: shade(theme.blue, 0.45), bellows: colorOf(theme, 'H'), tongs: steel }[kind];
    const [bounds, center] = [fitted.bounds(cells), fitted.center(cells)];
    if (kind === 'tongs') return brush.icon(TOOL_ICONS.tongs, around(center, size * 0.6), theme.ink);
    if (kind === 'hammer') {
      const grip = { x: center.x + size * 0.44, y: place.y + place.h - size * 0.12 };
      brush
        .line(fitted.center([cells[cells.length >> 1]]), grip)
        .stroke(shade(theme.wood, -0.4), size * 0.1)
        .stroke(theme.wood, size * 0.07);
    }
    fitted
      .area(brush, cells)
      .raise(brush.gradient(bounds, shade(color, 0.35), color, shade(color, -0.2)), 2)
      .stroke(theme.dark ? '#00000060' : '#ffffff80');
    fitted.outline(brush, cells).stroke(shade(color, -0.65), 2);
    if (kind !== 'hammer') brush.icon(TOOL_ICONS[kind], around(center, Math.min(bounds.w, bounds.h) * 0.7), EDGE, 2.4);
  });
}

/** The bare blade that the cells lie on, with its point. */
export function paintSteel(brush: Brush, grid: Projection, tip: number): void {
  const edge = 0.05;
  const outline = (...spots: [number, number][]): Brush => brush.polygon(spots.map((spot) => grid.point(spot)));
  const [left, right, middle] = [-edge, BREADTH + edge, BREADTH / 2];
  const steel = colorOf(brush.theme, 'C');
  outline([left, LENGTH + 4], [left, 0], [middle, -tip], [right, 0], [right, LENGTH + 4])
    .fill(shade(steel, -0.5))
    .stroke(shade(steel, 0.4), 1.5);
  // The two bevels of the point reach up between the cells of the lowest row.
  outline([left, 0], [middle, -tip], [middle, 0], [BREADTH / 4, 0.5]).fill(shade(steel, 0.35));
  outline([right, 0], [middle, -tip], [middle, 0], [BREADTH * 0.75, 0.5]).fill(shade(steel, -0.15));
}

/** A wall of bricks, lit from the hearth below. */
export function paintWall(brush: Brush, area: Box): void {
  const { board, ink, accent, texture } = brush.theme;
  brush.rect(area).fill(board);
  brush.layer(texture, () => {
    for (let row = 0; row * 26 < area.h; row++) {
      for (let x = row % 2 ? -30 : 0; x < area.w; x += 60) {
        brush.rect(box(area.x + x + 1, area.y + row * 26 + 1, 58, 24), 3).fill(fade(ink, 0.02 + noise(x, row) * 0.05));
      }
    }
    const hearth = { x: area.x + area.w / 2, y: area.y + area.h };
    brush.rect(area).fill(brush.radial(hearth, Math.max(area.w, area.h) * 0.6, fade(accent, 0.22), fade(accent, 0)));
  });
}

/** All that stands still: the wall, the anvil, the cards and the rack. */
export function paintForge(brush: Brush, { size, anvil, stripPanel, tally, legend, slots }: Layout): void {
  paintWall(brush, size);
  for (const area of stripPanel ? [anvil, stripPanel] : [anvil]) {
    brush.rect(area, brush.theme.radius).raise(brush.gradient(area, shade(IRON, 0.1), shade(IRON, -0.3)), 3);
    brush.stroke(brush.gradient(area, '#ffffff40', '#ffffff14'));
  }
  for (const area of [tally, legend, ...slots]) brush.card(area);
}
