/** Mullet's things: stained wood and its grain, knots, cracks, templates and the sawing bench. */
import { type Cells, type Edge, times } from '../../../core/index.js';
import {
  type Box,
  box,
  type Brush,
  centerOf,
  EDGE,
  fade,
  markOn,
  mix,
  noise,
  type Point,
  type Projection,
  shade,
  type Theme,
} from '../../../kit/index.js';
import { GOLD, WIDTH } from '../rules/levels.js';
import type { Layout } from './layout.js';

/** From maple to ebony. Each is a clear step darker than the last, so they can be told apart without color. */
const STAINS = ['#f7e9cb', '#e8bf78', '#d08c45', '#a8552d', '#6e3523', '#35221f'];
/** The stains of a game with three, four, five or six varnishes, which lie as far apart as they can. */
const SPREADS = ['024', '0234', '01234', '012345'];
/** The grain repeats after this many rows. */
export const GRAIN_ROWS = 10;

/** The wood's color under a varnish. 0 is a knot's, and 7 gold. A host that asks for flat color gets shades of its own wood. */
export function stain({ texture, wood, highlight }: Theme, varnish: number, darkest: number): string {
  if (varnish === GOLD) return highlight;
  if (!varnish) return texture ? '#a59c8c' : '#9c9c9c';
  const step = Number(SPREADS[darkest - 3][varnish - 1] ?? varnish - 1);
  return texture ? STAINS[step] : shade(wood, 0.85 - step * 0.33);
}

/** The lines of the grain, with nothing behind them, over the plank's width. Their top joins their bottom. */
export function paintGrain(brush: Brush, area: Box): void {
  brush.sprite('grain', area, () => {
    const unit = area.w / WIDTH;
    for (let i = 0; i < 64; i++) {
      const across = (i + noise(i, 1) * 0.8) / 64;
      const points = times(41, (step) => {
        const angle = (step / 40) * 2 * Math.PI;
        const sway = Math.sin(angle + across * 5) * 0.16 + Math.sin(angle * 3 + across * 11) * 0.05;
        return { x: area.x + across * area.w + sway * unit, y: area.y + (step / 40) * area.h };
      });
      const color = i % 3 ? fade('#3a1a08', 0.06 + noise(i, 2) * 0.14) : fade('#ffffff', 0.05 + noise(i, 2) * 0.08);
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
export function paintSign(brush: Brush, area: Box, varnish: number, ground: string, size: number = 0.34): void {
  brush.sprite(`sign ${varnish} ${ground} ${size}`, area, () => {
    const [at, ink] = [centerOf(area), markOn(ground)];
    const height = area.w * Math.max(size, brush.theme.boldMarks ? 0.52 : 0);
    if (!varnish) return paintKnot(brush, at, area.w);
    if (varnish === GOLD) return brush.mark('yellow', at, area.w * 0.3, ink);
    // The lower lip of a groove catches the light.
    brush.text(String(varnish), { x: at.x + 0.6, y: at.y + 1.8 }, height, shade(ground, 0.3));
    brush.text(String(varnish), { x: at.x, y: at.y + 1 }, height, ink);
  });
}

export function paintCrack(brush: Brush, grid: Projection, [x, y, side]: Edge): void {
  const points = [0, 0.2, 0.35, 0.55, 0.75, 1].map((along, i) => {
    const across = 1 + (i % 5 ? (i % 2 ? 0.07 : -0.07) : 0);
    return grid.point(side === 'up' ? [x + along, y + across] : [x + across, y + along]);
  });
  brush
    .line(...points)
    .stroke('#ffffff', grid.unit * 0.16)
    .stroke(EDGE, grid.unit * 0.1);
}

/** A shape cut from thin stock: a template in the tray, or a varnished piece. */
export function paintShape(brush: Brush, grid: Projection, cells: Cells, color: string): void {
  const bounds = grid.bounds(cells);
  grid.area(brush, cells).raise(brush.gradient(bounds, shade(color, 0.18), shade(color, -0.08)), grid.unit / 9);
  if (grid.unit > 9) brush.stroke('#00000030');
  grid.outline(brush, cells).stroke(fade(brush.theme.ink, 0.7), Math.min(1.5, grid.unit / 6));
}

/** The workshop's wall, of painted boards. */
export function paintWall(brush: Brush, area: Box): void {
  const { board, texture } = brush.theme;
  brush.rect(area).fill(board);
  brush.layer(texture, () => {
    for (let x = 0; x < area.w; x += 46) {
      brush.rect(box(area.x + x, area.y, 45, area.h)).fill(fade('#ffffff', noise(x) * 0.07));
      brush.rect(box(area.x + x + 45, area.y, 1.5, area.h)).fill('#0000001f');
    }
  });
}

/** All that stands still: the wall, the bench with its sawdust, the cards, and the samples of varnish. */
export function paintWorkshop(brush: Brush, layout: Layout): void {
  const { size, bench, field, slots, ladder, rungs, shelf, darkest } = layout;
  const { accent, board, dark, radius, texture, wood, ink } = brush.theme;
  const felt = dark ? shade(mix(board, accent, 0.22), -0.1) : shade(accent, -0.35);
  paintWall(brush, size);
  brush.rect(bench, radius).raise(felt, 3);
  brush.layer(texture, () => {
    for (let i = 0; i < 140; i++) {
      const speck = { x: field.x + noise(i, 1) * field.w, y: field.y + noise(i, 2) ** 0.4 * field.h };
      brush.oval(speck, 1.8, 0.6, noise(i, 3) * 3).fill(fade(shade(wood, 0.5), 0.35));
    }
  });
  for (const area of [...slots, ladder]) brush.card(area);
  // Dark pieces need a lighter ground in the dark theme.
  brush.well(shelf, radius, shade(board, dark ? 0.16 : -0.06));
  for (const { varnish, swatch, sign } of rungs) {
    const color = stain(brush.theme, varnish, darkest);
    brush
      .rect(swatch, radius / 2)
      .fill(color)
      .stroke(fade(ink, 0.4));
    paintSign(brush, sign, varnish, color, 0.62);
  }
}
