/** Mackerel in English. */
import { REFUSALS } from '../../core/mackerel/refusals.js';

export const MACKEREL = {
  ...REFUSALS,
  name: 'Mackerel',
  tagline: 'Weave spools into rows that end exactly at the edge, and cut out the pattern.',
  'controls-mouse':
    'Point at a spool to see what it would weave, and click to weave it. Click a bead and then two spools to join them. Click matching rows to take the pattern, or any other row twice to cut there.',
  'controls-touch':
    'Tap a spool to weave it; hold it first to see what it would do. Tap a bead and then two spools to join them. Tap matching rows to take the pattern, or any other row twice to cut there.',
  'controls-keys':
    'The arrows choose a spool, bead or row, and Enter uses it. T takes the pattern, S picks up the scissors, 4 to 7 set the width, and Escape puts things back.',

  'prompt-weave': 'Pick a spool. A length of {lengths} ends a row exactly.',
  'prompt-finish': 'Finish the row in {color}: a length of {lengths} ends it exactly.',
  'prompt-take': 'The pattern is on the loom. Take it!',
  'prompt-cut': 'No more weaving here. Pick a row, and cut the cloth.',
  'prompt-scissors': 'Pick the row to cut under.',
  'prompt-snip': 'Press that row again to cut.',
  'prompt-first': 'Pick the first of two spools to join.',
  'prompt-second': 'Pick the second spool. The joined one keeps its color.',
  either: '{first} or {second}',

  chain: 'Chain',
  'rows-cut': 'Rows cut',
  pattern: 'Pattern',
  beads: 'Beads',
  spools: 'Spools',
  loom: 'Loom',
  take: 'Take pattern',
  scissors: 'Scissors',
  width: 'Width {width} inches',
  'width-short': '{width}″',
  'resize-question': 'Changing the width wastes all that is on the loom: {signed}.',
  'resize-yes': 'Change width',
  'overtime-call': 'Overtime',
  'overtime-note': 'Overtime: no more spools',

  spool: '{color} {length}',
  row: 'Row {row}, {color}',
  'pattern-is': 'Pattern, from the bottom: {colors}',
  'bead-wild': 'Wild bead: joins any two spools',
  'bead-any': 'Clear bead: joins two spools of one color',
  'bead-of': 'Bead: joins two {color} spools',

  'would-perfect': 'ends the row exactly, for {points}',
  'would-chain': 'ends the row exactly: a {chain} for {points}',
  'would-fill': { one: 'fills {count} row', other: 'fills {count} rows' },
  'would-leave': { one: 'leaves a row {count} inch short', other: 'leaves a row {count} inches short' },
  'would-waste': { one: 'wastes {count} inch ({signed})', other: 'wastes {count} inches ({signed})' },
  'would-break': 'breaks the chain',
  'would-join': 'Joins into {spool}',
  'would-take': 'Takes a {match}: {signed}',
  'would-snip': { one: 'Cuts {count} row: {signed}', other: 'Cuts {count} rows: {signed}' },
  'why-resize': 'Set the width to {width}: wider rows score more.',

  'did-weave': 'Wove {color}.',
  'did-splice': 'Joined: {spool}.',
  'did-cut': { one: '{count} row left the loom.', other: '{count} rows left the loom.' },
  'did-bead': 'New: {bead}.',
  'loom-is': 'Width {width}. Rows from the bottom: {colors}.',
  'partial-is': 'Unfinished row: {color}, {count} of {total} inches.',

  'reason-perfect-row': 'Perfect rows',
  'reason-tapestry': 'Tapestry',
  'reason-zebra': 'Zebra',
  'reason-scissors': 'Cut cloth',
  'reason-waste': 'Wasted thread',
  perfect: 'Perfect',

  'tip-bead': 'A bead! It joins two spools into one longer spool.',
  'tip-match': 'Those rows match the pattern. Press them to take it.',
  'tip-full': 'The loom is full. Take the pattern, or cut with the scissors.',
  'tip-overtime': 'Overtime: clear the loom to finish the game.',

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
  'lesson-pattern-wrong': 'Press the rows in the gold frame, or the card.',
  'lesson-pattern-done': 'A Tapestry! Other colors would be a Zebra, for half. The chain is kept.',
  'lesson-snip': 'A full loom takes no spool. Press the lowest row twice to cut the cloth.',
  'lesson-snip-wrong': 'Cut under the lowest row, so that all ten leave.',
  'lesson-snip-done': 'Cutting scores a little, but ends a chain. Cut enough rows, and the game ends.',
  'lesson-width': 'Wider rows score more. While the loom is empty, set the width to 6.',
  'lesson-width-wrong': 'Press 6″, under the board.',
  'lesson-width-done': 'To score high: a wide loom, long chains, and Tapestries.',
};

export type Key = keyof typeof MACKEREL;
