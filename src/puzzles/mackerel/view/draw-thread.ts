/** Draws the rule that the whole game turns on: a spool counted out inch by inch, with its knot, wraps and loose end. */
import {
  around,
  type Brush,
  centerOf,
  EDGE,
  fade,
  inset,
  type Point,
  shade,
  type Translate,
} from '../../../kit/index.js';
import { paintKnot, paintYarn } from './art.js';
import { alongRow, inchBox, type Layout, wayOf } from './layout.js';
import type { Inch, Thread, Trim } from './thread.js';

/** How far a knot or a wrap stands out from the cloth's edge. */
const reachOf = ({ bed, loom, beam, rowHeight }: Layout): number =>
  Math.min(rowHeight * 0.42, (bed.x - loom.x - beam) * 0.55);

/** Where an inch is drawn. One that fills nothing stands beside the cloth, or for a knot in mid-row, on its upper edge. */
export function placeOf(layout: Layout, width: number, { use, row, along }: Inch): Point {
  if (use === 'cloth') return centerOf(inchBox(layout, width, row, along));
  const { x, y } = alongRow(layout, width, row, along);
  const out = wayOf(row) * reachOf(layout);
  const half = layout.rowHeight / 2;
  if (use === 'knot') return along ? { x, y: y - half } : { x: x - out, y };
  return { x: x + out, y: use === 'wrap' ? y - half : y };
}

export function paintTrim(brush: Brush, layout: Layout, width: number, trim: Trim): void {
  const { use, row, along, color } = trim;
  const edge = alongRow(layout, width, row, along);
  const at = placeOf(layout, width, trim);
  const size = layout.rowHeight;
  const far = edge.x + (at.x - edge.x) * 1.4;
  const yarn = (...points: Point[]): void =>
    brush.sprite(`${use} ${color} ${wayOf(row)}`, around(at, size * 1.7), () =>
      paintYarn(brush, color, size * 0.14, [edge, ...points]),
    );
  if (use === 'wrap') yarn({ x: far, y: edge.y }, { x: far, y: edge.y - size }, { x: edge.x, y: edge.y - size });
  else if (use !== 'knot')
    yarn(
      { x: far, y: edge.y - size * 0.2 },
      { x: edge.x, y: edge.y + size * 0.3 },
      { x: at.x, y: edge.y + size * 0.65 },
    );
  else {
    if (!along) yarn(edge, at, at);
    paintKnot(brush, at, size * (along ? 0.15 : 0.19), color);
  }
}

/** The thread as it would lie: a wash of its color inside a dashed line, which cannot be taken for woven cloth. */
export function paintGhost(brush: Brush, layout: Layout, width: number, { color, inches }: Thread): void {
  for (const inch of inches) {
    const area = inchBox(layout, width, inch.row, inch.along);
    const dye = brush.theme[color];
    const sketch = (): void =>
      void brush.rect(inset(area, 2.5), 4).fill(fade(dye, 0.6)).stroke(shade(dye, 0.6), 1.6, [3, 4]);
    if (inch.use === 'cloth') brush.sprite(`ghost ${color}`, area, sketch);
    else brush.layer(0.75, () => paintTrim(brush, layout, width, { ...inch, color }));
  }
}

/** Numbers the first `shown` inches of a thread. With `t`, each kind of inch that fills nothing is named once. */
export function paintCount(
  brush: Brush,
  layout: Layout,
  width: number,
  { inches }: Thread,
  shown: number,
  t: Translate,
  named: boolean,
): void {
  const radius = Math.min(layout.rowHeight * 0.33, 14);
  const seen = new Set<Inch['use']>(['cloth']);
  const lastWaste = inches.findLastIndex(({ use }) => use === 'waste');
  inches.slice(0, shown).forEach((inch, index) => {
    if (inch.use === 'waste' && index !== lastWaste) return;
    const place = placeOf(layout, width, inch);
    const text = t('number', { number: index + 1 });
    const { highlight, loss } = brush.theme;
    const fill = { cloth: '#ffffff', waste: loss }[inch.use as string] ?? highlight;
    // The number of a knot or a wrap stands a little above it, and leaves it in view.
    const at = inch.use === 'cloth' ? place : { x: place.x, y: place.y - radius * 1.45 };
    brush.sprite(`count ${text} ${fill}`, around(at, radius * 2 + 3), () => {
      brush
        .oval(at, radius)
        .fill(inch.use === 'cloth' ? fill : EDGE)
        .stroke(inch.use === 'cloth' ? EDGE : fill, 1.5);
      brush.text(
        text,
        { x: at.x, y: at.y + 0.5 },
        radius * (text.length > 1 ? 1.1 : 1.35),
        inch.use === 'cloth' ? EDGE : '#ffffff',
      );
    });
    if (!named || seen.has(inch.use)) return;
    seen.add(inch.use);
    brush.badge(
      t(`inch-${inch.use}`),
      { x: at.x, y: at.y - radius * 2.05 },
      layout.loom,
      '#ffffff',
      Math.max(11, radius * 1.05),
    );
  });
}
