/** Mullet in the maker: the plank's squares, its cracks, and the shapes. */
import { type Cell, type Cells, cellsFrom, type Edge, squares, times } from '../../../core/index.js';
import {
  type Box,
  box,
  defineEditor,
  type EditorBoard,
  type EditorTool,
  inset,
  type Point,
  Projection,
  rowPlaces,
} from '../../../kit/index.js';
import { TRAY_SIZE, WIDTH, WINDOW } from '../rules/levels.js';
import { GONE, hexominoes, isWood, KNOT, sidesOf, woodLeft } from '../rules/plank.js';
import { mullet } from '../rules/rules.js';
import type { MulletState, Wood } from '../rules/state.js';
import { paintCrack, paintSign, paintTemplate, stain } from '../view/art.js';
import { arrange, type Layout } from '../view/layout.js';
import { squareOf, varnishOf } from '../view/wood.js';
import { WORDS } from './words.js';

type Board = EditorBoard<MulletState, Layout>;
type Tool = EditorTool<MulletState>;

const SIDES = ['right', 'up'] as const;
const NO_WOOD = GONE.repeat(WIDTH);

/** The wood with one square changed. The plank grows and shrinks at its far end, and a crack goes with its wood. */
function withSquare({ plank, cracks }: Wood, [x, y]: Cell, letter: string): Wood {
  const rows = times(Math.max(plank.length, y + 1), (row) => plank[row] ?? NO_WOOD);
  rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
  while (rows.at(-1) === NO_WOOD) rows.pop();
  return { plank: rows, cracks: cracks.filter((crack) => sidesOf(crack).every((cell) => isWood(rows, cell))) };
}

function woodTool({ state, layout, t }: Board): Tool {
  const letters = [...times(layout.darkest, (index) => String(index + 1)), KNOT];
  const describe = (letter: string): string =>
    letter === KNOT ? t('knot') : t('varnish', { number: varnishOf(letter) });
  return {
    name: t('wood'),
    choices: [{ name: t('wood'), variants: letters.map(describe) }],
    strokes: true,
    paint(brush, area, [letter]) {
      const varnish = varnishOf(letters[letter]);
      const color = stain(brush.theme, varnish, layout.darkest);
      brush.rect(area, 4).fill(color);
      paintSign(brush, area, varnish, color, 0.5);
    },
    places: ([letter]) =>
      layout.cells.map((cell) => {
        const [x, y] = cell;
        const isThere = isWood(state.plank, cell);
        return {
          box: squareOf(layout, cell),
          name: t('place', { column: x + 1, row: y + 1 }),
          holds: isThere ? describe(state.plank[y][x]) : undefined,
          path: `plank[${y}]`,
          put: () => withSquare(state, cell, letters[letter]),
          erase: isThere && woodLeft(state.plank) > 1 ? () => withSquare(state, cell, GONE) : undefined,
        };
      }),
  };
}

/** The diamonds of all the edges fill the plank, so a press finds the nearest edge. */
const diamondIn = ({ x, y, w, h }: Box): Point[] => [
  { x: x + w / 2, y },
  { x: x + w, y: y + h / 2 },
  { x: x + w / 2, y: y + h },
  { x, y: y + h / 2 },
];

function crackTool({ state, layout, t }: Board): Tool {
  const { plank, cracks } = state;
  const edges = SIDES.flatMap((side) => layout.cells.map(([x, y]): Edge => [x, y, side]));
  const inWood = edges.filter((edge) => sidesOf(edge).every((cell) => isWood(plank, cell)));
  return {
    name: t('crack'),
    paint(brush, area) {
      brush.rect(area, 4).fill(stain(brush.theme, 2, layout.darkest));
      paintCrack(brush, new Projection(squares, { x: area.x - area.w / 2, y: area.y + area.h }, area.w), [
        0,
        0,
        'right',
      ]);
    },
    places: () =>
      inWood.map((edge) => {
        const [x, y, side] = edge;
        const square = squareOf(layout, [x, y]);
        const shift = square.w / 2;
        const across =
          side === 'up' ? box(square.x, square.y - shift, square.w) : box(square.x + shift, square.y, square.w);
        const index = cracks.findIndex((crack) => String(crack) === String(edge));
        const others = cracks.filter((_, each) => each !== index);
        return {
          box: across,
          outline: diamondIn(across),
          name: t('named', { name: t('place', { column: x + 1, row: y + 1 }), text: t(`crack-${side}`) }),
          holds: index < 0 ? undefined : t('crack'),
          path: `cracks[${index}]`,
          put: () => ({ cracks: index < 0 ? [...cracks, edge] : others }),
          erase: index < 0 ? undefined : () => ({ cracks: others }),
        };
      }),
  };
}

function shapeTool({ state, layout, t }: Board): Tool {
  const shapes = hexominoes();
  const describe = (cells: Cells): string => cells.map(([x, y]) => `${x + 1}·${y + 1}`).join(' ');
  return {
    name: t('one-shape'),
    choices: [{ name: t('one-shape'), variants: shapes.map(describe) }],
    paint: (brush, area, [shape]) =>
      paintTemplate(brush, layout.grid.fitted(shapes[shape], inset(area, 2), area.w / 4), shapes[shape]),
    places: ([shape]) =>
      rowPlaces({
        name: t('one-shape'),
        path: 'tray',
        items: state.tray,
        boxes: layout.slots,
        fewest: 1,
        item: shapes[shape],
        describe,
        write: (tray) => ({ tray }),
      }),
  };
}

export const editor = defineEditor({
  rules: mullet,
  starter: {
    difficulty: 2,
    moves: 2,
    setup: {
      plank: ['443211', '443221', '332211', '221111'],
      tray: [cellsFrom('00 10 01 11 02 12'), cellsFrom('00 10 20 30 01 11')],
    },
  },
  words: WORDS,
  arrange: ({ layout }: Board, width, height) =>
    arrange(width, height, {
      darkest: layout.darkest,
      window: WINDOW,
      length: Math.max(layout.length, WINDOW),
      templates: TRAY_SIZE,
    }),
  tools: (board) => [woodTool, crackTool, shapeTool].map((tool) => tool(board)),
});
