/** The end of a game: the customers who were dressed, lined up outside the shop in their new clothes. */
import { range } from '../../../core/index.js';
import { type Box, box, type Brush, type Ending, mix, shade, type Story } from '../../../kit/index.js';
import type { Customer, Garment, SnookEvent, SnookMove, SnookState, Verdict } from '../rules/state.js';
import { PAPER } from '../view/art.js';
import { FIGURE, paintPerson } from '../view/people.js';
import { paintWallpaper } from '../view/room.js';

type Game = Story<SnookState, SnookMove, SnookEvent>;

interface Sale {
  readonly customer: Customer;
  readonly garment: Garment;
  readonly verdict: Verdict;
}

/** The picture has room for this many, in three rows. */
const MOST_SHOWN = 39;

const salesIn = ({ steps }: Game): Sale[] =>
  steps.flatMap(({ events, before }) =>
    events.flatMap((event) => (event.type === 'serve' ? { ...event, customer: before.customers[event.customer] } : [])),
  );

const dressedIn = (story: Game): Sale[] => salesIn(story).filter(({ verdict }) => verdict !== 'unwanted');

function paintFront(brush: Brush, area: Box): void {
  const { x, y, w, h } = area;
  const { accent, wood, highlight, dark, board } = brush.theme;
  paintWallpaper(brush, area);
  const glass = mix(dark ? board : PAPER, highlight, dark ? 0.45 : 0.25);
  for (const [left, width, height] of [
    [0.05, 0.32, 0.4],
    [0.42, 0.16, 0.56],
    [0.63, 0.32, 0.4],
  ]) {
    const pane = box(x + w * left, y + h * 0.14, w * width, h * height);
    brush
      .rect(pane, 3)
      .fill(brush.gradient(pane, shade(glass, 0.3), glass))
      .stroke(wood, 4);
  }
  const pavement = box(x, y + h * 0.7, w, h * 0.3);
  const stone = dark ? shade(wood, -0.5) : shade(wood, 0.45);
  brush.rect(pavement).fill(brush.gradient({ ...pavement, w: 0 }, shade(stone, -0.15), stone, stone));
  for (const i of range(14)) {
    brush
      .rect(box(x + (i * w) / 14, y, w / 14, h * 0.17), [0, 0, w / 28, w / 28])
      .raise(i % 2 ? PAPER : shade(accent, dark ? -0.35 : 0), 1.5);
  }
}

function paint(brush: Brush, area: Box, story: Game): void {
  paintFront(brush, area);
  const line = dressedIn(story).slice(0, MOST_SHOWN);
  const rows = 1 + [7, 20].filter((most) => line.length > most).length;
  const across = Math.ceil(line.length / rows);
  const width = Math.min((area.h * [0.7, 0.52, 0.42][rows - 1]) / FIGURE, (area.w / (across + 1)) * 1.12);
  const pitch = Math.min(width * 1.1, (area.w - width) / Math.max(1, across));
  line.forEach(({ customer, garment, verdict }, index) => {
    const row = Math.floor(index / across);
    const column = index % across;
    const x =
      area.x + (area.w - width) / 2 + (column - (across - 1) / 2 + (rows > 1 ? (row % 2) / 2 - 0.25 : 0)) * pitch;
    const feet = area.y + area.h * (0.96 - (rows - 1 - row) * (rows > 2 ? 0.17 : 0.24));
    const mood = verdict === 'satisfied' ? 'smiling' : 'glad';
    paintPerson(brush, box(x, feet - width * FIGURE, width, width * FIGURE), customer, { wearing: garment, mood });
  });
}

const FACES: Record<Verdict, string> = { delighted: '😍', satisfied: '🙂', cookie: '🍪', unwanted: '😠' };

export const ending: Ending<SnookState, SnookMove, SnookEvent> = {
  paint,
  describe(story, t) {
    const count = dressedIn(story).length;
    return t(count ? 'made' : 'made-none', { count });
  },
  emoji(story) {
    const combo = Math.max(
      0,
      ...story.steps.flatMap(({ events }) => events.map((event) => (event.type === 'serve' ? event.combo : 0))),
    );
    const faces = salesIn(story)
      .slice(0, 12)
      .map(({ verdict }) => FACES[verdict]);
    return [faces.join(''), `🛍️×${dressedIn(story).length}${combo > 1 ? ` 🔗×${combo}` : ''}`].filter(Boolean);
  },
};
