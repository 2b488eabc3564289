/** The English of Mullet's lesson and of how to play. */

export const MULLET_TEACHING = {
  tagline: 'Cut six-square shapes from a plank. Dark varnish scores more, and a run without waste far more.',
  'controls-mouse': 'Click a shape, aim it, and click to cut. The wheel turns it, and a right click flips it.',
  'controls-touch': 'Tap a shape, stroke the squares that you want, and tap the outline to cut.',
  'controls-keys':
    '1 to 4 pick a shape. The arrows move it, Z turns it, X flips it, Enter cuts, and Escape puts it back. F moves it to the next place where it fits.',

  'help-cut': 'A piece takes the varnish that it has most of: the darker, the higher its number and its worth.',
  'help-run':
    'Pieces cut without waste make a run. Each scores its varnish times the run’s length, and more for every match in the run.',
  'help-waste': 'Wood that is cut loose drops. That costs points, and ends the run.',
  'help-flaws': 'A knot makes a piece worth 0, and no piece may cross a crack. The game ends when no shape fits.',

  'lesson-cut': 'Pick the first shape, lay it on the six dark squares, and cut.',
  'lesson-cut-wrong': 'Lay it inside the dashed outline, where the wood is darkest.',
  'lesson-cut-done': 'A piece takes the varnish that it has most of. Varnish 3 scores 3 points.',
  'lesson-turn': 'Shapes turn and flip. Make the second one fit the outline, and cut.',
  'lesson-turn-wrong': 'Stroke the dashed outline, or use Turn and Flip until the shape matches it.',
  'lesson-turn-done': 'When the lowest row is gone, the plank moves down.',
  'lesson-waste': 'Wood that is cut loose is waste. Cut a piece that drops nothing.',
  'lesson-waste-wrong': 'That cut some squares loose. Follow the outline, which takes them into the piece.',
  'lesson-waste-done': 'No waste, so the run grows, and its length multiplies your points.',
  'lesson-match': 'Your run has two pieces of varnish 2. Cut a third.',
  'lesson-match-wrong': 'Cover mostly squares marked 2, and drop nothing.',
  'lesson-match-done': 'A Triple! Every match doubles a piece. Long runs of one varnish score highest.',
  'lesson-knot': 'A knot spoils a piece. Cut round it, and let it drop.',
  'lesson-knot-wrong': 'Follow the outline, so that only the knot comes loose.',
  'lesson-knot-done': 'A knot that drops is no waste: the run goes on.',
};
