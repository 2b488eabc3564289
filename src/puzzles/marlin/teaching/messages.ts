/** The English of Marlin's lesson and of how to play. */

export const MARLIN_TEACHING = {
  tagline: 'Steer falling scraps of cloth into rectangles of one color, and fill the order before the cloth runs out.',
  'controls-mouse':
    'Point at a column and click to drop the piece there. The right button or the wheel turns it. Click a tool, point at the table to see what it would do, and click to use it.',
  'controls-touch':
    'Drag sideways, or tap the ruler, to slide the piece, and tap the table to turn it. Press Drop, or swipe down while the clock runs. Tap a tool, tap a square to see what it would do, and tap again to use it.',
  'controls-keys':
    'Left and right slide, up and down turn, and Space drops. T or a tap of Shift changes to tools and back: Z, X and C pick one, the arrows aim, and Space uses it. E recycles, and F finishes. I reads out the piece, L where it lands, O the order, and 1 to 8 a column.',

  'help-rectangle':
    'Squares of one color that touch are sewn into a group. A group that is exactly a rectangle, 2×2 or more, leaves the table; dashes show the squares that it still lacks. To make a large one, keep it ragged until the last piece.',
  'help-order':
    'Each ticket shows a size, a box for each one wanted, and what they will have paid once all are made. A rectangle larger than any ordered is a superblock: it counts as the largest, and earns a point a square.',
  'help-combo':
    'When a rectangle leaves, what lay on it falls. From level 2, each further rectangle from one move is a combo, and earns more.',
  'help-tools':
    'Every second rectangle earns a tool, as does a large one or a combo. The clock stops while the tools are out.',
  'help-end':
    'Cloth is limited. Recycling puts the table’s back in the supply. The game ends when no color has 4 squares, or when you finish, and every square left over costs points.',

  'lesson-slide': 'Slide the piece onto the other red cloth, and drop it to make a 2×2.',
  'lesson-slide-wrong': 'Line it up with the outline first. Then drop it.',
  'lesson-slide-done': 'A rectangle of one color leaves the table, and goes on the order.',
  'lesson-turn': 'The order wants a 2×3. Turn the piece upright, and drop it in the gap.',
  'lesson-turn-wrong': 'Turn it first, so that it fits the outline.',
  'lesson-turn-done': 'A size counts either way up, and its ticket shows what it pays.',
  'lesson-grow': 'This order wants a 3×3. Add to the red group without making a 2×2.',
  'lesson-grow-wrong': 'The square must touch the red group, but not close the 2×2.',
  'lesson-grow-done': 'Cloth is limited, so keep a group ragged until it is the size you need.',
  'lesson-dye': 'Rectangles earn tools. Press the dye, and use it on the blue square.',
  'lesson-dye-wrong': 'Press the bottle, and then the one blue square.',
  'lesson-dye-done': 'Tools stop the clock, so take your time with them.',
  'lesson-super': 'Go bigger than the largest size ordered. Complete this 3×4.',
  'lesson-super-wrong': 'Drop the piece flat on the top right of the blue group.',
  'lesson-super-done': 'A superblock! It counts as the 3×3, earns 12 more, and the spare cloth returns.',
  'lesson-recycle': 'This table is a mess. Press Recycle to put its cloth back in the supply.',
  'lesson-recycle-wrong': 'Press Recycle, beside the table.',
  'lesson-recycle-done': 'Free at level 1. To score high: fill the order, go big, and leave no cloth over.',
};
