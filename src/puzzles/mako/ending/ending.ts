/** The end of a game of Mako: the sword that was forged, in which every scored cell is as the player left it. */
import { triangles } from '../../../core/index.js';
import {
  around,
  type Box,
  box,
  type Brush,
  centerOf,
  EDGE,
  type Ending,
  fade,
  shade,
  type Story,
} from '../../../kit/index.js';
import { SCORED_ROWS } from '../rules/levels.js';
import type { Letter, MakoEvent, MakoMove, MakoState } from '../rules/state.js';
import { colorOf } from '../view/art.js';
import { BREADTH } from '../view/layout.js';
import { CHALK, paintWall } from '../view/room.js';
import { leftToCool } from '../view/words.js';

type Shift = Extract<MakoEvent, { type: 'shift' }>;

type MakoStory = Story<MakoState, MakoMove, MakoEvent>;

const shiftsOf = ({ steps }: MakoStory): Shift[] =>
  steps.flatMap(({ events }) => events.filter((event) => event.type === 'shift'));

/** How often each cell was struck, by its column and its row counted from the sword's point. */
function blowsOf({ steps }: MakoStory): Map<string, number> {
  const blows = new Map<string, number>();
  for (const { move, before } of steps) {
    for (const [x, y] of move.type === 'strike' ? move.cells : []) {
      const key = String([x, y + (before.shifted - steps[0].before.shifted) * SCORED_ROWS]);
      blows.set(key, (blows.get(key) ?? 0) + 1);
    }
  }
  return blows;
}

/** The blade points left, as it does on a wide board, and its cells are stretched to its length. Hammering shows as its pattern. */
function paintBlade(brush: Brush, blade: Box, story: MakoStory): void {
  const { x, y, w, h } = blade;
  const point = h * 1.1;
  const middle = y + h / 2;
  const steel = colorOf(brush.theme, 'C');
  const outline = (): Brush =>
    brush.polygon([{ x: x - point, y: middle }, blade, { x: x + w, y }, { x: x + w, y: y + h }, { x, y: y + h }]);
  outline().raise(shade(steel, 0.4), h / 8);
  const rows = shiftsOf(story).flatMap((shift) => shift.rows);
  const blows = blowsOf(story);
  rows.forEach((row, along) =>
    [...row].forEach((letter, across) => {
      const corners = triangles
        .corners([across, along])
        .map(([u, v]) => ({ x: x + (v * 2 * w) / (rows.length + 1), y: y + (u * h) / BREADTH }));
      const facet = shade(steel, 0.75 - 0.13 * Math.min(7, blows.get(String([across, along])) ?? 0));
      brush.polygon(corners).fill(letter === 'C' ? facet : colorOf(brush.theme, letter as Letter));
    }),
  );
  outline()
    .fill(brush.gradient({ ...blade, w: 0 }, '#ffffff70', '#ffffff00', '#00000040'))
    .stroke(shade(steel, -0.6), h / 30);
  brush.line({ x: x - point, y: middle }, { x: x + w, y: middle }).stroke('#ffffff80', h / 40);
}

function paintHilt(brush: Brush, { x, y, w, h }: Box): void {
  const { highlight, wood, red } = brush.theme;
  const grip = box(x + w, y + h * 0.26, h * 1.5, h * 0.48);
  brush.wood(grip, h * 0.1, shade(wood, -0.35));
  for (let at = grip.x + h * 0.35; at < grip.x + grip.w - h * 0.2; at += h * 0.18) {
    brush.line({ x: at, y: grip.y + 1 }, { x: at + h * 0.1, y: grip.y + grip.h - 1 }).stroke(fade(EDGE, 0.5), h / 25);
  }
  const guard = box(x + w - h * 0.05, y - h * 0.5, h * 0.32, h * 2);
  for (const part of [guard, around({ x: grip.x + grip.w, y: y + h / 2 }, h * 0.7)]) {
    const metal = brush.gradient(part, shade(highlight, 0.5), highlight, shade(highlight, -0.35));
    brush.rect(part, part.w / 2).raise(metal, h / 12);
    brush.stroke(shade(highlight, -0.6), h / 35);
    brush.oval(centerOf(part), part.w * 0.24).fill(red);
  }
}

export const ending: Ending<MakoState, MakoMove, MakoEvent> = {
  paint(brush, area, story) {
    const { highlight } = brush.theme;
    const shifts = shiftsOf(story);
    const blade = box(area.x + area.w * 0.14, area.y + area.h * 0.33, area.w * 0.655, area.h * 0.19);
    paintWall(brush, area);
    brush.zoom(
      centerOf(area),
      1,
      () => {
        paintBlade(brush, blade, story);
        paintHilt(brush, blade);
      },
      0.1,
    );
    // Under each stretch of the blade stands a sparkle if its shift was perfect, and else a dot.
    const step = blade.w / shifts.length;
    const radius = Math.min(step * 0.4, area.h * 0.05);
    shifts.forEach(({ chain }, i) => {
      const at = { x: area.x + (area.w - blade.w) / 2 + step * (i + 0.5), y: area.y + area.h * 0.85 };
      if (!chain) return void brush.oval(at, radius * 0.35).fill(fade(CHALK, 0.5));
      brush.mark('purple', at, radius * 1.2, shade(highlight, -0.55));
      brush.mark('purple', at, radius, highlight);
    });
  },

  describe(story, t) {
    const shifts = shiftsOf(story);
    return t('made-sword', { count: shifts.filter(({ chain }) => chain).length, total: shifts.length });
  },

  emoji(story) {
    const marks = shiftsOf(story).map(({ rows, chain }) => {
      if (chain) return '⭐';
      return leftToCool(rows) > 4 ? '🔥' : '🔨';
    });
    return [marks.slice(0, 12).join('') || '🔨', marks.slice(12, 24).join('')].filter(Boolean);
  },

  remark: (story, t) => ending.describe(story, t),
};
