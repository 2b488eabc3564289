import { type HelpTopic, inset } from 'shoal-puzzles/kit';
import type { LessonStep } from 'shoal-puzzles/rules';
import { bedOf } from './beds.js';
import type { Move, State } from './rules.js';
import type { Layout } from './view.js';

const BEND = bedOf('ybyby bryby yrbyb brrry ybyrb');
const SIX: Move = { type: 'string', places: [6, 11, 16, 17, 18, 23] };

const lesson: LessonStep<State, Move>[] = [
  {
    name: 'drag',
    setup: bedOf('ybyby bybyb yrrry bybyb ybyby'),
    moves: [{ type: 'string', places: [11, 12, 13] }],
    judge: ({ places }) => places.length === 3,
  },
  { name: 'bend', setup: BEND, moves: [SIX], judge: ({ places }) => places.length === 6 },
  {
    name: 'gap',
    setup: bedOf('ybrby byryb ybgby byryb ybrby'),
    moves: [{ type: 'string', places: [12] }],
    judge: ({ places }) => places[0] === 12,
    quiz: true,
  },
];

export const lessons = { lesson };

export const help: HelpTopic<Move, Layout>[] = [
  { name: 'string', setup: BEND, moves: [SIX], crop: ({ tray }) => inset(tray, -16) },
];

export const messages = {
  'help-string': 'Two pearls score 2, three score 6, four 12, five 20 and six 30.',
  'controls-mouse': 'Drag through the pearls, or click each and then Tie.',
  'controls-touch': 'Drag through the pearls, or tap each and then Tie.',
  'controls-keys': 'The arrows choose a pearl, Enter threads it, and Escape puts all back.',
  'lesson-drag': 'Drag through the three pearls in the middle.',
  'lesson-drag-wrong': 'Take all three.',
  'lesson-drag-done': 'Three pearls score 6.',
  'lesson-bend': 'A string may bend. Take all six.',
  'lesson-bend-wrong': 'Start at one end, and go on to the other.',
  'lesson-bend-done': 'Six pearls score 30.',
  'lesson-gap': 'One pearl keeps four apart. Press it, and then Tie.',
  'lesson-gap-wrong': 'Look at the middle column.',
  'lesson-gap-done': 'It scored nothing, but now the four touch.',
};
