/** Mullet in English. */
import { REFUSALS } from '../rules/refusals.js';

export const MULLET = {
  ...REFUSALS,
  name: 'Mullet',

  'prompt-pick': 'Pick a shape. Cover dark wood, and cut nothing loose.',
  'prompt-closed': 'Each shape cuts once, in any order. Cover dark wood.',
  'prompt-again': 'Press Cut, or tap one square twice.',

  run: 'Run',
  pieces: 'Pieces',
  worth: 'Worth',
  shapes: 'Shapes',
  plank: 'Plank',
  cut: 'Cut',
  shape: 'Shape {number}. {covers}',
  'fits-nowhere': 'That shape fits nowhere on the plank.',
  varnish: 'varnish {number}',
  gold: 'gold',
  'gold-call': 'Gold',
  knot: 'knot',
  'crack-up': 'crack above',
  'crack-right': 'crack to the right',

  'would-cut': '{varnish}: {signed}',
  'would-chain': 'a {chain}',
  'would-drop': { one: '{count} square drops and ends the run', other: '{count} squares drop and end the run' },
  'would-end': 'Careful: no shape would fit after this!',
  'sum-run': 'run {number}',
  'sum-waste': '{number} for waste',
  'sum-is': '{terms} → {signed}',
  'ask-no-room': 'This cut scores {signed} and ends the game: no shape would fit after it.',
  'ask-finished': 'This cut scores {signed} and ends the game: it uses up the plank.',
  'cut-and-end': 'Cut and finish',
  'why-cut': 'cut shape {number} here, for {outcome}',
  'did-cut': 'Cut a piece: {varnish}.',
  'did-drop': { one: '{count} square dropped.', other: '{count} squares dropped.' },
  'did-advance': { one: 'The plank moved down {count} row.', other: 'The plank moved down {count} rows.' },
  'row-is': 'Row {row}: {squares}.',
  'run-is': 'Run {count}. Rows left: {rows}.',
  'ended-finished': 'The plank is used up.',
  'ended-shapes': 'Every shape is used.',
  'ended-no-room': 'No shape fits any more.',

  'reason-piece': 'Pieces',
  'reason-waste': 'Waste',

  'tip-knot': 'A piece with a knot in it scores 0. A knot that drops is no waste.',
  'tip-crack': 'A piece cannot reach across a crack.',
  'tip-gold': 'One square of each of the six varnishes makes gold, which matches anything.',
  'tip-run': 'A run! Match a varnish that is in it to multiply your points.',
};

export type Key = keyof typeof MULLET;
