/** Mullet in English. */
import { REFUSALS } from '../../core/mullet/refusals.js';

export const MULLET = {
  ...REFUSALS,
  name: 'Mullet',
  tagline: 'Cut six-square shapes from a plank. Dark varnish scores more, and a run without waste far more.',
  'controls-mouse': 'Click a shape, aim it, and click to cut. The wheel turns it, and a right click flips it.',
  'controls-touch': 'Tap a shape, then tap or drag on the plank to aim it. The buttons turn it, flip it and cut.',
  'controls-keys':
    '1 to 4 pick a shape. The arrows move it, Z turns it, X flips it, Enter cuts, and Escape puts it back.',

  'prompt-pick': 'Pick a shape, and lay it on the plank.',
  'prompt-aim': 'Cover dark wood, cut nothing loose, and click to cut.',
  'prompt-aim-button': 'Cover dark wood, cut nothing loose, and press Cut.',

  run: 'Run',
  pieces: 'Pieces',
  worth: 'Worth',
  shelf: 'Finished pieces',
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
  'why-cut': 'cut shape {number} here, for {outcome}',
  'did-cut': 'Cut a piece: {varnish}.',
  'did-drop': { one: '{count} square dropped.', other: '{count} squares dropped.' },
  'did-advance': { one: 'The plank moved down {count} row.', other: 'The plank moved down {count} rows.' },
  'row-is': 'Row {row}: {squares}.',
  'run-is': 'Run {count}. Rows left: {rows}.',
  'ended-finished': 'The plank is used up.',
  'ended-no-room': 'No shape fits any more.',

  'reason-piece': 'Pieces',
  'reason-waste': 'Waste',

  'tip-knot': 'A piece with a knot in it scores 0. A knot that drops is no waste.',
  'tip-crack': 'A piece cannot reach across a crack.',
  'tip-gold': 'One square of each of the six varnishes makes gold, which matches anything.',
  'tip-run': 'A run! Match a varnish that is in it to multiply your points.',

  'help-cut': 'A piece takes the varnish that it has most of: count the drops. Darker is worth more.',
  'help-run':
    'Pieces cut without waste make a run. Each scores its varnish times the run’s length, and more for every match in the run.',
  'help-waste': 'Wood that is cut loose drops. That costs points, and ends the run.',
  'help-flaws': 'A knot makes a piece worth 0, and no piece may cross a crack. The game ends when no shape fits.',

  'lesson-cut': 'Pick the first shape, lay it on the six dark squares, and cut.',
  'lesson-cut-wrong': 'Lay it inside the gold outline, where the wood is darkest.',
  'lesson-cut-done': 'A piece takes the varnish that it has most of. Three drops: 3 points.',
  'lesson-turn': 'Shapes turn and flip. Make the second one fit the outline, and cut.',
  'lesson-turn-wrong': 'Use Turn and Flip until it matches the gold outline.',
  'lesson-turn-done': 'When the lowest row is gone, the plank moves down.',
  'lesson-waste': 'Wood that is cut loose is waste. Cut a piece that drops nothing.',
  'lesson-waste-wrong': 'The crossed squares would drop. Take them into the piece.',
  'lesson-waste-done': 'No waste, so the run grows, and its length multiplies your points.',
  'lesson-match': 'Your run has two pieces of varnish 2. Cut a third.',
  'lesson-match-wrong': 'Cover mostly squares with two drops, and drop nothing.',
  'lesson-match-done': 'A Triple! Every match doubles a piece. Long runs of one varnish score highest.',
  'lesson-knot': 'A knot spoils a piece. Cut round it, and let it drop.',
  'lesson-knot-wrong': 'Follow the outline, so that only the knot comes loose.',
  'lesson-knot-done': 'A knot that drops is no waste: the run goes on.',
};

export type Key = keyof typeof MULLET;
