/** The English of Snook's lesson and of how to play. */

export const SNOOK_TEACHING = {
  guidance: 'Guidance',
  'guidance-note': 'More guidance than this game comes with counts as a hint.',
  tagline: 'Send cloth to your workers, and their garments to the customers who want them. Plan a turn, then press Go.',
  'controls-mouse':
    'Click a bolt, a garment or a person and then where it should go. To draw a path, drag from the thing across the floor, or click each corner and then its destination. Walls, under More, lays single pieces: the wheel turns one, and a click lays or lifts it.',
  'controls-touch':
    'Tap a bolt, a garment or a person and then where it should go. To draw a path, stroke from the thing across the floor, or tap each corner and then its destination. Walls, under More, lays single pieces.',
  'controls-keys':
    'Enter picks a thing or a person, and then its destination. On the floor, the arrows steer its way. G is Go, and skips it too. Delete takes a trip back, F sets a bare footprint, and Escape puts things down. W takes up a wall: the arrows aim, 1 to 6 choose the piece, Z turns, Enter lays and Delete lifts.',

  'help-serve':
    'A customer wants any one garment in their bubble. The bar is their patience. Each smiling customer served in a row is worth 20 more than the last.',
  'help-outfit':
    'From level 5 there are no bubbles. Swap one garment so that the outfit’s three colors are all alike or all different, and its three patterns too.',
  'help-sew':
    'A worker sews a bolt into the garment on which they wear its pattern. When the bench’s spool, the worker and the bolt are all one color, or all different, that is 15 more.',
  'help-paths':
    'Things slide straight on, and turn at the corners that walls make. At first paths are laid for you. From level 3 you draw them, and the walls snap in. Short trips score most; one that collides or goes astray costs points and the combo.',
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
  'lesson-draw': 'From level 3 you draw paths. Lead the shirt along the faint way to the counter.',
  'lesson-draw-wrong': 'Start on the shirt, go left past the crate, and then down to the customer.',
  'lesson-draw-done': 'The walls snap in. Short trips score most, and their first three corners pay.',
  'lesson-close': 'The cloth is used up. Close the shop to end the game.',
  'lesson-close-wrong': 'Press the button with the door.',
  'lesson-close-done': 'Closing costs 5 for each unfinished thing, so tidy up first.',

  'lesson-outfits': 'Learn to read outfits',
  'lesson-alike': 'Find the garment that makes all three colors alike, and draw its way to the counter.',
  'lesson-alike-wrong': 'The bandana and the pants are one color. Send the shirt of that color.',
  'lesson-alike-done': 'Three colors, all alike: a match.',
  'lesson-different': 'Three different colors are right too. Send the garment that makes them so.',
  'lesson-different-wrong': 'Two colors are worn already. Send pants of the third.',
  'lesson-different-done': 'Three colors, all different: a clash. Two and one is never right.',
  'lesson-patterns': 'Patterns follow the same rule. Send the garment that puts them right.',
  'lesson-patterns-wrong': 'The shirt is solid and the pants are striped, so the bandana must be spotted.',
  'lesson-patterns-done': 'The two garments that stay always decide the third.',
  'lesson-both': 'Now both are wrong. Find the one garment that mends colors and patterns at once.',
  'lesson-both-wrong':
    'Cover the shirt. The rest differ in color and share stripes: it takes the third color, striped.',
  'lesson-both-done': 'Every customer has three such answers: a bandana, a shirt and pants.',
};
