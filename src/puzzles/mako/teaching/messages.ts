/** The English of Mako's lesson and of how to play. */

export const MAKO_TEACHING = {
  tagline: 'Hammer the cells of a blade round their cycle until they are cool, before the blade moves on.',
  'controls-mouse':
    'Click a hammer, aim it, and click to strike. The wheel turns it, a right click flips it, and a middle click calls the shift.',
  'controls-touch':
    'Tap a hammer, stroke the cells that you want, and tap the outline to strike. The small blade at the side takes you to the higher rows.',
  'controls-keys':
    '1 to 3 pick a hammer. The arrows move it, Z turns it, X flips it, Enter strikes, and Escape puts it back. S calls the shift.',

  'help-strike':
    'A strike costs 1 point and steps every cell under the hammer: hot to scaled, scaled to cool, cool to hot.',
  'help-shift':
    'When time is up, or you call it, the cells up to the line are scored and the blade moves on. All cool is a perfect shift, and these add up in a chain.',
  'help-chase':
    'Work from the point toward the line, and chase the heat over it. Spend a hammer that does not help past the line, to get a new one.',
  'help-junk': 'Junk costs 10 and locks a slot. Make every cell round it hot, and it is purged.',
  'help-special':
    'Leave enamel and jewels alone: they score 15 and 30. The quench cools, the bellows heat, and in a timed game the tongs hold the clock.',

  'lesson-cool': 'A strike makes scaled cells cool. Pick the first hammer, and strike the two dark cells.',
  'lesson-cool-wrong': 'Lay the hammer inside the dashed outline.',
  'lesson-cool-done': 'Cool cells score. Hot and scaled ones cost points.',
  'lesson-hot': 'Hot cells take two strikes. Fit the second hammer to the hot three, and strike.',
  'lesson-hot-wrong': 'That would heat a cool cell. Make it fit the outline.',
  'lesson-hot-done': 'Now they are scaled: one more strike makes them cool.',
  'lesson-point': 'Work from the point. Cool the dark cell there, even though that heats the next one.',
  'lesson-point-wrong': 'Leave the row at the point all cool. Follow the outline.',
  'lesson-point-done': 'That row is finished, and the heat is a step nearer the line.',
  'lesson-chase': 'Cells past the line are not scored yet. Cool the last dark cell, and push the heat over.',
  'lesson-chase-wrong': 'Lay the hammer across the line.',
  'lesson-chase-done': 'All is cool up to the line. That heat can wait for the next shift.',
  'lesson-spend': 'These hammers are too big for one dark cell. Spend one past the line, to get another.',
  'lesson-spend-wrong': 'That heats scored cells. Keep the whole hammer past the line.',
  'lesson-spend-done': 'A new hammer for 1 point, and no harm done.',
  'lesson-junk': 'Junk cannot be struck. Heat its last cool neighbor with the third hammer.',
  'lesson-junk-wrong': 'Strike the one cool cell that touches the black junk.',
  'lesson-junk-done': 'Purged, for 5 points. Junk that is scored costs 10 and locks a slot.',
  'lesson-shift': 'All is cool up to the line. Press Shift now.',
  'lesson-shift-wrong': 'No strike is needed. Press Shift now.',
  'lesson-shift-done': 'A perfect shift! Chain them to score high. In a timed game, the clock shifts too.',
};
