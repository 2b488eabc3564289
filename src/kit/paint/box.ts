/** Rectangles in a layout's pixels: x to the right and y down, as on the canvas. */

/** A place on the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its top left corner, its width and its height. */
export interface Box extends Point {
  readonly w: number;
  readonly h: number;
}

/** Makes a `Box`. With no height, it is a square. */
export const box = (x: number, y: number, w: number, h: number = w): Box => ({ x, y, w, h });

/** The middle of a box. */
export const centerOf = ({ x, y, w, h }: Box): Point => ({ x: x + w / 2, y: y + h / 2 });

/** Smaller on every side; a negative amount makes it larger. */
export const inset = ({ x, y, w, h }: Box, dx: number, dy: number = dx): Box =>
  box(x + dx, y + dy, w - 2 * dx, h - 2 * dy);

/** A box of this size with its center at a point. */
export const around = ({ x, y }: Point, w: number, h: number = w): Box => box(x - w / 2, y - h / 2, w, h);

/** The smallest box that holds both. */
export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return box(x, y, Math.max(a.x + a.w, b.x + b.w) - x, Math.max(a.y + a.h, b.y + b.h) - y);
}

/** Whether a point lies in a box. */
export const contains = (area: Box, { x, y }: Point): boolean =>
  x >= area.x && x < area.x + area.w && y >= area.y && y < area.y + area.h;

/** The `index`th cell of an area that is cut into columns and rows, in reading order. */
export const gridCell = ({ x, y, w, h }: Box, columns: number, rows: number, index: number): Box =>
  box(x + ((index % columns) * w) / columns, y + (Math.floor(index / columns) * h) / rows, w / columns, h / rows);

/** The number that lies a share `t` of the way from one number to another. */
export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

/** The point that lies a share `t` of the way from one point to another. */
export const between = (from: Point, to: Point, t: number): Point => ({
  x: lerp(from.x, to.x, t),
  y: lerp(from.y, to.y, t),
});

/** Whether two boxes share any area. */
export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
