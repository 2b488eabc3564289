import { cellsFrom } from '../../src/core/grid.js';
import type { StoryStates } from './state.js';

const tray = ['00 10 20 01 11 21', '00 01 02 03 04 10', '00 10 20 30 01 11', '01 11 10 20 21 22'].map(cellsFrom);
const above = ['142536', '651423', '314265', '526314', '243651', '165432', '431256'];
const attributes = { difficulty: 4 };
const base = { tray, plank: ['666412', '664123', ...above] };
const inHand = { attributes, press: ['slot-0', 'left', 'left'] };

export const states: StoryStates = {
  InHand: { about: 'The shape in hand shows its varnish and its points.', setup: base, ...inHand },
  KnotsAndCracks: {
    about: 'Knots spoil a piece, and no piece spans a crack.',
    attributes,
    setup: {
      tray,
      plank: ['6K6412', '6641K3', ...above],
      cracks: [
        [2, 2, 'right'],
        [4, 3, 'up'],
      ],
    },
  },
  Refused: {
    about: 'A cut across a crack is refused.',
    attributes,
    setup: { ...base, cracks: [[0, 0, 'right']] },
    press: [...inHand.press, 'commit'],
  },
  Waste: {
    about: 'The crossed squares would drop.',
    attributes,
    setup: { tray, plank: ['21....', '666412', '664123', ...above] },
    press: inHand.press,
  },
  Gold: {
    about: 'One square of each varnish makes gold.',
    setup: { tray, plank: ['123412', '456123', ...above] },
    ...inHand,
  },
  Chain: {
    about: 'A third piece of one varnish in a run is a Triple.',
    attributes,
    setup: { ...base, run: [6, 2, 6] },
    moves: [{ type: 'cut', shape: 0, cells: tray[0] }],
  },
  LongRun: {
    about: 'Scores grow fast in a long run.',
    attributes,
    setup: { ...base, run: Array<number>(24).fill(6) },
    botActions: 2,
  },
  NoRoom: {
    about: 'A shape that fits nowhere is dimmed.',
    attributes,
    setup: { tray, plank: ['66.412', '664123'] },
  },
  SquaredScoring: { about: 'The `squared` formula.', attributes: { scoring: 'squared' }, botActions: 6 },
  PenaltyScoring: { about: 'The `penalty` formula.', attributes: { scoring: 'penalty' }, botActions: 6 },
};
