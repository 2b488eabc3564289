/** Snook's help, lessons and end card in English. */

export const SNOOK_LATER = {
  tagline: 'Send cloth to your workers, and their garments to the customers who want them. Plan a turn, then press Go.',
  'controls-mouse':
    'Click a bolt, a garment or a person and then where it should go, or drag it there. On the way, click a wildcard or cookie to fetch it. Click the floor to take up a wall: the wheel or a right click turns it, and a click lays it, or lifts the wall under it.',
  'controls-touch':
    'Tap a bolt, a garment or a person and then where it should go, or drag it there. On the way, tap a wildcard or cookie to fetch it. Tap a square to aim a wall, tap it again to turn the wall, and press the check mark to lay it.',
  'controls-keys':
    'Enter picks a thing or a person, and then its destination. G is Go, and skips it too. F sets a footprint, Delete takes a trip back, and L switches the log. W takes up a wall: the arrows aim, 1 to 6 choose the piece, Z turns, Enter lays and Delete lifts. Escape puts things down.',

  made: { one: '{count} customer, newly dressed.', other: 'A line of {count} customers, newly dressed.' },

  'help-serve':
    'A customer wants any one garment in their bubble: each makes their outfit’s colors, and its patterns, all alike or all different. The bar is their patience. Each smiling customer served in a row is worth 20 more than the last.',
  'help-sew':
    'A worker sews a bolt into the garment on which they wear its pattern. When the bench’s spool, the worker and the bolt are all one color, or all different, that is 15 more.',
  'help-paths':
    'Things slide straight on, and turn at the corners that walls make. Sending a thing lays its walls for you. Short trips score most; one that collides or goes astray costs points and the combo.',
  'help-floor':
    'A wildcard changes the bolt that crosses it. A cookie pleases any customer. Scissors pay 10 from the handles and cost 10 from the points. When the cloth is used up, close the shop.',

  'lesson-serve': 'Customers want a garment from their bubble. Pick the shirt, then its customer, then Go.',
  'lesson-serve-wrong': 'Pick the shirt on the right, then the customer with a heart. Then press Go.',
  'lesson-serve-done': 'Served! The path and its walls were laid for you.',
  'lesson-sew': 'Now sew to order. Pick the bolt, the worker with a heart, the customer, and Go.',
  'lesson-sew-wrong': 'Follow the hearts: the bolt on the left, a worker, a customer. Then press Go.',
  'lesson-sew-done': 'A worker sews the garment on which they wear the bolt’s pattern.',
  'lesson-combo': 'There are two counters. Serve both customers in one turn.',
  'lesson-combo-wrong': 'Send something with a heart to each customer before you press Go.',
  'lesson-combo-done': 'A combo! Each smiling customer in a row pays 20 more. That is how to score high.',
  'lesson-spool': 'The benches have spools. Serve the bolt through the worker with a heart and a star.',
  'lesson-spool-wrong': 'Pick the bolt, the worker with a star, and then the customer with a heart.',
  'lesson-spool-done': 'Spool, worker and bolt all one color, or all different: 15 more.',
  'lesson-wildcard': 'Nobody sews a shirt from this bolt. Pick it, then the blue card, a worker and a customer.',
  'lesson-wildcard-wrong': 'With the bolt in hand, press the blue card on the floor before the worker.',
  'lesson-wildcard-done': 'The wildcard made it a shirt. Cookies are fetched the same way.',
  'lesson-wall': 'You can lay walls yourself. Press the bricks, and lay the faint wall to turn the bolt up.',
  'lesson-wall-wrong': 'Aim below the bench, and turn the wall to the square’s lower right corner.',
  'lesson-wall-done': 'A corner turns a path, and the first three of a good trip earn points.',
  'lesson-close': 'The cloth is used up. Press the door to close the shop and end the game.',
  'lesson-close-wrong': 'Press the door, next to Go.',
  'lesson-close-done': 'Closing costs 5 for each unfinished thing, so tidy up first.',
};
