/** The end of a game: every rectangle that was made, pieced together into a quilt. */
import { cellsIn, sum } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  type Ending,
  fade,
  groundOf,
  inset,
  mix,
  type Story,
} from '../../../kit/index.js';
import { progressOf, scorecard } from '../rules/card.js';
import type { Cleared, Color, MarlinEvent, MarlinMove, MarlinState } from '../rules/state.js';
import { drawSquares } from '../view/art.js';
import { paintWall } from '../view/room.js';
import { orderLine } from '../view/words.js';

type Game = Story<MarlinState, MarlinMove, MarlinEvent>;

/** A very long game's quilt shows its first so many rectangles. */
const MOST_PATCHES = 80;

const rectanglesOf = ({ steps }: Game): Cleared[] =>
  steps.flatMap(({ events }) => events.filter((event) => event.type === 'cleared'));

interface Patch extends Box {
  readonly color: Color;
}

/** Lays the rectangles in a grid, largest first and each as near the middle as it fits, or gives up. */
function pieced(rectangles: readonly Cleared[], columns: number, rows: number): Patch[] | undefined {
  const taken = new Set<string>();
  const patches: Patch[] = [];
  const distance = ({ x, y, w, h }: Box): number => Math.hypot((x + w / 2 - columns / 2) / 2, y + h / 2 - rows / 2);
  for (const { width, height, color } of [...rectangles].sort((a, b) => b.width * b.height - a.width * a.height)) {
    const keysOf = ({ x, y, w, h }: Box): string[] => cellsIn(w, h).map(([dx, dy]) => `${x + dx} ${y + dy}`);
    const place = [
      [width, height],
      [height, width],
    ]
      .flatMap(([w, h]) =>
        w > columns || h > rows ? [] : cellsIn(columns - w + 1, rows - h + 1).map(([x, y]) => box(x, y, w, h)),
      )
      .sort((a, b) => distance(a) - distance(b))
      .find((each) => !keysOf(each).some((key) => taken.has(key)));
    if (!place) return undefined;
    for (const key of keysOf(place)) taken.add(key);
    patches.push({ ...place, color });
  }
  return patches;
}

function paint(brush: Brush, area: Box, story: Game): void {
  const rectangles = rectanglesOf(story).slice(0, MOST_PATCHES);
  let rows = Math.max(4, Math.floor(Math.sqrt(sum(rectangles.map(({ width, height }) => width * height)) / 2)));
  let patches = pieced(rectangles, rows * 2, rows);
  while (!patches) patches = pieced(rectangles, ++rows * 2, rows);

  const { accent, card, radius } = brush.theme;
  const unit = Math.floor((area.h - 38) / rows);
  const quilt = around(centerOf(area), unit * rows * 2, unit * rows);
  paintWall(brush, area);
  brush.rect(inset(quilt, -10), radius).raise(mix(groundOf(brush.theme), accent, 0.35), 4);
  brush.rect(inset(quilt, -5), radius / 2).stroke('#ffffffb0', 1.2, [4, 4]);
  brush.rect(quilt).fill(card);
  // What no patch covers is plain backing, quilted in diamonds.
  for (const [x, y] of cellsIn(rows * 2, rows)) {
    brush.icon('M0 12L12 0l12 12-12 12z', box(quilt.x + x * unit, quilt.y + y * unit, unit), fade(accent, 0.28), 1);
  }
  for (const { x, y, w, h, color } of patches) {
    const squares = cellsIn(w, h).map(([dx, dy]) => ({ x: x + dx, y: y + dy, color }));
    drawSquares(brush, squares, (square) =>
      box(quilt.x + square.x * unit, quilt.y + (rows - 1 - square.y) * unit, unit),
    );
  }
}

export const ending: Ending<MarlinState, MarlinMove, MarlinEvent> = {
  paint,
  describe: (story, t) => t('made', { count: rectanglesOf(story).length }),

  emoji(story) {
    const { ordered, filled } = progressOf(story.end);
    const tenths = ordered ? Math.floor((10 * filled) / ordered) : 10;
    const highlights = story.steps.flatMap(({ events }) =>
      events.flatMap((event) => {
        if (event.type === 'cleared' && event.superblock) return '🌟';
        if (event.type === 'cleared') return event.combo ? '✨' : [];
        return event.type === 'recycled' && event.by === 'forced' ? '💥' : [];
      }),
    );
    return [`🧵${'🟪'.repeat(tenths)}${'⬜'.repeat(10 - tenths)}`, highlights.slice(0, 12).join('')].filter(Boolean);
  },

  scorecard({ end }, t) {
    const { lines, extra, leftovers, leftoverCost } = scorecard(end);
    const rows = lines.map(({ size, made, ordered, combos, points }): [string, number] => [
      [orderLine(t, size, made, ordered), ...(combos ? [t('line-combos', { count: combos })] : [])].join(
        t('list-separator'),
      ),
      points,
    ]);
    if (extra) rows.push([t('line-extra'), extra]);
    if (leftoverCost) rows.push([t('line-leftovers', { count: leftovers }), -leftoverCost]);
    return rows;
  },

  remark({ end }, t) {
    const { ordered, filled } = progressOf(end);
    return filled < ordered ? t('order-share', { percent: Math.floor((100 * filled) / ordered) }) : t('order-filled');
  },
};
