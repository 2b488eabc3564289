/** The end of a game: every row that was woven, hung side by side as one tapestry. */
import { times } from '../../../core/index.js';
import {
  type Box,
  box,
  type Brush,
  type Ending,
  fade,
  groundOf,
  inset,
  shade,
  type Story,
} from '../../../kit/index.js';
import type { Color, MackerelEvent, MackerelMove, MackerelState } from '../rules/state.js';
import { paintInch, WARP } from '../view/art.js';

type Game = Story<MackerelState, MackerelMove, MackerelEvent>;

/** Rows that left the loom together, and what took them off. Those still on it at the end are `left`. */
interface Panel {
  readonly by: 'tapestry' | 'zebra' | 'scissors' | 'resize' | 'left';
  readonly rows: readonly Color[];
  readonly width: number;
}

function panelsOf({ steps, end }: Game): Panel[] {
  const cut = steps.flatMap(({ events, before: { rows, width } }) =>
    events.flatMap((event) =>
      event.type === 'cut' ? [{ by: event.by, rows: rows.slice(event.row, event.row + event.rows), width }] : [],
    ),
  );
  return [...cut, { by: 'left', rows: end.rows, width: end.width } as const].filter(({ rows }) => rows.length);
}

/** A Tapestry is embroidered with a large diamond in the highlight, and a Zebra with a small pale one. */
function embroider(brush: Brush, { x, y, w, h }: Box, by: Panel['by']): void {
  if (by !== 'tapestry' && by !== 'zebra') return;
  const color = by === 'tapestry' ? brush.theme.highlight : WARP;
  for (const size of by === 'tapestry' ? [0.44, 0.24, 0.06] : [0.26]) {
    const dx = w * size;
    const dy = Math.min(h * size, w * size * 2.2);
    const corners = [
      [-1, 0],
      [0, -1],
      [1, 0],
      [0, 1],
    ].map(([u, v]) => ({ x: x + w / 2 + u * dx, y: y + h / 2 + v * dy }));
    brush.polygon(corners).stroke('#00000066', 3.6).stroke(color, 2);
  }
  if (by === 'tapestry')
    for (const top of [y + 8, y + h - 6])
      brush.line({ x: x + 2, y: top }, { x: x + w - 2, y: top }).stroke(color, 2, [2, 3]);
}

function paint(brush: Brush, area: Box, story: Game): void {
  const ground = groundOf(brush.theme);
  brush
    .rect(area)
    .fill(brush.radial({ x: area.w * 0.3, y: 0 }, area.w, shade(ground, 0.22), ground, shade(ground, -0.2)));
  const panels = panelsOf(story);
  const count = panels.reduce((sum, { rows }) => sum + rows.length, 0);
  const stripe = Math.min(30, (area.w - 44) / Math.max(1, count));
  const top = area.y + 26;
  const inch = (area.h - 54) / Math.max(5, ...panels.map(({ width }) => width));
  let left = area.x + (area.w - stripe * count) / 2;
  const rod = box(Math.min(left, area.w / 2 - 60) - 12, top - 9, Math.max(stripe * count, 120) + 24, 8);

  for (const { rows, width, by } of panels) {
    const cloth = box(left, top, stripe * rows.length, inch * width);
    brush.rect(cloth).raise(ground, 4);
    rows.forEach((color, row) => {
      const x = left + (row + 0.5) * stripe;
      // A row hangs down from the rod, so its inches are drawn a quarter turned.
      for (const at of times(width, (i) => ({ x, y: top + (i + 0.5) * inch }))) {
        brush.zoom(
          at,
          1,
          () => paintInch(brush, box(at.x - inch / 2, at.y - stripe / 2, inch, stripe), color),
          Math.PI / 2,
        );
      }
      for (const side of [-0.25, 0.25]) {
        const from = { x: x + side * stripe, y: top + cloth.h };
        brush.line(from, { x: from.x + side * 2, y: from.y + 11 }).stroke(fade(WARP, 0.85), 1.3);
      }
    });
    brush.rect(inset(cloth, 0.25)).fill(brush.gradient({ ...cloth, h: 0 }, '#ffffff1f', '#ffffff00', '#00000030'));
    embroider(brush, cloth, by);
    left += cloth.w;
  }
  brush.wood(rod, 4);
  for (const x of [rod.x, rod.x + rod.w]) brush.oval({ x, y: rod.y + 4 }, 6.5).raise(shade(brush.theme.wood, 0.15), 2);
}

const EMOJI: Record<Panel['by'], string> = { tapestry: '💎', zebra: '🦓', scissors: '✂️', resize: '🗑️', left: '🧵' };

export const ending: Ending<MackerelState, MackerelMove, MackerelEvent> = {
  paint,
  describe: (story, t) => t('made', { count: panelsOf(story).reduce((sum, { rows }) => sum + rows.length, 0) }),
  emoji(story) {
    const chain = Math.max(0, ...story.steps.map(({ after }) => after.chain));
    return [
      panelsOf(story)
        .slice(0, 12)
        .map(({ by }) => EMOJI[by])
        .join(''),
      chain > 1 ? `🔗×${chain}` : '',
    ].filter(Boolean);
  },
};
