/** The English of Mackerel's lesson and of how to play. */

export const MACKEREL_TEACHING = {
  tagline: 'Weave spools into rows that end exactly at the edge, and cut out the pattern.',
  'controls-mouse':
    'Point at a spool to see what it would weave, and click to weave it. Click a bead and then two spools to join them. Click matching rows to take the pattern, or any other row twice to cut there.',
  'controls-touch':
    'Tap a spool to weave it; hold it first to see what it would do. Tap a bead and then two spools to join them. Tap matching rows to take the pattern, or any other row twice to cut there.',
  'controls-keys':
    'The arrows choose a spool, bead or row, and Enter uses it. T takes the pattern, S picks up the scissors, 4 to 7 set the width, and Escape puts things back.',

  'help-weave':
    'A spool’s knot takes 1 inch, and so does each wrap to the next row. End exactly at the edge to score, and do it again and again for a chain.',
  'help-waste': 'Starting another color on an unfinished row wastes it, at 2 points an inch.',
  'help-pattern':
    'Take rows that match the pattern: a Tapestry. The same stripes in other colors are a Zebra, for half. Once enough rows are cut, clear the loom to finish.',
  'help-beads': 'Perfect rows earn beads. A bead joins two spools, to make the length that you need.',

  'lesson-exact': 'The loom is 4 inches wide, and a knot takes 1. Weave the spool of 5.',
  'lesson-exact-wrong': 'That would not end at the edge. 4 inches and the knot make 5.',
  'lesson-exact-done': 'A perfect row! Only perfect rows score as you weave.',
  'lesson-wrap': 'Going on to the next row takes 1 inch too. Weave the 10: two rows.',
  'lesson-wrap-wrong': 'Knot, 4 inches, wrap, 4 inches: that is the spool of 10.',
  'lesson-wrap-done': 'A Double! Each perfect spool in a row scores more than the last.',
  'lesson-color': 'This row lacks 2 inches. Finish it exactly, in its own color.',
  'lesson-color-wrong': 'Another color would waste the row. Look for a 3 with the same mark.',
  'lesson-color-done': 'Nothing wasted. Waste costs 2 points an inch.',
  'lesson-bead': 'No 5 is left. Press the bead, and then the 3 and the 7, to make a 10.',
  'lesson-bead-wrong': 'Press the bead first, and then two spools that add up to 10.',
  'lesson-bead-done': 'Beads keep a chain alive when no spool fits.',
  'lesson-pattern': 'Four rows match the pattern on the card. Press them to take it.',
  'lesson-pattern-wrong': 'Press the rows in the frame, or the card.',
  'lesson-pattern-done': 'A Tapestry! Other colors would be a Zebra, for half. The chain is kept.',
  'lesson-snip': 'A full loom takes no spool. Press the lowest row twice to cut the cloth.',
  'lesson-snip-wrong': 'Cut under the lowest row, so that all ten leave.',
  'lesson-snip-done': 'Cutting scores a little, but ends a chain. Cut enough rows, and the game ends.',
  'lesson-width': 'Wider rows score more. While the loom is empty, set the width to 6.',
  'lesson-width-wrong': 'Press 6″, under the board.',
  'lesson-width-done': 'To score high: a wide loom, long chains, and Tapestries.',
};
