/** Mako's things: the seven kinds of cell, the tools, and the sword's steel. */
import { type Cell, type Cells, pointsRight } from '../../../core/index.js';
import {
  around,
  between,
  type Box,
  box,
  type Brush,
  CLOSE,
  EDGE,
  inkOn,
  inset,
  metal,
  mix,
  noise,
  paintPin,
  type Point,
  type Projection,
  shade,
  type Theme,
} from '../../../kit/index.js';
import type { Letter, Tool } from '../rules/state.js';
import { BREADTH, HILT } from './layout.js';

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

/** The steel's own colors: cool, hot, scaled and red hot. */
const HEATS: Partial<Record<Letter, string>> = { C: '#a9b7c4', H: '#ff9226', S: '#6b3122', R: '#ec1c10' };

const TOOL_ICONS = {
  quench: 'M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12z',
  bellows: 'M3 8h11a3 3 0 1 0-3-3M3 12h16a3 3 0 1 1-3 3M3 16h7a2.5 2.5 0 1 1-2 4',
  tongs: 'M6 22l9-13a4 5 0 0 0-1-7M18 22L9 9a4 5 0 0 1 1-7',
};

/** Steel and fire keep their nature in every palette. A host that asks for flat color gets its own for them too. */
export function colorOf(theme: Theme, letter: Letter): string {
  const { texture, wood, orange, red, green, purple } = theme;
  const flat = { C: shade(wood, 0.45), H: orange, S: shade(orange, -0.6), R: red, J: EDGE, E: green, W: purple }[
    letter
  ];
  return (texture && HEATS[letter]) || flat;
}

function paintMark(brush: Brush, letter: Letter, at: Point, size: number): void {
  const ink = inkOn(colorOf(brush.theme, letter));
  brush.icon(MARKS[letter], around(at, size), ink, brush.theme.boldMarks ? 3.4 : 2.3);
}

export function paintCell(brush: Brush, grid: Projection, cell: Cell, letter: Letter): void {
  const area = grid.bounds([cell]);
  brush.sprite(`cell ${letter} ${pointsRight(cell)}`, area, () => {
    const { unit } = grid;
    const center = grid.center([cell]);
    const color = colorOf(brush.theme, letter);
    // Cool cells close up into one sheet of steel, and all others stand apart from it.
    const corners = grid.corners(cell).map((corner) => between(center, corner, letter === 'C' ? 1 : 0.92));
    const glow = { H: 0.85, R: 0.45, S: 0.16 }[letter as string];
    const heart = glow && mix(color, shade(brush.theme.highlight, letter === 'H' ? 0.6 : 0), glow);
    const paint = heart
      ? brush.radial(center, unit * 0.58, heart, color, shade(color, -0.25))
      : brush.gradient(area, shade(color, 0.2), shade(color, 0.05));
    brush
      .polygon(corners)
      .fill(paint)
      .stroke(paint, unit * 0.02);
    brush.layer(brush.theme.texture, () => {
      brush.g.clip();
      for (let i = 0; i < 20 * brush.theme.texture; i++) {
        const at = { x: area.x + noise(i, 1) * area.w, y: area.y + noise(i, 2) * area.h };
        if (letter === 'S' || letter === 'J') brush.oval(at, unit * 0.05, unit * 0.025, i).fill('#00000033');
        else if (!heart) brush.oval(at, 0.4, unit * 0.3, grid.sideways ? Math.PI / 2 : 0).fill('#ffffff16');
      }
    });
    brush.polygon(corners).stroke(brush.gradient(area, '#ffffff50', '#00000028'), 1);
    paintMark(brush, letter, center, unit * 0.32);
  });
}

/** A small disk in a cell's point, which shows what the cell would become and leaves its own mark in view. */
export function paintPip(brush: Brush, grid: Projection, cell: Cell, letter: Letter): void {
  const point = grid.corners(cell)[pointsRight(cell) ? 1 : 2];
  const at = between(grid.center([cell]), point, 0.5);
  const radius = grid.unit * 0.125;
  brush.sprite(`pip ${letter}`, around(at, radius * 2 + 6), () => {
    brush
      .oval(at, radius)
      .stroke(EDGE, 5)
      .fill(shade(colorOf(brush.theme, letter), letter === 'C' ? 0.35 : 0));
    brush.stroke('#ffffff', 1.5);
    paintMark(brush, letter, at, radius * 1.3);
  });
}

/** Where a tool's head is, in a place with room below for the handle. */
function headIn({ x, y, w, h }: Box): Box {
  const height = h * 0.58;
  return around({ x: x + w / 2, y: y + h * 0.08 + height / 2 }, Math.min(w - 6, height * 1.9), height);
}

/** A sledge's head of dark iron, which tapers to a bright cap at each end, with its handle through it. */
export function paintHead(brush: Brush, head: Box, handle: number): void {
  const { x, y, w, h } = head;
  const { wood } = brush.theme;
  const steel = colorOf(brush.theme, 'C');
  const grip = box(x + w / 2 - h * 0.14, y - h * 0.1, h * 0.28, h * 1.1 + handle);
  brush
    .rect(grip, h * 0.08)
    .raise(brush.gradient({ ...grip, h: 0 }, shade(wood, 0.55), shade(wood, 0.05)), 3)
    .stroke(shade(wood, -0.6));
  const half = [[0.05, 0.16], [0.2, 0], [0.8, 0], [0.95, 0.16]]; // prettier-ignore
  const corners = [...half, ...half.map(([u, v]) => [1 - u, 1 - v])].map(([u, v]) => ({ x: x + u * w, y: y + v * h }));
  const iron = brush.gradient(
    { ...head, w: 0 },
    ...[-0.15, -0.58, -0.66, -0.7, -0.85].map((amount) => shade(steel, amount)),
  );
  brush.polygon(corners).raise(iron, 4).stroke(EDGE);
  for (const left of [x, x + w * 0.92]) {
    const cap = box(left, y + h * 0.08, w * 0.08, h * 0.84);
    brush
      .rect(cap, w * 0.03)
      .fill(metal(brush, cap, steel))
      .stroke(EDGE);
  }
}

/** A tool on the rack: a hammer's head with its die in bright steel, or with a special tool's shape and sign. */
export function paintTool(brush: Brush, grid: Projection, place: Box, kind: Tool['kind'], cells: Cells): void {
  const head = headIn(place);
  brush.sprite('head', inset(place, -4), () => paintHead(brush, head, place.h - head.h - 4));
  brush.sprite(`die ${kind} ${cells}`, head, () => {
    const { theme } = brush;
    const steel = shade(colorOf(theme, 'C'), 0.3);
    const color = { hammer: steel, quench: shade(theme.blue, 0.45), bellows: colorOf(theme, 'H'), tongs: steel }[kind];
    const fitted = grid.fitted(cells, inset(head, head.w * 0.14, head.h * 0.06), head.h * 0.5);
    const bounds = fitted.bounds(cells);
    const center = fitted.center(cells);
    if (kind === 'tongs') return brush.icon(TOOL_ICONS.tongs, around(center, head.h * 0.6), steel);
    fitted
      .area(brush, cells)
      .raise(metal(brush, bounds, color), 2)
      .stroke(shade(color, -0.55));
    fitted.outline(brush, cells).stroke(shade(color, 0.7), 1.4);
    if (kind !== 'hammer') brush.icon(TOOL_ICONS[kind], around(center, Math.min(bounds.w, bounds.h) * 0.7), EDGE, 2.4);
  });
}

type Spot = [across: number, along: number];

const outline = (brush: Brush, grid: Projection, ...spots: Spot[]): Brush =>
  brush.polygon(spots.map((spot) => grid.point(spot)));

/** The blade that the cells lie on, up to `end`, with its two ground edges and its polished point. */
export function paintSteel(brush: Brush, grid: Projection, tip: number, end: number): void {
  const steel = colorOf(brush.theme, 'C');
  const middle = BREADTH / 2;
  const bevel = 0.11;
  for (const side of [-1, 1]) {
    const edge = middle + side * (middle + bevel);
    const shoulder: Spot = [middle + side * middle * 0.62, -tip * 0.5];
    const light = side < 0 ? 0.7 : 0;
    outline(brush, grid, [middle, end], [edge, end], [edge, 0.1], shoulder, [middle, -tip]).fill(shade(steel, light));
    outline(
      brush,
      grid,
      [middle, 1],
      [middle + side * middle, 1],
      [middle + side * middle, 0.1],
      [middle, -tip * 0.72],
    ).fill(shade(steel, light * 0.35 + 0.12));
  }
  outline(brush, grid, [0, 0.5], [BREADTH, 0.5], [BREADTH, end], [0, end]).fill(shade(steel, -0.7));
}

/** The ridge down the blade's middle, with the light on one face and the shade on the other. It lies on the cells. */
export function paintRidge(brush: Brush, grid: Projection, end: number): void {
  const middle = BREADTH / 2;
  outline(brush, grid, [0, 0], [middle, 0], [middle, end], [0, end]).fill('#ffffff14');
  outline(brush, grid, [BREADTH, 0], [middle, 0], [middle, end], [BREADTH, end]).fill('#0e0c1220');
  brush.line(grid.point([middle, 0]), grid.point([middle, end])).stroke('#ffffff90', 1.5);
  outline(brush, grid, [0, 1.9], [BREADTH, 0.9], [BREADTH, 1.3], [0, 2.3]).fill('#ffffff1c');
}

/** Half of the guard's outline, from its middle on the blade's side round to the grip. */
const GUARD: Spot[] = [[0, -0.08], [1.7, 0], [2.6, -0.35], [2.75, 0.1], [1.8, 0.5], [0.6, 0.55], [0, 0.75]]; // prettier-ignore

/** A guard, a grip and a pommel, from the blade's `end` on. */
export function paintHilt(brush: Brush, grid: Projection, end: number): void {
  const { highlight, wood, red } = brush.theme;
  const middle = BREADTH / 2;
  const at = (across: number, along: number): Point => grid.point([middle + across, end + along]);
  const across = { ...at(-0.5, 0), w: grid.sideways ? 0 : grid.unit, h: grid.sideways ? grid.unit : 0 };
  const leather = brush.gradient(across, shade(wood, 0.2), shade(wood, -0.55));
  brush.polygon([at(-0.5, 0), at(0.5, 0), at(0.45, HILT - 1), at(-0.45, HILT - 1)]).fill(leather);
  for (let along = 0.6; along < HILT - 1.4; along += 0.4) {
    brush.line(at(-0.47, along), at(0.47, along + 0.25)).stroke(shade(wood, -0.7), grid.unit * 0.05);
  }
  const wing = (side: number): Point[] => GUARD.map(([out, along]) => at(side * out, along));
  const brass = metal(brush, around(at(0, 0.3), grid.unit * 4), shade(highlight, -0.12));
  brush
    .polygon([...wing(-1), ...wing(1).reverse()])
    .fill(brass)
    .stroke(shade(highlight, -0.6), Math.max(1, grid.unit * 0.03));
  paintPin(brush, at(0, HILT - 0.9), grid.unit * 0.7, highlight);
  paintPin(brush, at(0, 0.3), Math.max(2, grid.unit * 0.2), red);
}
