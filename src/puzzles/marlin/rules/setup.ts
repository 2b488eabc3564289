/**
 * Reads a `setup`, and lays it over a dealt game. Any color, size and tool is allowed at any level, and the board is
 * taken as it is: it settles when the first piece rests or the first tool is used.
 */
import {
  type Deal,
  demand,
  int,
  isClosed,
  list,
  nullable,
  object,
  oneOf,
  type Own,
  partial,
  range,
  type Shape,
  type Shapes,
  times,
} from '../../../core/index.js';
import { scorecard, sizeOf } from './card.js';
import { AREA, CODES, emptyBoard, groupAt, indexOf, restocked } from './cloth.js';
import { dealFields } from './deal.js';
import { HEIGHT, levelOf, TOOL_SLOTS, WIDTH } from './levels.js';
import { entering, extentOf, fits } from './piece.js';
import {
  type Cloth,
  COLORS,
  type MarlinFields,
  type MarlinState,
  type Piece,
  type Square,
  type Tool,
} from './state.js';

const MAX_SUPPLY = 300;
const MAX_QUEUE = 6;
const MAX_COUNT = 200;
const MAX_EXTRA = 1_000_000;

const cloth: Shape<Cloth> = (value, path) => {
  demand(CODES.has(value as Cloth), path, `be one of ${COLORS.join(', ')}, a dual such as red/blue, or rainbow`);
  return value as Cloth;
};

const piece: Shape<Piece> = (value, path) => {
  const squares = list(
    object<Square>({ x: int(0, WIDTH - 1), y: int(0, HEIGHT - 1), color: cloth }),
    1,
    4,
  )(value, path);
  const grid = new Uint8Array(AREA);
  for (const { x, y, color } of squares) {
    demand(color !== 'rainbow', path, 'hold no rainbow');
    grid[indexOf(x, y)] = 1;
  }
  demand(groupAt(grid, grid.indexOf(1)).length === squares.length, path, 'be different squares that touch');
  return squares;
};

const next: Shape<Piece> = (value, path) => {
  const squares = piece(value, path);
  const { left, bottom } = extentOf(squares);
  demand(!left && !bottom, path, 'have its lowest x and y at 0');
  return squares;
};

const countsOf = (keys: readonly string[], max: number): Shape<Partial<Record<string, number>>> =>
  partial(Object.fromEntries(keys.map((key) => [key, int(0, max)])));

export function setupShapes(): Shapes<MarlinFields> {
  const sizes = range(WIDTH - 1).flatMap((a) => range(HEIGHT - 1).map((b) => sizeOf(a + 2, b + 2)));
  const counts = countsOf(sizes, MAX_COUNT);
  const dyes = COLORS.map((color) => `dye:${color}` as const);
  const tool = oneOf<Tool>(['scissors', ...dyes, 'rainbow-dye', 'needle', 'hamper', 'rainbow']);
  return {
    board: list(list(nullable(cloth), WIDTH), HEIGHT),
    piece: nullable(piece),
    next: nullable(next),
    queue: list(next, 0, MAX_QUEUE),
    supply: countsOf(COLORS, MAX_SUPPLY),
    quota: counts,
    made: counts,
    combos: counts,
    extra: int(-MAX_EXTRA, MAX_EXTRA),
    tools: list(nullable(tool), TOOL_SLOTS),
    recycles: nullable(int(0, 99)),
    mode: oneOf(['drop', 'tool']),
  };
}

function openFields(given: Deal<MarlinState, MarlinFields>): MarlinFields {
  const { setup, random } = given;
  demand(!setup.queue, 'setup.queue', 'be left out, unless the game is closed');
  const fields = { ...dealFields(given, random), ...setup };
  if (setup.piece || !fields.piece || fits(fields.board, fields.piece)) return fields;
  // Whether the dealt piece has room depends on the seed, so a tall board is no error: the piece is put back.
  return { ...fields, supply: setup.supply ?? restocked(fields.supply, fields.piece), piece: null };
}

/** What a closed game's setup leaves out is empty. Its pieces move up, so `queue` alone may give them all. */
function closedFields(setup: Partial<MarlinFields>): MarlinFields {
  const waiting = [...(setup.next ? [setup.next] : []), ...(setup.queue ?? [])];
  const first = setup.piece ? undefined : waiting.shift();
  const fields: MarlinFields = {
    board: emptyBoard(),
    supply: {},
    quota: {},
    made: {},
    combos: {},
    extra: 0,
    tools: times(TOOL_SLOTS, () => null),
    recycles: 0,
    mode: 'drop',
    ...setup,
    piece: first ? entering(first) : (setup.piece ?? null),
    next: waiting[0] ?? null,
    queue: waiting.slice(1),
  };
  demand(fields.piece || fields.tools.some(Boolean), 'setup', 'have a piece or a tool in a closed game');
  return fields;
}

export function deal(given: Deal<MarlinState, MarlinFields>): Own<MarlinState> & { score: number } {
  const fields = isClosed(given) ? closedFields(given.setup) : openFields(given);
  demand(!fields.piece || fits(fields.board, fields.piece), 'setup.piece', 'lie on empty squares of the board');
  const { total } = scorecard({ ...fields, options: given.options, over: false });
  return { ...fields, due: levelOf(given).interval, score: total };
}
