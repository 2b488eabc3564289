/** Workers and customers. Workers wear spectacles, and a customer's face shows their patience. */
import { type Box, box, type Brush, inUnits, mix, paintPath, shade } from '../../../kit/index.js';
import { moodOf } from '../rules/cloth.js';
import {
  type Cloth,
  COLORS,
  type Customer,
  type Garment,
  type Kind,
  KINDS,
  PATTERNS,
  type Worker,
} from '../rules/state.js';
import { cut, PAPER_INK } from './art.js';

/** A figure is this many times as tall as it is wide. */
export const FIGURE = 46 / 24;

const SKINS = ['#ffdcb8', '#f0bf94', '#d39b6a', '#b07a4f'];
const MOUTHS = {
  smiling: 'M10 16.2q2 2.1 4 0',
  glad: 'M9.5 15.6h5q-.4 2.8-2.5 2.8t-2.5-2.8z',
  yellow: 'M10.2 16.8h3.6',
  red: 'M10 17.5q2-2.2 4 0',
};

export interface Pose {
  /** A new garment, worn in place of their own of that kind. */
  readonly wearing?: Garment;
  readonly mood?: keyof typeof MOUTHS;
  /** Which foot is lifted, in a walk. */
  readonly stride?: -1 | 0 | 1;
}

export function paintPerson(brush: Brush, area: Box, person: Worker | Customer, pose: Pose = {}): void {
  const works = 'color' in person;
  const own = KINDS.map((kind) => (works ? { color: person.color, pattern: person[kind] } : person[kind]));
  const { wearing, mood = works ? 'smiling' : moodOf(person), stride = 0 } = pose;
  const [bandana, shirt, pants] = KINDS.map((kind, i) => (wearing?.kind === kind ? wearing : own[i]));
  const skin =
    SKINS[(COLORS.indexOf(own[1].color) + 2 * PATTERNS.indexOf(own[2].pattern) + PATTERNS.indexOf(own[0].pattern)) % 4];
  const face = { smiling: skin, glad: skin, yellow: mix(skin, '#f7dc4f', 0.7), red: mix(skin, '#f2503c', 0.6) }[mood];
  const wear = (kind: Kind, cloth: Cloth, place: Box): void => inUnits(brush, place, () => cut(brush, kind, cloth));
  const key =
    [bandana, shirt, pants].map(({ color, pattern }) => color + pattern).join() + [skin, mood, stride, works].join();
  brush.sprite(key, area, () =>
    inUnits(brush, area, () => {
      brush.oval({ x: 12, y: 44.4 }, 10, 1.5).fill('#00000026');
      for (const side of [-1, 1]) {
        brush
          .oval({ x: 12 + side * 4.4, y: side === stride ? 42.4 : 43.8 }, 3.3, 1.6, side === stride ? -side / 3 : 0)
          .fill('#4a2c17');
        brush
          .oval({ x: 12 + side * 8.7, y: 27.2 + side * stride }, 1.8, 2.8)
          .fill(skin)
          .stroke(shade(skin, -0.6), 0.6);
      }
      wear('pants', pants, box(3.5, 28, 17));
      wear('shirt', shirt, box(2, 14.4, 20));
      brush.oval({ x: 12, y: 12.6 }, 7.2, 6.6).fill(face).stroke(shade(face, -0.6), 0.6);
      wear('bandana', bandana, box(3, -2.7, 19.6));
      for (const side of [-1, 1]) {
        const eye = { x: 12 + side * 2.8, y: 13.5 };
        brush.oval({ x: 12 + side * 4.8, y: 15.8 }, 1.3, 0.9).fill('#e8505059');
        if (works) brush.oval(eye, 2.1).fill('#ffffff99').stroke(PAPER_INK, 0.5);
        brush.oval(eye, 0.8, 1).fill(PAPER_INK);
        if (mood === 'red')
          brush.line({ x: 12 + side * 1.4, y: 12.6 }, { x: 12 + side * 4.2, y: 11.6 }).stroke(PAPER_INK, 0.8);
      }
      paintPath(brush, MOUTHS[mood], mood === 'glad' ? '#8c2f39' : '#0000', PAPER_INK, 0.75);
    }),
  );
}
