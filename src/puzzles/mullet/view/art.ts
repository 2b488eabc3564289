/** Mullet's things: stained wood and its grain, knots, cracks and brass templates. */
import { best, type Cells, type Edge, times } from '../../../core/index.js';
import {
  type Box,
  type Brush,
  centerOf,
  EDGE,
  fade,
  inkOn,
  metal,
  mix,
  noise,
  paintPin,
  type Point,
  type Projection,
  shade,
  type Theme,
} from '../../../kit/index.js';
import { GOLD, WIDTH } from '../rules/levels.js';

/** From maple to ebony. Each is a clear step darker than the last, so they can be told apart without color. */
const STAINS = ['#f5e2ba', '#e6b96f', '#cf8d45', '#a3572b', '#6e3622', '#38221d'];
/** The stains of a game with three, four, five or six varnishes, which lie as far apart as they can. */
const SPREADS = ['024', '0234', '01234', '012345'];
/** The grain repeats after this many rows. */
export const GRAIN_ROWS = 10;

/** The wood's color under a varnish. 0 is a knot's, and 7 gold. A host that asks for flat color gets shades of its own wood. */
export function stain({ texture, wood, highlight }: Theme, varnish: number, darkest: number): string {
  if (varnish === GOLD) return highlight;
  if (!varnish) return texture ? '#a59c8c' : wood;
  const step = Number(SPREADS[darkest - 3][varnish - 1] ?? varnish - 1);
  return texture ? STAINS[step] : shade(wood, 0.85 - step * 0.33);
}

/** The lines of the grain, with nothing behind them, over the plank's width. Their top joins their bottom. */
export function paintGrain(brush: Brush, area: Box): void {
  brush.sprite('grain', area, () => {
    const unit = area.w / WIDTH;
    for (let i = 0; i < 48; i++) {
      const across = (i + noise(i, 1) * 0.8) / 48;
      const points = times(41, (step) => {
        const angle = (step / 40) * 2 * Math.PI;
        const sway = Math.sin(angle + across * 5) * 0.34 + Math.sin(angle * 3 + across * 9) * 0.09;
        return { x: area.x + across * area.w + sway * unit, y: area.y + (step / 40) * area.h };
      });
      const color = i % 3 ? fade('#3a1a08', 0.07 + noise(i, 2) * 0.16) : fade('#ffffff', 0.05 + noise(i, 2) * 0.08);
      brush.line(...points).stroke(color, unit * (0.012 + noise(i, 3) * 0.03));
    }
  });
}

function paintKnot(brush: Brush, at: Point, unit: number): void {
  const { texture, wood } = brush.theme;
  const [heart, rim] = texture ? ['#2b1a0e', '#8b7a62'] : [shade(wood, -0.85), shade(wood, -0.2)];
  for (let ring = 4; ring > 0; ring--) {
    const radius = unit * 0.085 * ring;
    brush
      .oval(at, radius * 0.85, radius * 1.15, 0.3)
      .fill(mix(heart, rim, ring / 4.5))
      .stroke(fade(heart, 0.67), unit / 36);
  }
}

/** What tells a square apart without color: a knot, gold's star, or the varnish's numeral, cut into wood of this color. */
export function paintSign(brush: Brush, area: Box, varnish: number, ground: string, size: number = 0.3): void {
  brush.sprite(`sign ${varnish} ${ground} ${size}`, area, () => {
    const at = centerOf(area);
    const ink = inkOn(ground);
    const height = area.w * Math.max(size, brush.theme.boldMarks ? 0.52 : 0);
    if (!varnish) return paintKnot(brush, at, area.w);
    if (varnish === GOLD) return brush.mark('yellow', at, area.w * 0.3, ink);
    brush.text(String(varnish), { x: at.x, y: at.y + 1 }, height, ink);
  });
}

export function paintCrack(brush: Brush, grid: Projection, [x, y, side]: Edge): void {
  const bank = (way: number): Point[] =>
    [-0.04, 0.18, 0.36, 0.55, 0.78, 1.04].map((along, i) => {
      const gape = i % 5 ? way * 0.055 + (i % 2 ? 0.05 : -0.05) : 0;
      return grid.point(side === 'up' ? [x + along, y + 1 + gape] : [x + 1 + gape, y + along]);
    });
  brush
    .polygon([...bank(1), ...bank(-1).reverse()])
    .stroke('#ffffffc0', grid.unit * 0.06)
    .fill(EDGE);
}

/** A template of sheet brass, scored into squares. It hangs from a peg through its top square. */
export function paintTemplate(brush: Brush, grid: Projection, cells: Cells): void {
  const { texture, yellow, highlight } = brush.theme;
  const brass = shade(texture ? yellow : highlight, -0.08);
  grid.area(brush, cells).raise(metal(brush, grid.bounds(cells), brass), grid.unit / 5);
  brush.stroke(fade(shade(brass, -0.6), 0.35));
  grid.outline(brush, cells).stroke(shade(brass, -0.6), 2.6).stroke(shade(brass, 0.55), 1);
  const middle = grid.center(cells);
  const hole = best(
    cells.map((cell) => grid.center([cell])),
    ({ x, y }) => -y * 9 - Math.abs(x - middle.x),
  );
  if (!hole) return;
  brush.oval(hole, grid.unit * 0.24).fill(shade(brass, -0.75));
  paintPin(brush, { x: hole.x, y: hole.y - grid.unit * 0.05 }, grid.unit * 0.16, shade(brush.theme.wood, 0.4));
}
