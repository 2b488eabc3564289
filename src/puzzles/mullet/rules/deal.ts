/** Dealing Mullet: the plank, its cracks and the tray, and the `setup` that may replace them. */
import {
  type Cells,
  cellShape,
  type Deal,
  demand,
  type Edge,
  edgeShape,
  int,
  isClosed,
  isJoined,
  list,
  object,
  type Random,
  type Shape,
  type Shapes,
  squares,
  text,
  times,
} from '../../../core/index.js';
import { GOLD, LENGTH, type Level, LEVELS, PIECE_SIZE, TRAY_SIZE, WIDTH } from './levels.js';
import { fits, hexominoes, isWood, KNOT, sidesOf, woodLeft } from './plank.js';
import type { MulletFields, MulletState, Wood } from './state.js';

/** A run of 44 gold pieces is the longest whose score stays below 2⁵³. */
const LONGEST_RUN = 44;

const hexomino: Shape<Cells> = (value, path) => {
  const cells = list(cellShape(WIDTH, LENGTH), PIECE_SIZE)(value, path);
  demand(isJoined(squares, cells), path, 'be six different squares, joined side to side');
  return cells;
};

export const setupShapes = (): Shapes<MulletFields> => ({
  plank: list(text(/^[1-6K.]{6}$/, 'six of the characters 123456K.'), 1, LENGTH),
  cracks: list(edgeShape(WIDTH, LENGTH), 0, 2 * WIDTH * LENGTH),
  tray: list(hexomino, 1, TRAY_SIZE),
  run: list(int(0, GOLD), 0, LONGEST_RUN),
  pieces: list(object({ cells: hexomino, varnish: int(0, GOLD) }), 0, LENGTH),
});

const dealPlank = (random: Random, { varnishes, knots }: Level): string[] =>
  times(LENGTH, () => times(WIDTH, () => (random.chance(knots, 100) ? KNOT : random.between(1, varnishes))).join(''));

function dealCracks(random: Random, level: Level): Edge[] {
  const cracks: Edge[] = [];
  for (let y = 0; y < LENGTH; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (x < WIDTH - 1 && random.chance(level.cracks, 100)) cracks.push([x, y, 'right']);
      if (y < LENGTH - 1 && random.chance(level.cracks, 100)) cracks.push([x, y, 'up']);
    }
  }
  return cracks;
}

/** The fair deal: a shape to go beside `others`. If none of them fits, it is one that does, while there is one. */
export function dealShape(random: Random, wood: Wood, others: readonly Cells[]): Cells {
  const fitting = others.some((shape) => fits(wood, shape)) ? [] : hexominoes().filter((shape) => fits(wood, shape));
  return random.pick(fitting.length ? fitting : hexominoes());
}

function dealTray(random: Random, wood: Wood): Cells[] {
  const others = times(TRAY_SIZE - 1, () => random.pick(hexominoes()));
  return [...others, dealShape(random, wood, others)];
}

export function deal(given: Deal<MulletState, MulletFields>): MulletFields & { over: boolean } {
  const { difficulty, setup, random } = given;
  const closed = isClosed(given);
  demand(!closed || setup.plank, 'setup.plank', 'be given in a closed game');
  demand(!closed || setup.tray, 'setup.tray', 'be given in a closed game');
  const level = LEVELS[difficulty - 1];
  const plank = setup.plank ?? dealPlank(random, level);
  const cracks = setup.cracks ?? (setup.plank ? [] : dealCracks(random, level));
  const wood = { plank, cracks };
  const { tray = dealTray(random, wood), run = [], pieces = [] } = setup;

  demand(closed || tray.length === TRAY_SIZE, 'setup.tray', `be a list of ${TRAY_SIZE}, unless the game is closed`);
  cracks.forEach((crack, index) => {
    const inWood = sidesOf(crack).every((cell) => isWood(plank, cell));
    demand(inWood, `setup.cracks[${index}]`, 'lie between two squares of wood');
  });
  demand(new Set(cracks.map(String)).size === cracks.length, 'setup.cracks', 'not list an edge twice');
  const longest = LONGEST_RUN - Math.floor(woodLeft(plank) / PIECE_SIZE);
  demand(run.length <= longest, 'setup.run', `have at most ${longest} pieces with this much wood`);
  return { ...wood, tray, run, pieces, over: !tray.some((shape) => fits(wood, shape)) };
}
