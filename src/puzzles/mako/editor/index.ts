/** Mako in the maker: the blade's cells, and the hammers. */
import { type Cell, isClosed, replaced } from '../../../core/index.js';
import { defineEditor, type EditorBoard, type EditorTool, inset, rowPlaces } from '../../../kit/index.js';
import { KINDS } from '../rules/blade.js';
import { CLOSED_SLOTS, COLUMNS, ROWS, SLOTS } from '../rules/levels.js';
import { mako } from '../rules/rules.js';
import { type Letter, type MakoState, SPECIALS, type Tool } from '../rules/state.js';
import { cellsOfTool, HAMMERS } from '../rules/tools.js';
import { colorOf, paintCell, paintTool } from '../view/art.js';
import { arrange, type Layout } from '../view/layout.js';
import { WORDS } from './words.js';

type Board = EditorBoard<MakoState, Layout>;

const LETTERS: readonly Letter[] = ['S', 'H', 'C', 'R', 'J', 'E', 'W'];
const TOOLS: readonly Tool[] = [
  ...HAMMERS.flat().map((cells): Tool => ({ kind: 'hammer', cells })),
  ...SPECIALS.map((kind) => ({ kind })),
];

function withCell({ blade }: MakoState, [x, y]: Cell, letter: Letter): Partial<MakoState> {
  return { blade: replaced(blade, y, replaced([...blade[y]], x, letter).join('')) };
}

function cellTool({ state, layout, t }: Board): EditorTool<MakoState> {
  const { grid, cells, rows } = layout;
  const describe = (letter: Letter): string => t(`cell-${KINDS[letter].name}`);
  return {
    name: t('cell'),
    choices: [{ name: t('cell'), variants: LETTERS.map(describe) }],
    strokes: true,
    paint: (brush, area, [letter]) => paintCell(brush, grid.fitted([[0, 0]], area, area.w), [0, 0], LETTERS[letter]),
    places: ([letter]) =>
      cells
        .filter(([, y]) => y <= rows.last)
        .map((cell) => {
          const [x, y] = cell;
          const present = state.blade[y][x] as Letter;
          return {
            box: grid.bounds([cell]),
            outline: grid.corners(cell),
            name: t('place', { column: x + 1, row: y + 1 }),
            holds: describe(present),
            path: `blade[${y}]`,
            put: () => withCell(state, cell, LETTERS[letter]),
            erase: present === 'C' ? undefined : () => withCell(state, cell, 'C'),
          };
        }),
  };
}

function hammerTool({ state, layout, t }: Board): EditorTool<MakoState> {
  const describe = (tool: Tool): string =>
    tool.kind === 'hammer' ? t('hammer', { count: tool.cells.length }) : t(tool.kind);
  return {
    name: t('one-hammer'),
    choices: [{ name: t('one-hammer'), variants: TOOLS.map((tool, index) => `${index + 1}. ${describe(tool)}`) }],
    paint(brush, area, [index]) {
      const tool = TOOLS[index];
      const cells = cellsOfTool(tool);
      if (tool.kind !== 'hammer') return paintTool(brush, layout.grid, { ...area, h: area.h * 1.3 }, tool.kind, cells);
      const grid = layout.grid.fitted(cells, inset(area, 1), area.w / 2.5);
      grid.area(brush, cells).fill(colorOf(brush.theme, 'C')).stroke(colorOf(brush.theme, 'J'));
    },
    places: ([index]) =>
      rowPlaces({
        name: t('one-hammer'),
        path: 'slots',
        items: state.slots,
        boxes: layout.slots,
        fewest: 1,
        item: TOOLS[index],
        describe,
        write: (slots) => ({ slots }),
      }),
  };
}

const STARTER = ['CSSC', 'CSSC', 'CSCC', 'CCCC', 'CCSC', 'CCSC'];

export const editor = defineEditor({
  rules: mako,
  starter: {
    options: { shifts: 1 },
    moves: 3,
    setup: {
      blade: [...STARTER, ...Array<string>(ROWS - STARTER.length).fill('C'.repeat(COLUMNS))],
      slots: [TOOLS[1], TOOLS[2], TOOLS[1]],
    },
  },
  words: WORDS,
  arrange: ({ state, layout }: Board, width, height) =>
    arrange(width, height, { length: layout.length, hammers: isClosed(state) ? CLOSED_SLOTS : SLOTS, firstRow: 0 }),
  tools: (board) => [cellTool(board), hammerTool(board)],
});
