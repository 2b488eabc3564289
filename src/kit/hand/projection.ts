/** Where a lattice's cells lie on the canvas, and their outlines. */
import type { Cell } from '../../core/grid.js';
import { type Cells, centerOf as middleOf, type Lattice, type Point as Spot } from '../../core/lattice.js';
import { type Box, box, centerOf, type Point } from '../paint/box.js';
import type { Brush } from '../paint/brush.js';

/** Turns the cells of a lattice into the layout's pixels, and back. */
export class Projection {
  readonly lattice: Lattice;
  readonly origin: Point;
  /** The length of a cell's side, in pixels. */
  readonly unit: number;
  /** A quarter turn clockwise: rows then run to the right, and columns down. */
  readonly sideways: boolean;

  constructor(lattice: Lattice, origin: Point, unit: number, sideways: boolean = false) {
    this.lattice = lattice;
    this.origin = origin;
    this.unit = unit;
    this.sideways = sideways;
  }

  point([u, v]: Spot): Point {
    const { origin, unit } = this;
    const [dx, dy] = this.sideways ? [v, u] : [u, -v];
    return { x: origin.x + dx * unit, y: origin.y + dy * unit };
  }

  spot({ x, y }: Point): Spot {
    const dx = (x - this.origin.x) / this.unit;
    const dy = (y - this.origin.y) / this.unit;
    return this.sideways ? [dy, dx] : [dx, -dy];
  }

  corners(cell: Cell): Point[] {
    return this.lattice.corners(cell).map((corner) => this.point(corner));
  }

  center(cells: Cells): Point {
    return this.point(middleOf(this.lattice, cells));
  }

  bounds(cells: Cells): Box {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (const cell of cells) {
      for (const { x, y } of this.corners(cell)) {
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
      }
    }
    return box(left, top, right - left, bottom - top);
  }

  /** A projection that puts a shape in the middle of an area, as large as fits, with sides of `largest` at most. */
  fitted(cells: Cells, area: Box, largest: number): Projection {
    const { x, y, w, h } = new Projection(this.lattice, { x: 0, y: 0 }, 1, this.sideways).bounds(cells);
    const unit = Math.min(area.w / w, area.h / h, largest);
    const middle = centerOf(area);
    const origin = { x: middle.x - (x + w / 2) * unit, y: middle.y - (y + h / 2) * unit };
    return new Projection(this.lattice, origin, unit, this.sideways);
  }

  /** Makes the brush's path the cells themselves, to fill or to clip by. */
  area(brush: Brush, cells: Cells): Brush {
    brush.line();
    for (const cell of cells) {
      this.corners(cell).forEach(({ x, y }, i) => (i ? brush.g.lineTo(x, y) : brush.g.moveTo(x, y)));
      brush.g.closePath();
    }
    return brush;
  }

  /** Makes the brush's path the sides that no two of the cells share, to stroke. */
  outline(brush: Brush, cells: Cells): Brush {
    const sides = new Map<string, [Spot, Spot]>();
    for (const corners of cells.map(this.lattice.corners)) {
      corners.forEach((from, i) => {
        const to = corners[(i + 1) % corners.length];
        if (!sides.delete(`${to} ${from}`)) sides.set(`${from} ${to}`, [from, to]);
      });
    }
    brush.line();
    for (const [from, to] of sides.values()) {
      const a = this.point(from);
      const b = this.point(to);
      brush.g.moveTo(a.x, a.y);
      brush.g.lineTo(b.x, b.y);
    }
    return brush;
  }
}
