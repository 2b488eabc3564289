/** Painting on the board, in CSS pixels. It holds the strokes that give the five puzzles one look. */
import { clamp } from '../../core/lists.js';
import { type Box, box, centerOf, inset, type Point } from './box.js';
import { fade, shade } from './color.js';
import { type Hue, HUES, type Theme } from './theme.js';
import { EDGE } from './inks.js';
import { inUnits, type Paint } from './units.js';

/** A steady pseudo-random number from 0 to 1, for grain and specks that must not shimmer between frames. */
export const noise = (a: number, b: number = 0): number => Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5453) % 1;

/** Each hue's own mark, so that color never carries meaning alone: its corners, the depth of its notches, its turn, its size. */
const MARKS = [
  [24, 1, 0, 0.72],
  [3, 1, 0, 0.92],
  [4, 1, 0.125, 0.92],
  [8, 0.42, 0, 1.1],
  [10, 0.48, 0, 1.1],
  [2, 1, 0.25, 0.92],
];

const MOST_SPRITES = 400;

/** Paints on the board, in CSS pixels. A shape method begins a path, and `fill`, `stroke` or `raise` then paints it. */
export class Brush {
  /** The canvas being painted: the board's, or a sprite's while that is made. */
  g: CanvasRenderingContext2D;
  readonly theme: Theme;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly #sprites = new Map<string, { canvas: HTMLCanvasElement; version: unknown }>();

  constructor(g: CanvasRenderingContext2D, theme: Theme, ratio: number) {
    this.g = g;
    this.theme = theme;
    this.ratio = ratio;
  }

  /**
   * Paints art once, and stamps it from then on. `paint` draws in `area`'s own coordinates, and is cut off at its edge.
   * `key` and the size must say all that the art depends on; the theme and the board's size are taken care of. Large art
   * that changes from move to move keeps one key, and gives a `version`: it is painted over when that is another value.
   */
  sprite(key: string, area: Box, paint: () => void, version?: unknown): void {
    const { g, ratio } = this;
    const w = Math.max(1, Math.ceil(area.w * ratio - 0.01));
    const h = Math.max(1, Math.ceil(area.h * ratio - 0.01));
    const id = `${key} ${w} ${h}`;
    const kept = this.#sprites.get(id);
    const canvas = kept?.canvas ?? document.createElement('canvas');
    if (!kept || kept.version !== version) {
      // Setting the size also wipes the canvas.
      this.g = Object.assign(canvas, { width: w, height: h }).getContext('2d') ?? g;
      // Large art holds sprites of its own, which stay sharp only if it lies on whole pixels.
      const x = version ? this.#whole(area.x) : area.x;
      const y = version ? this.#whole(area.y) : area.y;
      this.g.setTransform(ratio, 0, 0, ratio, -x * ratio, -y * ratio);
      paint();
      this.g = g;
      if (this.#sprites.size > MOST_SPRITES) this.#sprites.clear();
      this.#sprites.set(id, { canvas, version });
    }
    g.drawImage(canvas, this.#whole(area.x), this.#whole(area.y), w / ratio, h / ratio);
  }

  /** Moves what is painted next, by whole device pixels, so that sprites stay sharp and quick to stamp. */
  shift(dx: number, dy: number): void {
    this.g.translate(this.#whole(dx), this.#whole(dy));
  }

  /** Paints with the opacity multiplied by `alpha`, and then undoes any transform, clip or style that `paint` set. */
  layer(alpha: number, paint: () => void): void {
    const { g } = this;
    g.save();
    g.globalAlpha *= Math.max(0, Math.min(1, alpha));
    paint();
    g.restore();
  }

  /** Paints scaled, and turned by `angle` radians, about a point. */
  zoom({ x, y }: Point, scale: number, paint: () => void, angle: number = 0): void {
    this.layer(1, () => {
      if (scale === 1 && !angle) return paint();
      this.g.translate(x, y);
      this.g.rotate(angle);
      this.g.scale(scale, scale);
      this.g.translate(-x, -y);
      paint();
    });
  }

  /** Clips to whole device pixels. A soft edge would slow down all that is painted inside it. */
  clip({ x, y, w, h }: Box): void {
    const [left, top, right, bottom] = [x, y, x + w, y + h].map((at) => this.#whole(at));
    this.g.beginPath();
    this.g.rect(left, top, right - left, bottom - top);
    this.g.clip();
  }

  rect({ x, y, w, h }: Box, radius: number | number[] = 0): this {
    this.g.beginPath();
    if (radius) this.g.roundRect(x, y, w, h, typeof radius === 'number' ? Math.max(0, radius) : radius);
    else this.g.rect(x, y, w, h);
    return this;
  }

  oval({ x, y }: Point, rx: number, ry: number = rx, angle: number = 0): this {
    this.g.beginPath();
    this.g.ellipse(x, y, Math.max(0, rx), Math.max(0, ry), angle, 0, 2 * Math.PI);
    return this;
  }

  line(...points: readonly Point[]): this {
    this.g.beginPath();
    for (const { x, y } of points) this.g.lineTo(x, y);
    return this;
  }

  polygon(points: readonly Point[]): this {
    this.line(...points).g.closePath();
    return this;
  }

  fill(paint: Paint): this {
    this.g.fillStyle = paint;
    this.g.fill();
    return this;
  }

  stroke(paint: Paint, width: number = 1, dash: number[] = []): this {
    const { g } = this;
    g.strokeStyle = paint;
    g.lineWidth = width;
    g.lineCap = g.lineJoin = 'round';
    g.setLineDash(dash);
    g.stroke();
    return this;
  }

  /** Fills with a shadow, which falls away from the light at the top left. It has no blur, which is slow to paint. */
  raise(paint: Paint, height: number): this {
    const { g } = this;
    g.shadowColor = '#0e0c1240';
    g.shadowOffsetX = height * this.ratio * 0.6;
    g.shadowOffsetY = height * this.ratio;
    this.fill(paint);
    g.shadowColor = 'transparent';
    return this;
  }

  /** Evenly spaced colors, from the area's top left corner to the one across: give it no width for top to bottom. */
  gradient({ x, y, w, h }: Box, ...colors: string[]): CanvasGradient {
    return withStops(this.g.createLinearGradient(x, y, x + w, y + h), colors);
  }

  /** Evenly spaced colors, from a point outward. */
  radial({ x, y }: Point, radius: number, ...colors: string[]): CanvasGradient {
    return withStops(this.g.createRadialGradient(x, y, 0, x, y, Math.max(0, radius)), colors);
  }

  /** An SVG path from a 24 by 24 box, stroked to fill `area`. */
  icon(path: string, area: Box, color: string, width: number = 2): void {
    inUnits(this, area, () => {
      this.line().stroke(color, width);
      this.g.stroke(new Path2D(path));
    });
  }

  /** A hue's mark: a dot, a triangle, a square, a sparkle, a star or a bar. */
  mark(hue: Hue, { x, y }: Point, radius: number, color: string): void {
    const [corners, notch, turn, size] = MARKS[HUES.indexOf(hue)];
    const points = Array.from({ length: corners }, (_, i) => {
      const angle = (i / corners + turn) * 2 * Math.PI;
      const reach = radius * (i % 2 ? notch : 1) * size;
      return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach + (corners === 3 ? radius / 5 : 0) };
    });
    this.polygon(points)
      .fill(color)
      .stroke(color, radius * (corners > 2 ? 0.2 : 0.6));
  }

  /** A beam of wood, with its grain along the longer side. Costly: keep it in sprites. */
  wood(area: Box, radius: number, color: string = this.theme.wood): void {
    const { x, y, w, h } = area;
    const upright = h > w;
    const along = Math.max(w, h);
    const across = Math.min(w, h);
    const lit = this.gradient(
      { x, y, w: upright ? w : 0, h: upright ? 0 : h },
      shade(color, 0.16),
      color,
      shade(color, -0.16),
    );
    this.rect(area, radius).raise(this.theme.texture ? lit : color, 3);
    this.layer(1, () => {
      this.g.clip();
      for (let at = 1; at < across && this.theme.texture; at += 3 + noise(at, x) * 5) {
        const points = Array.from({ length: 13 }, (_, i) => {
          const u = (i * along) / 12;
          const v = at + Math.sin(i * 0.8 + at * 0.3 + y) * 1.3;
          return upright ? { x: x + v, y: y + u } : { x: x + u, y: y + v };
        });
        this.line(...points).stroke(fade(shade(color, -0.6), (0.06 + noise(at, y) * 0.14) * this.theme.texture), 0.8);
      }
    });
    this.rect(inset(area, 0.5), radius).stroke(this.gradient(area, '#ffffff55', '#00000055'));
  }

  /** A card that lies on the board. The theme's ink can be read on it. Costly: keep it in sprites or the still layer. */
  card(area: Box): void {
    this.rect(area, this.theme.radius).raise(this.theme.card, 2 * this.theme.texture);
    this.stroke(fade(this.theme.ink, 0.16));
  }

  /** A hollow that holds things: a tray, a slot, a panel. */
  well(
    area: Box,
    radius: number = this.theme.radius,
    color: string = shade(this.theme.board, this.theme.dark ? -0.3 : -0.07),
  ): void {
    this.rect(area, radius).fill(color);
    this.rect(inset(area, 0.75), radius).stroke(this.gradient({ ...area, w: 0 }, '#0000002e', '#ffffff2e'), 1.5);
  }

  /** A dark pill of text, such as a preview beside the thing in hand. It keeps inside `bounds`, and returns its box. */
  badge(text: string, at: Point, bounds: Box, color: string = '#ffffff', size: number = 15): Box {
    this.g.font = `700 ${size}px ${this.theme.font}`;
    const natural = this.g.measureText(text).width + size;
    const w = Math.min(natural, bounds.w);
    const h = size * 1.6;
    const x = clamp(at.x - w / 2, bounds.x, bounds.x + bounds.w - w);
    const area = box(x, clamp(at.y - h / 2, bounds.y, bounds.y + bounds.h - h), w, h);
    this.sprite(`badge ${text} ${color}`, area, () => {
      this.rect(inset(area, 1), this.theme.radius).fill(fade(EDGE, 0.92)).stroke(fade(color, 0.6));
      this.text(text, centerOf(area), (size * w) / natural, color);
    });
    return area;
  }

  /** Text that only decorates or repeats. What a player must read goes in a `Label`. */
  text(text: string, { x, y }: Point, size: number, color: string, outline?: string): void {
    const { g } = this;
    g.font = `700 ${size}px ${this.theme.font}`;
    g.textAlign = 'center';
    g.textBaseline = 'middle';
    g.direction = this.theme.rightToLeft && /\p{L}/u.test(text) ? 'rtl' : 'ltr';
    if (outline) {
      this.line().stroke(outline, size / 4);
      g.strokeText(text, x, y);
    }
    g.fillStyle = color;
    g.fillText(text, x, y);
  }

  /** The nearest length that is a whole number of device pixels. */
  #whole(length: number): number {
    return Math.round(length * this.ratio) / this.ratio;
  }
}

function withStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
  return gradient;
}
