/** Snook's cloth and people. Each is drawn in a box 24 units wide, painted once and stamped. */
import { isGarment, moodOf } from '../../core/snook/cloth.js';
import { type Cloth, COLORS, type Customer, type Kind, KINDS, PATTERNS } from '../../core/snook/state.js';
import type { Thing, Worker } from '../../core/snook/state.js';
import { around, type Box, box, type Point } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { fade, markOn, shade } from '../../kit/paint/color.js';
import { PAPER, PAPER_INK } from './room.js';
import type { Hue } from '../../kit/paint/theme.js';
import { inUnits, paintPath as shape } from '../../kit/paint/units.js';

export const HUE: Record<(typeof COLORS)[number], Hue> = { a: 'red', b: 'blue', c: 'yellow' };
export const [GREEN, RED] = ['#1f8a4c', '#d32f2f'];

/** `muslin` stands for whatever color a worker is given. */
type Swatch = Cloth<Cloth['color'] | 'muslin'>;

const SHAPES: Record<Kind | 'bolt', string> = {
  bandana: 'M1.5 18Q1 4 11 4t9.5 11l3 2.5-2.5.7.5 4-4-5Q10 15 1.5 18z',
  shirt: 'M8 2.5L1 7l2.7 5.5L6 11v11h12V11l2.3 1.5L23 7l-7-4.5q-4 4-8 0z',
  pants: 'M5.5 2h13L21 22h-7.7L12 11l-1.3 11H3z',
  bolt: 'M4 4h16a3.2 6 0 0 1 1 11.7V21H7v-5H4z',
};
const HEART = 'M12 21C-4 10 5-2 12 7c7-9 16 3 0 14z';
const SKINS = ['#ffdcb8', '#f0bf94', '#d39b6a', '#b07a4f'];

export const dyeOf = ({ theme }: Brush, color: Swatch['color']): string =>
  color === 'black' ? '#2b2733' : color === 'muslin' ? '#e4dccb' : theme[HUE[color]];

function cut(brush: Brush, kind: Kind | 'bolt', { color, pattern }: Swatch): void {
  const dye = dyeOf(brush, color);
  const print = fade(markOn(dye), 0.86);
  brush.layer(1, () => {
    brush.g.clip(new Path2D(SHAPES[kind]));
    brush.rect(box(0, 0, 24)).fill(dye);
    for (let row = 0; row < 5; row++) {
      if (pattern === 'stripes') brush.rect(box(0, 1.5 + row * 5.2, 24, 2.1)).fill(print);
      for (let i = 0; pattern === 'spots' && i < 4; i++) {
        brush.oval({ x: 1.5 + i * 7 + (row % 2) * 3.5, y: 2.5 + row * 5 }, 1.7).fill(print);
      }
    }
    brush.rect(box(0, 0, 24)).fill(brush.gradient(box(4, 0, 10, 24), '#ffffff40', '#ffffff00', '#00000030'));
  });
  shape(brush, SHAPES[kind], '#0000', color === 'black' ? '#8d8798' : shade(dye, -0.7));
  if (kind !== 'bolt') return;
  brush.line({ x: 7, y: 16 }, { x: 20, y: 16 }).stroke('#00000059');
  brush.oval({ x: 4, y: 10 }, 3.2, 6).fill(shade(dye, 0.35)).stroke(shade(dye, -0.7));
  brush.oval({ x: 4, y: 10 }, 1.1, 2.6).fill(shade(dye, -0.55));
}

/** A tag with the color's own mark. */
export function paintTag(brush: Brush, color: Swatch['color'], at: Point, radius: number): void {
  if (color === 'black' || color === 'muslin') return;
  brush
    .oval(at, radius)
    .fill(PAPER)
    .stroke(fade(PAPER_INK, 0.6), radius / 6);
  brush.mark(HUE[color], at, radius * (color === 'a' ? 0.55 : 0.7), PAPER_INK);
}

export function paintCloth(brush: Brush, at: Point, size: number, kind: Kind | 'bolt', swatch: Swatch): void {
  const area = around(at, size);
  brush.sprite(`${kind} ${swatch.color} ${swatch.pattern}`, around(at, size * 1.1), () =>
    inUnits(brush, area, () => {
      cut(brush, kind, swatch);
      paintTag(brush, swatch.color, { x: kind === 'bandana' ? 20.5 : 20.7, y: kind === 'bandana' ? 5 : 20.5 }, 3.8);
    }),
  );
}

export function paintThing(brush: Brush, at: Point, size: number, thing: Thing): void {
  paintCloth(brush, at, size, isGarment(thing) ? thing.kind : 'bolt', thing);
  const sew = !isGarment(thing) && thing.sew;
  const corner = { x: at.x - size * 0.3, y: at.y + size * 0.25 };
  if (sew) paintCloth(brush, corner, size * 0.6, sew, { color: 'muslin', pattern: 'solid' });
}

export function paintHeart(brush: Brush, at: Point, size: number): void {
  const area = around(at, size);
  brush.sprite('heart', around(at, size * 1.1), () =>
    inUnits(brush, area, () => shape(brush, HEART, '#e8336d', '#fff', 2.6)),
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

export const FIGURE = 44 / 24;

/** A person, `FIGURE` times as tall as wide. Workers wear spectacles; a customer's face shows their patience. */
export function paintPerson(brush: Brush, x: number, y: number, width: number, person: Worker | Customer): void {
  const works = 'color' in person;
  const [bandana, shirt, pants] = KINDS.map((kind) =>
    works ? { color: person.color, pattern: person[kind] } : person[kind],
  );
  const mood = works ? 'working' : moodOf(person);
  const area = box(x, y, width, width * FIGURE);
  const own =
    SKINS[(COLORS.indexOf(shirt.color) + 2 * PATTERNS.indexOf(pants.pattern) + PATTERNS.indexOf(bandana.pattern)) % 4];
  const face = mood === 'yellow' ? '#f7dc4f' : mood === 'red' ? '#f2705c' : own;
  const wear = (kind: Kind, cloth: Cloth, place: Box): void => inUnits(brush, place, () => cut(brush, kind, cloth));
  brush.sprite(JSON.stringify([bandana, shirt, pants, mood]), area, () =>
    inUnits(brush, area, () => {
      brush.oval({ x: 12, y: 42.3 }, 10, 1.6).fill('#00000026');
      for (const side of [-1, 1]) {
        brush.oval({ x: 12 + side * 3.9, y: 41.6 }, 3.1, 1.6).fill('#4a2c17');
        brush
          .oval({ x: 12 + side * 7.8, y: 27 }, 1.8, 2.6)
          .fill(own)
          .stroke(shade(own, -0.6), 0.6);
      }
      wear('pants', pants, box(4, 26.7, 16));
      wear('shirt', shirt, box(2.8, 15.3, 18.4));
      brush.oval({ x: 12, y: 12.6 }, 7.6, 7).fill(face).stroke(shade(face, -0.6), 0.7);
      wear('bandana', bandana, box(2.7, -2.6, 20));
      for (const side of [-1, 1]) {
        const eye = { x: 12 + side * 2.9, y: 13.6 };
        brush.oval({ x: 12 + side * 5, y: 16 }, 1.3, 0.9).fill('#e8505059');
        if (works) brush.oval(eye, 2.2).fill('#ffffff99').stroke(PAPER_INK, 0.55);
        brush.oval(eye, 0.85, 1.05).fill(PAPER_INK);
        if (mood === 'red')
          brush.line({ x: 12 + side * 1.4, y: 12.6 }, { x: 12 + side * 4.4, y: 11.5 }).stroke(PAPER_INK, 0.8);
      }
      shape(
        brush,
        mood === 'red' ? 'M9.8 17.8q2.2-2.4 4.4 0' : mood === 'yellow' ? 'M10 17h4' : 'M9.9 16.4q2.1 2.3 4.2 0',
        '#0000',
        PAPER_INK,
        0.85,
      );
      if (works) paintTag(brush, person.color, { x: 20, y: 33 }, 3);
    }),
  );
}
