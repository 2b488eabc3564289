/** The tools for Snook's floor: what lies on it, its fixed walls, and where the benches and counters stand. */
import { type Cell, cellsIn, type Edge, replaced, sameCell } from '../../../core/index.js';
import { around, type Box, box, type Brush, type EditorPlace } from '../../../kit/index.js';
import { isKind } from '../rules/cloth.js';
import { edgeId, isAt, RIM } from '../rules/floor.js';
import { BENCH_COLUMNS, COUNTER_COLUMNS, FRESHNESS, HEIGHT, WIDTH } from '../rules/levels.js';
import { DIRECTIONS, type SnookSetup, type SnookState, WILDCARDS } from '../rules/state.js';
import { paintClutter } from '../view/fittings.js';
import { pointOf, spotBox, squareBox } from '../view/layout.js';
import { spot } from '../view/spots.js';
import type { Board, Tool } from './stock.js';

type Items = Pick<SnookSetup, 'blocks' | 'scissors' | 'wildcard' | 'cookie'>;

const SQUARES = cellsIn(WIDTH, HEIGHT);
const SIDES = ['right', 'up'] as const;

const cleared = ({ blocks, scissors, wildcard, cookie }: Items, cell: Cell): Items => ({
  blocks: blocks.filter((block) => !sameCell(block, cell)),
  scissors: scissors.filter((each) => !isAt(each, cell)),
  wildcard: isAt(wildcard, cell) ? null : wildcard,
  cookie: isAt(cookie, cell) ? null : cookie,
});

/** What lies on a square: its word, and its part of the setup. */
function itemAt({ blocks, scissors, wildcard, cookie }: Items, cell: Cell): { word: string; path: string } | undefined {
  const block = blocks.findIndex((each) => sameCell(each, cell));
  if (block >= 0) return { word: 'crate', path: `blocks[${block}]` };
  const pair = scissors.findIndex((each) => isAt(each, cell));
  if (pair >= 0) return { word: 'scissors', path: `scissors[${pair}]` };
  if (isAt(wildcard, cell)) return { word: 'wildcard', path: 'wildcard' };
  return isAt(cookie, cell) ? { word: 'cookie', path: 'cookie' } : undefined;
}

/** `add` puts a thing on a square, from which whatever lay there has been cleared. */
function squarePlaces(
  { state, layout, t }: Board,
  cells: readonly Cell[],
  add: (items: Items, cell: Cell) => Partial<Items>,
): EditorPlace<SnookState>[] {
  return cells.map((cell) => {
    const item = itemAt(state, cell);
    const rest = cleared(state, cell);
    return {
      box: squareBox(layout, cell),
      name: t('place', { column: cell[0] + 1, row: cell[1] + 1 }),
      holds: item && t(item.word),
      path: item?.path,
      put: () => ({ ...rest, ...add(rest, cell) }),
      erase: item && (() => rest),
    };
  });
}

/** Paints some things as they would lie on the floor's first square, if that filled an area. */
function paintOnSquare({ state, layout }: Board, brush: Brush, area: Box, things: Partial<SnookSetup>): void {
  const floor = box(area.x, area.y - (HEIGHT - 1) * area.h, WIDTH * area.w, HEIGHT * area.h);
  const bare = { obstacles: [], blocks: [], scissors: [], wildcard: null, cookie: null };
  paintClutter(brush, { ...layout, floor, cell: area.w }, { ...state, ...bare, ...things });
}

export function crateTool(board: Board): Tool {
  const inner = SQUARES.filter(([x, y]) => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1);
  return {
    name: board.t('crate'),
    paint: (brush, area) => paintOnSquare(board, brush, area, { blocks: [[0, 0]] }),
    places: () => squarePlaces(board, inner, ({ blocks }, cell) => ({ blocks: [...blocks, cell] })),
  };
}

export const scissorsTool = (board: Board): Tool => ({
  name: board.t('scissors'),
  choices: [{ name: board.t('scissors'), variants: DIRECTIONS.map((way) => board.t(way)) }],
  paint: (brush, area, [way]) =>
    paintOnSquare(board, brush, area, { scissors: [{ x: 0, y: 0, points: DIRECTIONS[way] }] }),
  places: ([way]) =>
    squarePlaces(board, SQUARES, ({ scissors }, [x, y]) => ({
      scissors: [...scissors, { x, y, points: DIRECTIONS[way] }],
    })),
});

export const wildcardTool = (board: Board): Tool => ({
  name: board.t('wildcard'),
  choices: [
    {
      name: board.t('wildcard'),
      variants: WILDCARDS.map((kind) => board.t(`${isKind(kind) ? 'kind' : 'pattern'}-${kind}`)),
    },
  ],
  paint: (brush, area, [kind]) =>
    paintOnSquare(board, brush, area, { wildcard: { x: 0, y: 0, kind: WILDCARDS[kind] } }),
  places: ([kind]) => squarePlaces(board, SQUARES, (_, [x, y]) => ({ wildcard: { x, y, kind: WILDCARDS[kind] } })),
});

export const cookieTool = (board: Board): Tool => ({
  name: board.t('cookie'),
  paint: (brush, area) => paintOnSquare(board, brush, area, { cookie: { x: 0, y: 0, freshness: FRESHNESS } }),
  places: () => squarePlaces(board, SQUARES, (_, [x, y]) => ({ cookie: { x, y, freshness: FRESHNESS } })),
});

/** One side is offered at a time, so that each edge has the room of a whole square. */
export function wallTool(board: Board): Tool {
  const { layout, t } = board;
  const { obstacles } = board.state;
  function placeOf(edge: Edge, isOffered: boolean): EditorPlace<SnookState> {
    const [x, y, side] = edge;
    const index = obstacles.findIndex((each) => edgeId(each) === edgeId(edge));
    const others = obstacles.filter((_, each) => each !== index);
    return {
      box: around(pointOf(layout, side === 'up' ? [x, y + 0.5] : [x + 0.5, y]), layout.cell * 0.9),
      name: t('named', { name: t('place', { column: x + 1, row: y + 1 }), text: t(side) }),
      holds: index < 0 ? undefined : t('wall'),
      path: `obstacles[${index}]`,
      put: isOffered ? () => ({ obstacles: index < 0 ? [...obstacles, edge] : others }) : undefined,
      erase: index < 0 ? undefined : () => ({ obstacles: others }),
    };
  }
  const edges = SIDES.flatMap((side) => SQUARES.map(([x, y]): Edge => [x, y, side])).filter(
    (edge) => edgeId(edge) !== RIM,
  );
  return {
    name: t('wall'),
    choices: [{ name: t('wall'), variants: SIDES.map((side) => t(side)) }],
    paint(brush, area, [side]) {
      const square = SIDES[side] === 'up' ? { ...area, y: area.y + area.h / 2 } : { ...area, x: area.x - area.w / 2 };
      paintOnSquare(board, brush, square, { obstacles: [[0, 0, SIDES[side]]] });
    },
    places: ([side]) => edges.map((edge) => placeOf(edge, edge[2] === SIDES[side])),
  };
}

const STATIONS = [
  { sort: 'bench', field: 'benches', index: 0, columns: BENCH_COLUMNS },
  { sort: 'bench', field: 'benches', index: 1, columns: BENCH_COLUMNS },
  { sort: 'counter', field: 'counters', index: 0, columns: COUNTER_COLUMNS },
  { sort: 'counter', field: 'counters', index: 1, columns: COUNTER_COLUMNS },
] as const;

export function stationTool({ state, layout, t }: Board): Tool {
  const names = STATIONS.map(({ sort, index }) => t(`name-${sort}`, { number: index + 1 }));
  return {
    name: t('move'),
    choices: [{ name: t('move'), variants: names }],
    places([station]) {
      const { sort, field, index, columns } = STATIONS[station];
      const pair: readonly { x: number }[] = state[field];
      return columns
        .filter((x) => x !== pair[1 - index].x)
        .map((x) => {
          const moved = { [field]: replaced(pair, index, { ...pair[index], x }) };
          return {
            box: spotBox(layout, { ...state, ...moved }, spot(sort, index)),
            name: t('is-column', { column: x + 1 }),
            holds: x === pair[index].x ? names[station] : undefined,
            put: () => moved,
          };
        });
    },
  };
}
