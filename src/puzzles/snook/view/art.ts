/** Snook's cloth. Each thing is drawn in a box 24 units wide, painted once and stamped. */
import {
  around,
  box,
  type Brush,
  fade,
  type Hue,
  inUnits,
  markOn,
  paintPath,
  type Point,
  shade,
} from '../../../kit/index.js';
import { isGarment } from '../rules/cloth.js';
import type { Cloth, Color, Kind, Thing } from '../rules/state.js';

export const HUE: Record<Color, Hue> = { a: 'red', b: 'blue', c: 'yellow' };
export const PAPER = '#fffdf8';
export const PAPER_INK = '#26202b';

/** `muslin` stands for whatever color a worker is given. */
type Swatch = Cloth<Cloth['color'] | 'muslin'>;

/** Each outline, and where its label is sewn on. A bolt is wider than its box, to fill a place on the shelf. */
const SHAPES: Record<Kind | 'bolt', readonly [path: string, label: Point]> = {
  bandana: ['M1.5 18Q1 4 11 4t9.5 11l3 2.5-2.5.7.5 4-4-5Q10 15 1.5 18z', { x: 11, y: 10.6 }],
  shirt: ['M8 2.5L1 7l2.7 5.5L6 11v11h12V11l2.3 1.5L23 7l-7-4.5q-4 4-8 0z', { x: 12, y: 12.6 }],
  pants: ['M5 2h14l2.5 20h-8L12 12l-1.5 10h-8z', { x: 12, y: 7.2 }],
  bolt: ['M0 3h24a4 7 0 0 1 2 13v4.5l-3-1-3 1.5-3-1.5-3 1.5-3-1.5-3 1.5-3.5-1V17H0z', { x: 14.5, y: 10.2 }],
};
const HEART = 'M12 21C-4 10 5-2 12 7c7-9 16 3 0 14z';

/** The ground of a badge. White can be read on it in either theme. */
export const badgeColor = ({ theme }: Brush, name: 'good' | 'bad' | 'highlight'): string =>
  shade(theme[name], theme.dark || name === 'highlight' ? -0.4 : 0);

export function dyeOf({ theme }: Brush, color: Swatch['color']): string {
  if (color === 'black') return '#2b2733';
  return color === 'muslin' ? shade(theme.wood, 0.2) : theme[HUE[color]];
}

/** A label with the color's own mark. It is woven in tints of the cloth's color, unless marks are to be bold. */
export function paintMark(brush: Brush, color: Swatch['color'], at: Point, radius: number): void {
  if (color === 'black' || color === 'muslin') return;
  const dye = dyeOf(brush, color);
  const bold = brush.theme.boldMarks;
  brush
    .oval(at, radius * (bold ? 1.2 : 1))
    .fill(bold ? PAPER : shade(dye, 0.55))
    .stroke(bold ? PAPER_INK : shade(dye, -0.3), radius / 8);
  brush.mark(
    HUE[color],
    at,
    radius * (color === 'a' ? 0.5 : 0.74) * (bold ? 1.2 : 1),
    bold ? PAPER_INK : shade(dye, -0.55),
  );
}

/** A piece of cloth, in units. */
export function cut(brush: Brush, kind: Kind | 'bolt', { color, pattern }: Swatch): void {
  const [path, label] = SHAPES[kind];
  const dye = dyeOf(brush, color);
  const print = fade(markOn(dye), 0.88);
  const whole = box(-4, 0, 36, 24);
  const edge = color === 'black' ? '#a39db0' : shade(dye, -0.7);
  brush.layer(1, () => {
    brush.g.clip(new Path2D(path));
    brush.rect(whole).fill(dye);
    brush.line();
    for (let row = 0; row < 5; row++) {
      if (pattern === 'stripes') brush.g.rect(whole.x, 1.5 + row * 5.2, whole.w, 2.1);
      for (let i = 0; pattern === 'spots' && i < 6; i++) {
        brush.g.roundRect(i * 5.6 + (row % 2) * 2.8 - 3.45, 1.95 + row * 4.4, 2.9, 2.9, 1.45);
      }
    }
    brush.fill(print);
    brush.rect(whole).fill(brush.gradient(box(6, 0, 6, 24), '#ffffff48', '#ffffff00', '#00000030'));
  });
  paintPath(brush, path, '#0000', edge, 0.8);
  if (kind === 'bolt') {
    brush.line({ x: 4.5, y: 17 }, { x: 24, y: 17 }).stroke('#00000059', 0.8);
    brush.oval({ x: 0, y: 10 }, 3.6, 7).fill(shade(dye, 0.3)).stroke(edge, 0.8);
    paintPath(brush, 'M0 10a.8 1.5 0 1 1 1-1.5 1.6 4 0 1 1-2.6-1.5', '#0000', edge, 0.6);
  }
  paintMark(brush, color, label, 2.9);
}

export function paintCloth(brush: Brush, at: Point, size: number, kind: Kind | 'bolt', swatch: Swatch): void {
  brush.sprite(`${kind} ${swatch.color} ${swatch.pattern}`, around(at, size * 1.4, size), () =>
    inUnits(brush, around(at, size), () => cut(brush, kind, swatch)),
  );
}

export function paintThing(brush: Brush, at: Point, size: number, thing: Thing): void {
  paintCloth(brush, at, size, isGarment(thing) ? thing.kind : 'bolt', thing);
  const sew = !isGarment(thing) && thing.sew;
  const corner = { x: at.x - size * 0.4, y: at.y + size * 0.2 };
  if (sew) paintCloth(brush, corner, size * 0.6, sew, { color: 'muslin', pattern: 'solid' });
}

export function paintHeart(brush: Brush, at: Point, size: number): void {
  const area = around(at, size);
  brush.sprite('heart', around(at, size * 1.1), () =>
    inUnits(brush, area, () => paintPath(brush, HEART, brush.theme.red, '#fff', 2.6)),
  );
}

/** A round badge with an icon. */
export function paintBadge(brush: Brush, at: Point, size: number, icon: string, color: string): void {
  brush.sprite(icon + color, around(at, size + 3), () => {
    brush
      .oval(at, size / 2)
      .fill(color)
      .stroke('#fff', 1.3);
    brush.icon(icon, around(at, size * 0.72), '#fff', 3.6);
  });
}
