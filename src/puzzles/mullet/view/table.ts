/** The table that is being made. Its top is inlaid with the pieces, in the order in which they were cut. */
import { type Cells, shifted, squares } from '../../../core/index.js';
import { around, type Box, box, Brush, centerOf, inset, type Point, Projection, shade } from '../../../kit/index.js';
import { WIDTH } from '../rules/levels.js';
import type { Piece } from '../rules/state.js';
import { stain } from './art.js';
import type { Layout } from './layout.js';

/** The table's top, with the inlay's area in it. */
interface Top {
  readonly top: Box;
  readonly inlay: Box;
  readonly grid: Projection;
  /** The inlay is mirrored as a veneer is: across the table if there is room, and end to end after a short plank. */
  readonly mirrors: readonly (readonly [x: number, y: number])[];
}

function topOf({ table, length }: Layout): Top {
  const room = inset({ ...table, h: table.h * 0.86 }, 6, 5);
  const ends = length > 12 ? [1] : [1, -1];
  const along = length * ends.length;
  const sides = room.h / room.w > (1.6 * WIDTH) / along ? [1, -1] : [1];
  const across = WIDTH * sides.length;
  const unit = Math.max(0.5, Math.min(room.w / along, room.h / across));
  const inlay = around(centerOf(room), along * unit, across * unit);
  return {
    top: inset(inlay, -5),
    inlay,
    grid: new Projection(squares, inlay, unit, true),
    mirrors: ends.flatMap((x) => sides.map((y) => [x, y] as const)),
  };
}

/** Each piece as near the table's end as the earlier ones let it lie. The state does not say where it was cut. */
function laidOut(pieces: readonly Piece[]): Cells[] {
  const taken = new Set<string>();
  let rows = 0;
  return pieces.map(({ cells }) => {
    while (shifted(cells, 0, rows).some((cell) => taken.has(String(cell)))) rows++;
    const laid = shifted(cells, 0, rows);
    for (const cell of laid) taken.add(String(cell));
    return laid;
  });
}

/** Where the last of the pieces goes, and the side of a square there. */
export function landing(layout: Layout, pieces: readonly Piece[]): { at: Point; unit: number } {
  const { grid } = topOf(layout);
  return { at: grid.center(laidOut(pieces)[pieces.length - 1]), unit: grid.unit };
}

export function paintTable(brush: Brush, layout: Layout): void {
  const { top, inlay, grid } = topOf(layout);
  const { wood } = brush.theme;
  const foot = top.y + top.h;
  const drop = Math.min(layout.table.y + layout.table.h - foot, top.h * 0.6);
  for (const share of [0.07, 0.93]) {
    const leg = box(top.x + top.w * share - 5, foot - 4, 10, drop + 4);
    brush.rect(leg, [0, 0, 4, 4]).raise(brush.gradient({ ...leg, h: 0 }, wood, shade(wood, -0.5)), 2);
  }
  brush.rect({ ...top, h: top.h + 5 }, 5).raise(shade(wood, -0.4), 3);
  brush.rect(top, 5).fill(brush.gradient(top, shade(wood, 0.3), wood));
  brush.wood(inlay, 1, shade(wood, -0.25));
  // The bare top is marked out in pencil.
  for (let x = grid.unit; x < inlay.w - 1; x += grid.unit)
    brush.rect({ ...inlay, x: inlay.x + x, w: 0.6 }).fill('#00000028');
  for (let y = grid.unit; y < inlay.h - 1; y += grid.unit)
    brush.rect({ ...inlay, y: inlay.y + y, h: 0.6 }).fill('#00000028');
}

export function paintInlay(brush: Brush, layout: Layout, pieces: readonly Piece[]): void {
  const { inlay, grid, mirrors } = topOf(layout);
  const middle = centerOf(inlay);
  const paintPieces = (): void =>
    laidOut(pieces).forEach((cells, i) => {
      grid.area(brush, cells).fill(stain(brush.theme, pieces[i].varnish, layout.darkest));
      grid.outline(brush, cells).stroke(stain(brush.theme, 1, layout.darkest), 1);
    });
  const paint = (): void => {
    for (const [x, y] of mirrors) {
      brush.layer(1, () => {
        brush.g.transform(x, 0, 0, y, middle.x * (1 - x), middle.y * (1 - y));
        paintPieces();
      });
    }
  };
  if (pieces.length) brush.sprite('inlay', inlay, paint, JSON.stringify(pieces));
}
