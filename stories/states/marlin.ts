import { times } from '../../src/core/lists.js';
import { squaresOn } from '../../src/puzzles/marlin/rules/cloth.js';
import { type Board, type Cloth, COLORS } from '../../src/puzzles/marlin/rules/state.js';
import type { StoryState, StoryStates } from './state.js';

const SPECIAL: Record<string, Cloth> = { D: 'red/blue', '*': 'rainbow' };

/** Rows of color initials, the bottom one first. */
const boardOf = (picture: string): Board =>
  times(12, (y) =>
    times(8, (x) => {
      const letter = picture.split(' ')[y]?.[x];
      return SPECIAL[letter] ?? COLORS.find(([initial]) => initial === letter) ?? null;
    }),
  );

function position(board: string, piece: string, more?: object): Pick<StoryState, 'attributes' | 'setup'> {
  const squares = squaresOn(boardOf(piece)).map(({ x, y, color }) => ({ x: x + 3, y: y + 10, color }));
  const quota = { '2x2': 2, '2x3': 1, '3x3': 1 };
  return {
    attributes: { difficulty: 4, untimed: true },
    setup: { board: boardOf(board), piece: squares, quota, ...more },
  };
}

const HEAP = 'ggrrrybb g.rrrybo ..rb.y.o ...b';
const withTool = (tool: string): Pick<StoryState, 'attributes' | 'setup'> =>
  position(HEAP, 'pp', { tools: [tool, null, null] });
const drop = [{ type: 'drop' }];

export const states: StoryStates = {
  Preview: {
    about: 'The ghost shows the landing place, and the rectangle that it completes is lit.',
    ...position('ggrrryb g.r..y', 'rr'),
  },
  Chain: { about: 'One piece completes two rectangles: a Double.', ...position('ggrrbbo g.r..b', 'rb'), moves: drop },
  Superblock: { about: 'A rectangle larger than any that is ordered.', ...position('gbbbby gbbbb .bb', 'bb') },
  MixedPiece: { about: 'A mixed piece comes apart by color when it rests.', ...position(HEAP, 'bgy .g') },
  Duals: { about: 'Dual squares count as either color, here as both at once.', ...position('..rDb ..r.b', 'D') },
  Rainbow: {
    about: 'A rainbow stands in for any color, and holds up what lies on it.',
    ...position('ggbyy.y g..r*', 'rr'),
  },
  InHand: {
    about: 'A dye shows the group in its new color.',
    ...withTool('dye:red'),
    press: ['slot-0'],
    point: 'square-3-2',
  },
  RainbowDye: {
    about: 'Each press of the bottle changes its color.',
    ...withTool('rainbow-dye'),
    press: ['slot-0', 'slot-0'],
    point: 'square-5-1',
  },
  Scissors: {
    about: 'Scissors show what they would trim.',
    ...withTool('scissors'),
    press: ['slot-0'],
    point: 'square-2-1',
  },
  Needle: {
    about: 'A square is on the needle, and dots show where it can go.',
    ...withTool('needle'),
    press: ['slot-0', 'square-3-3'],
    point: 'square-6-2',
  },
  Hamper: { about: 'A hamper would empty the table.', ...withTool('hamper'), press: ['slot-0'] },
  RainbowTool: {
    about: 'A rainbow square would complete a rectangle.',
    ...withTool('rainbow'),
    press: ['slot-0'],
    point: 'square-1-1',
  },
  Refused: {
    about: 'Scissors refuse a group that holds no rectangle.',
    ...withTool('scissors'),
    press: ['slot-0', 'square-5-1'],
  },
  Recycle: { about: 'The element asks before a recycle costs points.', ...position(HEAP, 'pp'), press: ['recycle'] },
  Booch: {
    about: 'The next piece could not enter, and a recycle was forced.',
    ...position(times(5, () => '...rb ...by').join(' '), 'gg g'),
    moves: drop,
  },
  OutOfCloth: {
    about: 'No piece is left: use a tool, recycle, or finish.',
    ...position(HEAP, 'p', { piece: null, next: null, supply: {}, tools: ['scissors', null, null] }),
  },
  PieceworkScoring: {
    about: 'Under `piecework`, each rectangle pays at once.',
    attributes: { difficulty: 2, scoring: 'piecework' },
    botActions: 12,
  },
  FlatScoring: {
    about: 'The scorecard of a whole game under flat scoring.',
    attributes: { difficulty: 2, scoring: 'flat' },
    botActions: Infinity,
  },
};
