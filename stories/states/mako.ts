import { cellsFrom } from '../../src/core/grid.js';
import { HAMMERS } from '../../src/puzzles/mako/rules/tools.js';
import type { StoryStates } from './state.js';

const hammer = (cells: readonly (readonly number[])[]): object => ({ kind: 'hammer', cells });
const slots = ['21 22 23', '01 11', '00'].map(cellsFrom).map(hammer);
const blade = (rows: string): string[] =>
  Array.from({ length: 24 }, (_, y) => rows.split(' ')[y] ?? ['HSCS', 'CHHS', 'SCSH'][y % 3]);
const cool = blade('CCCC CCCC CCCC CCCC CCCC CCCC');
const withTool = (kind: string): object => ({
  blade: blade('HSCS CHJS SCSH HEHS'),
  slots: [{ kind }, ...slots.slice(1)],
});

export const states: StoryStates = {
  EveryCell: {
    about: 'Cool, hot, scaled, red hot, junk, enamel and jeweled enamel.',
    attributes: { difficulty: 6 },
    setup: { blade: blade('CHSC CRCC CCJC CECC CCWC CCCC'), slots },
  },
  InHand: {
    about: 'The outline shows what each cell would become.',
    setup: { blade: blade('CCHC CCSC'), slots },
    press: ['slot-0'],
  },
  LargeHammers: {
    about: 'Hammers from the three largest groups.',
    attributes: { difficulty: 6 },
    setup: { slots: [HAMMERS[2][3], HAMMERS[3][0], HAMMERS[4][2]].map(hammer) },
  },
  Quench: { about: 'The quench cools a hexagon.', setup: withTool('quench'), press: ['slot-0'] },
  Bellows: {
    about: 'The bellows heat four rows, which purges the junk.',
    setup: withTool('bellows'),
    press: ['slot-0'],
  },
  Tongs: {
    about: 'The tongs are in a slot, and an earlier pair still holds the clock.',
    setup: { ...withTool('tongs'), hold: 6000 },
  },
  Refused: { about: 'A locked slot cannot be picked.', setup: { slots, disabled: 1 }, press: ['slot-1'] },
  Chain: {
    about: 'A third perfect shift in a row.',
    setup: { blade: cool, slots, chain: 2, shifted: 2 },
    moves: [{ type: 'shift' }],
  },
  TimeRunningOut: { about: 'The last seconds of a shift.', setup: { timeLeft: 3000 } },
  Untimed: { about: 'With `untimed`, the blade shifts only on request.', attributes: { untimed: true } },
  FullSpeed: {
    about: '`clock-speed="1"` runs the clock at two and a half times its usual pace.',
    attributes: { 'clock-speed': 1 },
  },
  ThreeShifts: { about: 'The option `shifts` sets the length of a game.', attributes: { shifts: 3 } },
};
