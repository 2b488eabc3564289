import type { StoryStates } from './state.js';

const tray = [5, 10, 7, 3, 12, 6, 9, 4, 11, 5, 8, 6].map((length, i) => ({
  color: ['green', 'purple', 'red', 'blue'][i % 4],
  length,
}));
const pattern = ['green', 'purple', 'purple', 'purple'];
const attributes = { difficulty: 2 };
const base = { tray, pattern, rows: ['red', 'green'] };

export const states: StoryStates = {
  Preview: { about: 'A spool shows what it would weave and score.', attributes, setup: base, point: 'spool-1' },
  Waste: {
    about: 'A spool of another color would waste the unfinished row.',
    attributes,
    setup: { ...base, partial: { color: 'blue', inches: 2 } },
    point: 'spool-2',
  },
  Chain: {
    about: 'A third perfect row in a row is a Triple.',
    attributes,
    setup: { ...base, chain: 2 },
    moves: [{ type: 'weave', spool: 0 }],
  },
  Beads: {
    about: 'A color bead, a clear one and a wild one.',
    attributes,
    setup: { ...base, beads: ['red', 'any', 'wild'] },
  },
  InHand: {
    about: 'A bead and a first spool are in hand. Spools that it cannot join are dimmed.',
    attributes,
    setup: { ...base, beads: ['any'] },
    press: ['bead-0', 'spool-0'],
    point: 'spool-4',
  },
  Refused: {
    about: 'A color bead refuses a spool of another color.',
    attributes,
    setup: { ...base, beads: ['red'] },
    press: ['bead-0', 'spool-0'],
  },
  Tapestry: {
    about: 'The pattern, in its own colors.',
    attributes,
    setup: { ...base, rows: ['red', ...pattern] },
    point: 'row-1',
  },
  Zebra: {
    about: 'The pattern’s stripes, in other colors.',
    attributes,
    setup: { ...base, rows: ['red', 'blue', 'blue', 'blue'] },
    point: 'row-0',
  },
  FullLoom: {
    about: 'A full loom takes no spool, and the scissors are in hand.',
    attributes,
    setup: { ...base, rows: [...'0112203310'].map((i) => tray[Number(i)].color) },
    press: ['row-3'],
  },
  ChangeOfWidth: { about: 'The element asks before thread is lost.', attributes, setup: base, press: ['width-6'] },
  Overtime: {
    about: 'Only the pattern and the scissors are left.',
    attributes,
    setup: { pattern, rows: [...pattern, 'red'], cut: 28 },
  },
};
