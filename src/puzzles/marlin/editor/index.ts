/** Marlin in the maker: cloth on the table, the pieces to come, the tools and the order. */
import { type Cell, cellsIn, isClosed, replaced, times } from '../../../core/index.js';
import {
  type Box,
  box,
  type Brush,
  centerOf,
  defineEditor,
  type EditorBoard,
  type EditorPlace,
  type EditorTool,
  rowPlaces,
  type Translate,
} from '../../../kit/index.js';
import { sizesIn } from '../rules/card.js';
import { HEIGHT, SHAPES, SIZE_TIERS, TOOL_SLOTS, WIDTH } from '../rules/levels.js';
import { covers, entering, extentOf, moved } from '../rules/piece.js';
import { marlin } from '../rules/rules.js';
import { type Cloth, COLORS, type MarlinState, type Piece, type Size, type Tool } from '../rules/state.js';
import { dyeColor } from '../rules/tools.js';
import { drawSquares } from '../view/art.js';
import { arrange, cellBox, type Layout } from '../view/layout.js';
import { drawTool } from '../view/notions.js';
import { sizeName } from '../view/order-cards.js';
import { WORDS } from './words.js';

type Board = EditorBoard<MarlinState, Layout>;

const CLOTHS: readonly Cloth[] = [...COLORS, 'rainbow'];
const TOOLS: readonly Tool[] = [
  'scissors',
  ...COLORS.map((color) => `dye:${color}` as const),
  'rainbow-dye',
  'needle',
  'hamper',
  'rainbow',
];
const SIZES = SIZE_TIERS.flat();
/** The most pieces that are painted after the falling one. */
const MOST_WAITING = 5;
/** The top rows are left free, for the pieces to enter. */
const DOOR_ROWS = 2;

const clothName = (cloth: Cloth, t: Translate): string =>
  cloth === 'rainbow'
    ? t('rainbow')
    : cloth
        .split('/')
        .map((color) => t(`color-${color}`))
        .join('/');

const pieceOf = (shape: number, color: Cloth): Piece =>
  SHAPES[shape][0].split(' ').flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y, color } : [])));

function inCorner(piece: Piece): Piece {
  const { left, bottom } = extentOf(piece);
  return moved(piece, -left, -bottom);
}

function paintPiece(brush: Brush, area: Box, piece: Piece): void {
  const { width, height } = extentOf(piece);
  const side = Math.floor(area.w / Math.max(width, height, piece.length > 1 ? 3 : 1.3));
  const middle = centerOf(area);
  drawSquares(brush, piece, ({ x, y }) =>
    box(middle.x + (x - width / 2) * side, middle.y + (height / 2 - y - 1) * side, side),
  );
}

function clothTool({ state, layout, t }: Board): EditorTool<MarlinState> {
  const { board, piece } = state;
  const withCloth = ([x, y]: Cell, cloth: Cloth | null): Partial<MarlinState> => ({
    board: replaced(board, y, replaced(board[y], x, cloth)),
  });
  const free = cellsIn(WIDTH, HEIGHT).filter(
    ([x, y]) => (y < HEIGHT - DOOR_ROWS || board[y][x]) && !covers(piece, x, y),
  );
  return {
    name: t('cloth'),
    choices: [{ name: t('color'), variants: CLOTHS.map((cloth) => clothName(cloth, t)) }],
    strokes: true,
    paint: (brush, area, [cloth]) => paintPiece(brush, area, pieceOf(0, CLOTHS[cloth])),
    places: ([cloth]) =>
      free.map((cell) => {
        const [x, y] = cell;
        const present = board[y][x];
        return {
          box: cellBox(layout, x, y),
          name: t('place', { column: x + 1, row: y + 1 }),
          holds: present ? clothName(present, t) : undefined,
          path: `board[${y}][${x}]`,
          put: () => withCloth(cell, CLOTHS[cloth]),
          erase: present ? () => withCloth(cell, null) : undefined,
        };
      }),
  };
}

function pieceTool({ state, layout, t }: Board): EditorTool<MarlinState> {
  const pieces = [state.piece, state.next, ...(state.queue ?? [])].filter((piece) => !!piece).map(inCorner);
  const { left, bottom, width, height } = extentOf(state.piece ?? entering(pieceOf(1, 'red')));
  const describe = (piece: Piece): string =>
    t('shape', { count: piece.length, color: clothName(piece[0].color, t), ...extentOf(piece) });
  return {
    name: t('one-piece'),
    choices: [
      { name: t('color'), variants: COLORS.map((color) => clothName(color, t)) },
      { name: t('one-shape'), variants: SHAPES.map((_, shape) => `${t('one-shape')} ${shape + 1}`) },
    ],
    paint: (brush, area, [color, shape]) => paintPiece(brush, area, pieceOf(shape, COLORS[color])),
    places: ([color, shape]) =>
      rowPlaces({
        name: t('one-piece'),
        path: 'queue',
        items: pieces,
        boxes: [cellBox(layout, left, bottom, width, height), ...layout.waiting],
        fewest: 1,
        item: pieceOf(shape, COLORS[color]),
        describe,
        write: ([first, next = null, ...queue]) => ({
          piece: entering(first),
          next,
          queue: isClosed(state) ? queue : undefined,
        }),
      }),
  };
}

function toolTool({ state, layout, t }: Board): EditorTool<MarlinState> {
  function describe(tool: Tool): string {
    const color = dyeColor(tool);
    return color ? t('tool-dye', { color: clothName(color, t) }) : t(`tool-${tool}`);
  }
  return {
    name: t('one-tool'),
    choices: [{ name: t('one-tool'), variants: TOOLS.map(describe) }],
    paint: (brush, area, [tool]) => drawTool(brush, TOOLS[tool], area),
    places: ([tool]) =>
      state.tools.map((present, slot) => ({
        box: layout.slots[slot],
        name: `${t('one-tool')} ${slot + 1}`,
        holds: present ? describe(present) : undefined,
        path: `tools[${slot}]`,
        put: () => ({ tools: replaced(state.tools, slot, TOOLS[tool]) }),
        erase: present ? () => ({ tools: replaced(state.tools, slot, null) }) : undefined,
      })),
  };
}

function orderTool({ state: { quota }, layout, t }: Board): EditorTool<MarlinState> {
  const changed = (size: Size, by: number): Partial<MarlinState> => ({
    quota: { ...quota, [size]: (quota[size] ?? 0) + by },
  });
  const tickets = layout.cards.map(({ size, area }): EditorPlace<MarlinState> => ({
    box: area,
    name: t('named', { name: t('order'), text: sizeName(size) }),
    holds: String(quota[size]),
    path: `quota.${size}`,
    erase: () => changed(size, -1),
  }));
  return {
    name: t('order'),
    choices: [{ name: t('order'), variants: SIZES.map(sizeName) }],
    places: ([size]) => [
      ...tickets,
      {
        box: layout.order,
        name: t('order'),
        holds: sizesIn(quota).map(sizeName).join(' '),
        put: () => changed(SIZES[size], 1),
      },
    ],
  };
}

/** The layout of a game that has an order, every tool, and one more piece. */
function withRoomToAdd({ state }: Board, width: number, height: number): Layout {
  const hasOrder = sizesIn(state.quota).length > 0;
  const filler = pieceOf(0, 'red');
  const waiting = (state.queue?.length ?? 0) + (state.next ? 1 : 0);
  const layout = arrange(width, height, {
    ...state,
    quota: hasOrder ? state.quota : { '2x2': 1 },
    tools: times(TOOL_SLOTS, () => 'scissors'),
    next: null,
    queue: times(waiting < MOST_WAITING ? waiting + 1 : waiting, () => filler),
  });
  return hasOrder ? layout : { ...layout, cards: [] };
}

const STARTER = ['rr.bb...', 'r..b....'];
const LETTERS: Record<string, Cloth | undefined> = { r: 'red', b: 'blue' };

export const editor = defineEditor({
  rules: marlin,
  starter: {
    difficulty: 2,
    options: { scoring: 'piecework' },
    moves: 2,
    setup: {
      board: times(HEIGHT, (y) => times(WIDTH, (x) => LETTERS[STARTER[y]?.[x]] ?? null)),
      queue: [pieceOf(0, 'red'), pieceOf(3, 'blue')],
      quota: { '2x2': 1, '2x3': 1 },
    },
  },
  words: WORDS,
  arrange: withRoomToAdd,
  tools: (board) => [clothTool, pieceTool, toolTool, orderTool].map((tool) => tool(board)),
});
