/** Marlin's cloth: woven squares that are sewn into groups, and their chalk outlines. */
import {
  type Box,
  box,
  type Brush,
  centerOf,
  fade,
  type Hue,
  inset,
  markOn,
  type Point,
  shade,
} from '../../../kit/index.js';
import { codeOf, colorsIn, joins } from '../rules/cloth.js';
import type { Cloth, Square } from '../rules/state.js';

export const CHALK = '#ffffff';
export const SPECTRUM: readonly Hue[] = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'];

/** Whether the square that many steps right and down is of the same group. */
type Sewn = (dx: number, dy: number) => boolean;

const STEPS = [-1, 0, 1];
/** Clockwise from the top left. */
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]]; // prettier-ignore

/**
 * Traces a group's edge as it passes through one square, `margin` inside it. Where the group goes on, the path runs
 * well out of the square, and the sprite cuts it off. So one sprite serves any group with the same eight neighbors.
 */
function trace(brush: Brush, area: Box, sewn: Sewn, margin: number): Brush {
  const { g } = brush;
  const center = centerOf(area);
  const near = area.w * (0.5 - margin);
  const far = area.w;
  const points = CORNERS.flatMap(([dx, dy]): Point[] => {
    const at = (across: number, down: number): Point => ({ x: center.x + dx * across, y: center.y + dy * down });
    const beside = sewn(dx, 0);
    const over = sewn(0, dy);
    if (!beside || !over || sewn(dx, dy)) return [at(beside ? far : near, over ? far : near)];
    const notch = [at(far, near), at(near, near), at(near, far)];
    return dx === dy ? notch : notch.reverse();
  });
  const last = points[points.length - 1];
  g.beginPath();
  g.moveTo((last.x + points[0].x) / 2, (last.y + points[0].y) / 2);
  points.forEach(({ x, y }, i) => {
    const after = points[(i + 1) % points.length];
    g.arcTo(x, y, after.x, after.y, area.w * 0.13);
  });
  g.closePath();
  return brush;
}

/** Dashes that line up from square to square, which a dashed stroke would not. */
function stitch(brush: Brush, area: Box, sewn: Sewn, color: string, width: number): void {
  const step = area.w / 4;
  brush.layer(1, () => {
    brush.g.beginPath();
    for (let i = 0; i < 16; i++) {
      brush.g.rect(area.x + ((i % 4) + 0.17) * step, area.y + ((i >> 2) + 0.17) * step, step * 0.66, step * 0.66);
    }
    brush.g.clip();
    trace(brush, area, sewn, 0.15).stroke(color, width);
  });
}

function paintMarks(brush: Brush, area: Box, hues: readonly Hue[], colorOf: (hue: Hue) => string): void {
  const { x, y } = centerOf(area);
  const alone = brush.theme.boldMarks ? 0.21 : 0.14;
  const apart = hues.length > 1 ? 0.14 : 0;
  const radius = apart ? 0.115 : alone;
  hues.forEach((hue, i) => {
    const shift = area.w * apart * (2 * i - 1);
    brush.mark(hue, { x: x + shift, y: y + shift }, area.w * radius, colorOf(hue));
  });
}

function paintCloth(brush: Brush, area: Box, cloth: Cloth, sewn: Sewn): void {
  const { theme, g } = brush;
  const { x, y, w } = area;
  const hues = colorsIn(cloth);
  const base = theme[hues[0] ?? 'yellow'];
  trace(brush, area, sewn, 0.025).fill(
    hues.length ? base : brush.gradient(inset(area, w * 0.12), ...SPECTRUM.map((hue) => theme[hue])),
  );
  g.clip();
  if (hues[1]) brush.polygon([{ x: x + w + 1, y: y - 1 }, { x: x + w + 1, y: y + w + 1 }, { x: x - 1, y: y + w + 1 }]).fill(theme[hues[1]]); // prettier-ignore
  // The weave: threads that go over and under by turns.
  const thread = w / 10;
  for (let i = 0; i < 100; i++) {
    const column = i % 10;
    const row = Math.floor(i / 10);
    const over = (column + row) % 2;
    const place = box(x + column * thread, y + row * thread, thread);
    brush.rect(inset(place, over ? 0 : thread * 0.24, over ? thread * 0.24 : 0)).fill(over ? '#ffffff1f' : '#0000001a');
  }
  for (const [shift, color] of [
    [1, '#ffffff55'],
    [-1, '#00000050'],
  ] as const) {
    const offset = shift * w * 0.04;
    trace(brush, box(x + offset, y + offset, w), sewn, 0).stroke(color, w * 0.08);
  }
  trace(brush, area, sewn, 0.025).stroke(fade(shade(base, -0.7), 0.55), 1);
  stitch(brush, area, sewn, fade(hues.length === 1 ? markOn(base) : CHALK, 0.8), Math.max(1, w * 0.04));
  paintMarks(brush, area, hues, (hue) => fade(markOn(theme[hue]), theme.boldMarks ? 1 : 0.66));
  if (hues.length) return;
  for (const radius of [0.26, 0.13]) {
    g.beginPath();
    g.arc(x + w / 2, y + w * 0.63, w * radius, Math.PI, 0);
    brush.stroke('#16151caa', w * 0.12).stroke(CHALK, w * 0.07);
  }
}

function paintGhost(brush: Brush, area: Box, cloth: Cloth, sewn: Sewn, edge?: string): void {
  const { theme } = brush;
  const hues = colorsIn(cloth);
  const base = theme[hues[0] ?? 'yellow'];
  // A hint is only an outline, so that it hides nothing that its words may name.
  trace(brush, area, sewn, 0.06)
    .fill(fade(base, edge ? 0 : 0.42))
    .stroke(edge ?? shade(base, 0.5), Math.max(1.2, area.w * (edge ? 0.09 : 0.05)));
  if (!edge) paintMarks(brush, area, hues, (hue) => fade(shade(theme[hue], 0.6), 0.75));
}

/** `cloth` is the real thing, `ghost` is where it would go, and `hint` is where it should. */
export type Look = 'cloth' | 'ghost' | 'hint';

/** Draws squares, sewn together where they are of one group. */
export function drawSquares(
  brush: Brush,
  squares: readonly Square[],
  boxOf: (square: Square) => Box,
  look: Look = 'cloth',
): void {
  const key = (x: number, y: number): number => y * 32 + x;
  const codes = new Map(squares.map(({ x, y, color }) => [key(x, y), codeOf(color)]));
  for (const square of squares) {
    const { x, y, color } = square;
    const sewn: Sewn = (dx, dy) => joins(codeOf(color), codes.get(key(x + dx, y - dy)) ?? 0);
    let shape = '';
    for (const dx of STEPS) for (const dy of STEPS) shape += +(sewn(dx, dy) && sewn(dx, 0) && sewn(0, dy));
    const area = boxOf(square);
    brush.sprite(`${look} ${color} ${shape}`, area, () =>
      look === 'cloth'
        ? paintCloth(brush, area, color, sewn)
        : paintGhost(brush, area, color, sewn, look === 'hint' ? brush.theme.highlight : undefined),
    );
  }
}
