/** The end of a game of Mullet: a table whose top is inlaid with the pieces, each where it was cut from the plank. */
import { shifted, squares, sum } from '../../../core/index.js';
import {
  type Box,
  box,
  type Brush,
  centerOf,
  type Ending,
  inset,
  Projection,
  shade,
  type Story,
} from '../../../kit/index.js';
import { GOLD, LEVELS, WIDTH } from '../rules/levels.js';
import type { MulletEvent, MulletMove, MulletState, Piece } from '../rules/state.js';
import { stain } from '../view/art.js';
import { paintWall } from '../view/room.js';

type MulletStory = Story<MulletState, MulletMove, MulletEvent>;

/** A piece, with its rows counted from the start of the plank. */
interface Cut extends Piece {
  readonly points: number;
  readonly endsRun: boolean;
}

/** The most runs that have a line of their own on the end card. */
const LISTED_RUNS = 4;

const cutsOf = ({ steps }: MulletStory): Cut[] =>
  steps.flatMap(({ events, before, after }) =>
    events
      .filter((event) => event.type === 'cut')
      .map(({ cells, varnish }) => ({
        cells: shifted(cells, 0, steps[0].before.plank.length - before.plank.length),
        varnish,
        points: after.score - before.score,
        endsRun: !after.run.length,
      })),
  );

/** Each run, with the number of its first cut. */
function runsOf(cuts: readonly Cut[]): { first: number; count: number; points: number }[] {
  const starts = cuts.flatMap((_, i) => (!i || cuts[i - 1].endsRun ? [i] : []));
  return starts.map((start, i) => {
    const run = cuts.slice(start, starts[i + 1]);
    return { first: start + 1, count: run.length, points: sum(run.map(({ points }) => points)) };
  });
}

/** The inlay is mirrored about the table's middle, as a veneer is, and a short game's is mirrored end to end too. */
function paintInlay(brush: Brush, top: Box, cuts: readonly Cut[], darkest: number): void {
  const rows = Math.max(1, ...cuts.flatMap(({ cells }) => cells.map(([, y]) => y + 1)));
  const doubled = rows <= 18;
  const unit = Math.min(top.w / rows / (doubled ? 2 : 1), top.h / WIDTH / 2);
  const middle = centerOf(top);
  const grid = new Projection(squares, { x: doubled ? 0 : (-rows * unit) / 2, y: 0 }, unit, true);
  for (const flipX of doubled ? [1, -1] : [1]) {
    for (const flipY of [1, -1]) {
      brush.layer(1, () => {
        brush.g.translate(middle.x, middle.y);
        brush.g.scale(flipX, flipY);
        cuts.forEach(({ cells, varnish }, i) => {
          const color = shade(stain(brush.theme, varnish, darkest), [0.12, -0.06, 0.02][i % 3]);
          grid.area(brush, cells).fill(brush.gradient(grid.bounds(cells), shade(color, 0.14), shade(color, -0.1)));
        });
        for (const { cells } of cuts) grid.outline(brush, cells).stroke(stain(brush.theme, 1, darkest), unit / 9);
      });
    }
  }
}

export const ending: Ending<MulletState, MulletMove, MulletEvent> = {
  paint(brush, area, story) {
    const { x, y, w, h } = area;
    const { wood } = brush.theme;
    const cuts = cutsOf(story);
    const varnishes = cuts.map(({ varnish }) => varnish % GOLD);
    const top = box(x + w * 0.06, y + h * 0.07, w * 0.88, h * 0.69);
    const field = inset(top, h * 0.05);
    paintWall(brush, area);
    for (const at of [0.11, 0.845]) brush.wood(box(x + w * at, y + h * 0.7, w * 0.045, h * 0.26), 3, shade(wood, -0.4));
    brush.wood(box(top.x, top.y + h * 0.2, top.w, top.h - h * 0.14), h * 0.05, shade(wood, -0.35));
    brush.wood(top, h * 0.05);
    brush.rect(field, h * 0.01).fill(shade(wood, -0.72));
    paintInlay(
      brush,
      inset(field, h * 0.008),
      cuts,
      Math.max(LEVELS[story.end.difficulty - 1].varnishes, ...varnishes),
    );
    brush.rect(top, h * 0.05).fill(brush.gradient(top, '#ffffff00', '#ffffff30', '#ffffff00', '#00000018'));
  },

  describe: (story, t) => t('made-table', { count: cutsOf(story).length }),

  /** A square for each cut: yellow for gold, red for one that ended a run, and else green. */
  emoji(story) {
    const marks = cutsOf(story).map(({ varnish, endsRun }) => {
      if (endsRun) return '🟥';
      return varnish === GOLD ? '🟨' : '🟩';
    });
    return [marks.slice(0, 12).join('') || '🪵', marks.slice(12, 24).join('')].filter(Boolean);
  },

  scorecard(story, t) {
    const runs = runsOf(cutsOf(story));
    const listed = [...runs].sort((a, b) => b.points - a.points).slice(0, LISTED_RUNS);
    const others = runs.filter((run) => !listed.includes(run));
    const lines = runs
      .filter((run) => listed.includes(run))
      .map((run): [string, number] => [t('run-of', run), run.points]);
    return others.length ? [...lines, [t('other-runs'), sum(others.map(({ points }) => points))]] : lines;
  },

  remark(story, t) {
    const last = story.steps.at(-1)?.events.find((event) => event.type === 'end');
    return last && story.end.tray.length ? t(`ended-${last.ending}`) : ending.describe(story, t);
  },
};
