/** Mackerel in the maker: spools, beads, rows on the loom, the pattern and the loom's width. */
import { times } from '../../../core/index.js';
import {
  type Box,
  box,
  centerOf,
  defineEditor,
  EDGE,
  type EditorBoard,
  type EditorChoice,
  type EditorTool,
  inset,
  rowPlaces,
} from '../../../kit/index.js';
import { levelOf, LONGEST, LOOM_ROWS, SHORTEST, TRAY_SIZE } from '../rules/levels.js';
import { mackerel } from '../rules/rules.js';
import { type Bead, type Color, COLORS, type MackerelState, type Spool } from '../rules/state.js';
import { paintBead, paintInch, paintSpool } from '../view/art.js';
import { arrange, type Layout, rowsBox, tagBox } from '../view/layout.js';
import { WORDS } from './words.js';

type Board = EditorBoard<MackerelState, Layout>;
type Tool = EditorTool<MackerelState>;

const LENGTHS = times(LONGEST - SHORTEST + 1, (index) => SHORTEST + index);
const BEADS: readonly Bead[] = ['wild', 'any', ...COLORS];
const PATTERN_ROWS = [4, 6];

const colorChoice = ({ t }: Board): EditorChoice => ({
  name: t('color'),
  variants: COLORS.map((color) => t(`color-${color}`)),
});

function spoolTool(board: Board): Tool {
  const { state, layout, t } = board;
  const spoolOf = ([color, length]: readonly number[]): Spool => ({ color: COLORS[color], length: LENGTHS[length] });
  return {
    name: t('one-spool'),
    choices: [colorChoice(board), { name: t('length'), variants: LENGTHS.map(String) }],
    paint(brush, area, picked) {
      const spool = spoolOf(picked);
      const place = inset(area, -4);
      paintSpool(brush, place, spool);
      brush.text(String(spool.length), centerOf(tagBox(place)), area.h * 0.4, EDGE, '#ffffff');
    },
    places: (picked) =>
      rowPlaces({
        name: t('one-spool'),
        path: 'tray',
        items: state.tray,
        boxes: layout.spools,
        fewest: state.rows.length ? 0 : 1,
        item: spoolOf(picked),
        describe: ({ color, length }) => t('spool', { color: t(`color-${color}`), length }),
        write: (tray) => ({ tray }),
      }),
  };
}

function beadTool({ state, layout, t }: Board): Tool {
  const describe = (bead: Bead): string =>
    bead === 'wild' || bead === 'any' ? t(`bead-${bead}`) : t('bead-of', { color: t(`color-${bead}`) });
  return {
    name: t('one-bead'),
    choices: [{ name: t('one-bead'), variants: BEADS.map(describe) }],
    paint: (brush, area, [bead]) => paintBead(brush, area, BEADS[bead]),
    places: ([bead]) =>
      rowPlaces({
        name: t('one-bead'),
        path: 'beads',
        items: state.beads,
        boxes: layout.beads,
        item: BEADS[bead],
        describe,
        write: (beads) => ({ beads }),
      }),
  };
}

function rowTool(board: Board): Tool {
  const { state, layout, t } = board;
  return {
    name: t('one-row'),
    choices: [colorChoice(board)],
    strokes: true,
    paint: (brush, area, [color]) => paintInch(brush, inset(area, 0, area.h / 5), COLORS[color]),
    places: ([color]) =>
      rowPlaces({
        name: t('one-row'),
        path: 'rows',
        items: state.rows,
        boxes: times(LOOM_ROWS, (row) => rowsBox(layout, state.width, row)),
        fewest: state.tray.length ? 0 : 1,
        item: COLORS[color],
        describe: (each) => t(`color-${each}`),
        write: (rows) => ({ rows }),
      }),
  };
}

/** A stripe of the swatch, as the view draws it, across the whole of its card. */
function stripeBox({ swatch, card }: Layout, rows: number, row: number): Box {
  const height = Math.min(swatch.h / rows, swatch.w * 0.62);
  const foot = swatch.y + (swatch.h + height * rows) / 2;
  return box(card.x, foot - (row + 1) * height, card.w, height);
}

function patternTool(board: Board): Tool {
  const { state, layout, t } = board;
  const { pattern } = state;
  const painted = (rows: number, row: number, color: Color): Color[] =>
    times(rows, (each) => (each === row ? color : (pattern[each] ?? color)));
  return {
    name: t('pattern'),
    choices: [colorChoice(board), { name: t('rows'), variants: PATTERN_ROWS.map(String), inWords: true }],
    strokes: true,
    paint: (brush, area, [color]) => paintInch(brush, inset(area, area.w / 6, 2), COLORS[color]),
    places: ([color, rows]) =>
      times(PATTERN_ROWS[rows], (row) => ({
        box: stripeBox(layout, PATTERN_ROWS[rows], row),
        name: `${t('pattern')} ${row + 1}`,
        holds: pattern[row] && t(`color-${pattern[row]}`),
        path: `pattern[${row}]`,
        put: () => ({ pattern: painted(PATTERN_ROWS[rows], row, COLORS[color]) }),
      })),
  };
}

function widthTool({ state, layout, t }: Board): Tool {
  const { widths } = levelOf(state);
  return {
    name: t('loom-width'),
    choices: [{ name: t('loom-width'), variants: widths.map((width) => t('width-short', { width })) }],
    places: ([width]) => [
      {
        box: layout.bed,
        name: t('loom'),
        holds: t('width', { width: state.width }),
        path: 'width',
        put: () => ({ width: widths[width] }),
      },
    ],
  };
}

export const editor = defineEditor({
  rules: mackerel,
  starter: {
    difficulty: 2,
    moves: 4,
    setup: {
      tray: [
        { color: 'red', length: 10 },
        { color: 'blue', length: 5 },
        { color: 'blue', length: 5 },
        { color: 'green', length: 7 },
      ],
      pattern: ['red', 'red', 'blue', 'blue'],
    },
  },
  words: WORDS,
  arrange: ({ layout }: Board, width, height) => arrange(width, height, layout.widest, TRAY_SIZE),
  tools: (board) => [spoolTool, beadTool, rowTool, patternTool, widthTool].map((tool) => tool(board)),
});
