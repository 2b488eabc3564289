/** Mullet's things: varnished squares, knots, cracks, templates and the sawing bench. */
import type { Edge } from '../../core/grid.js';
import type { Cells } from '../../core/lattice.js';
import { GOLD } from '../../core/mullet/levels.js';
import { KNOT } from '../../core/mullet/plank.js';
import { type Box, box, centerOf, inset } from '../../kit/paint/box.js';
import { type Brush, noise } from '../../kit/paint/brush.js';
import { fade, mix, shade } from '../../kit/paint/color.js';
import type { Projection } from '../../kit/hand/projection.js';
import { type Layout, PEEK } from './layout.js';

/** The drops lie like a die's pips, so that their number is the varnish. Each is a place in a 3 by 3 grid. */
const DROPS = ['4', '26', '246', '0268', '02468', '023568'];
const DROP_HUES = ['yellow', 'orange', 'red', 'green', 'blue', 'purple'] as const;

/** The wood's color under a varnish. 0 is a knot's, and 7 gold. */
export function stain(varnish: number, darkest: number): string {
  if (varnish === GOLD) return '#ffc933';
  const depth = Math.min(1, (varnish - 1) / (darkest - 1));
  if (!varnish) return '#a39682';
  return depth < 0.5 ? mix('#f8e3b4', '#c47f3e', depth * 2) : mix('#c47f3e', '#4d2412', depth * 2 - 1);
}

function paintKnot(brush: Brush, area: Box): void {
  for (let ring = 4; ring > 0; ring--) {
    const r = area.w * 0.085 * ring;
    brush
      .oval(centerOf(area), r * 0.85, r * 1.15, 0.3)
      .fill(mix('#2b1a0e', '#8b7355', ring / 4.5))
      .stroke('#2b1a0eaa', area.w / 36);
  }
}

/** `letter` is the plank's, or 7 for gold. `look` picks one of a few grains. */
export function paintSquare(brush: Brush, area: Box, letter: string, darkest: number, look: number = 0): void {
  brush.sprite(`square ${letter} ${darkest} ${look}`, area, () => {
    const { x, y, w } = area;
    const varnish = Number(letter) || 0;
    const color = stain(varnish, darkest);
    brush.rect(inset(area, -1)).fill(brush.gradient(area, shade(color, 0.1), color, shade(color, -0.08)));
    for (let i = 0; i < 7; i++) {
      const across = (i + noise(i, look)) / 7;
      const points = [0, 1, 2, 3, 4].map((j) => ({
        x: x + w * (across + Math.sin(j * 1.3 + look + i * 0.4) * 0.025),
        y: y + (w * j) / 4,
      }));
      brush.line(...points).stroke(fade(shade(color, -0.55), 0.1 + noise(look, i) * 0.16), w / 45);
    }
    brush.rect(inset(area, 0.5)).stroke(brush.gradient(area, '#ffffff40', '#00000059'));
    if (letter === KNOT) return paintKnot(brush, area);
    if (varnish === GOLD) return brush.mark('yellow', centerOf(area), w * 0.3, '#fffbe8');
    const dye = brush.theme[DROP_HUES[varnish - 1]];
    for (const place of DROPS[varnish - 1]) {
      const at = {
        x: x + w * (0.26 + (Number(place) % 3) * 0.24),
        y: y + w * (0.26 + Math.floor(Number(place) / 3) * 0.24),
      };
      const r = w * (0.16 - varnish * 0.011);
      const light = { x: at.x - r * 0.35, y: at.y - r * 0.4 };
      brush.oval(at, r).raise(brush.radial(light, r * 1.6, shade(dye, 0.45), dye, shade(dye, -0.3)), w / 50);
      brush.stroke(varnish * 2 > darkest + 1 ? '#ffffff73' : '#3a1d0873', w / 50);
      brush.oval(light, r * 0.3, r * 0.2, -0.7).fill('#ffffffe0');
    }
  });
}

export function paintCrack(brush: Brush, grid: Projection, [x, y, side]: Edge): void {
  const points = [0, 0.2, 0.35, 0.55, 0.75, 1].map((along, i) => {
    const across = 1 + (i % 5 ? (i % 2 ? 0.07 : -0.07) : 0);
    return grid.point(side === 'up' ? [x + along, y + across] : [x + across, y + along]);
  });
  brush
    .line(...points)
    .stroke('#fff1d6', grid.unit * 0.17)
    .stroke('#120802', grid.unit * 0.1);
}

/** A shape cut from thin stock: a template in the tray, or a finished piece. */
export function paintShape(brush: Brush, grid: Projection, cells: Cells, color: string): void {
  const bounds = grid.bounds(cells);
  grid.area(brush, cells).raise(brush.gradient(bounds, shade(color, 0.18), shade(color, -0.08)), grid.unit / 9);
  if (grid.unit > 7) brush.stroke('#00000030');
  grid.outline(brush, cells).stroke(shade(color, -0.6), Math.min(1.5, grid.unit / 5));
}

/** All that stands still: the bed under the plank, its rails, and the hollows for the shapes and the pieces. */
export function paintBench(brush: Brush, { field, grid, slots, ladder, shelf, map }: Layout): void {
  const { wood } = brush.theme;
  const rail = Math.max(6, grid.unit * 0.2);
  const top = field.y - grid.unit * PEEK;
  const bed = box(field.x, top, field.w, field.y + field.h - top);
  brush.rect(inset(bed, -1)).fill(brush.gradient(bed, '#2c3a3c', '#465655'));
  for (let i = 0; i < 160; i++) {
    const speck = { x: bed.x + noise(i, 1) * bed.w, y: bed.y + noise(i, 2) ** 0.5 * bed.h };
    brush.oval(speck, 1.6, 0.6, noise(i, 3) * 3).fill('#e8c48a45');
  }
  for (const x of [field.x - rail, field.x + field.w])
    brush.wood(box(x, top - 3, rail, bed.h + 6), 3, shade(wood, -0.25));
  brush.wood(box(field.x - rail, field.y + field.h, field.w + 2 * rail, rail), 3, shade(wood, -0.25));
  for (const area of [...slots, ladder]) brush.well(area, 10);
  // Dark pieces need a lighter ground in the dark theme.
  brush.well(shelf, 10, brush.theme.dark ? shade(brush.theme.board, 0.2) : undefined);
  brush.well(
    inset(
      map.bounds([
        [0, 0],
        [5, 34],
      ]),
      -2,
    ),
    4,
  );
}
