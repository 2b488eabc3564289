/** The title and the idea of each of Snook's challenges, in English. */
export const challengeMessages = {
  'challenge-off-the-peg': 'Off the peg',
  'challenge-off-the-peg-idea': 'Send a garment from its hanger to the customer who wants it.',
  'challenge-made-to-measure': 'Made to measure',
  'challenge-made-to-measure-idea': 'A bolt goes to a worker, and the new garment goes on to the customer.',
  'challenge-two-at-once': 'Two at once',
  'challenge-two-at-once-idea': 'Serve two smiling customers in one turn, and the combo grows.',
  'challenge-spool': 'The spool',
  'challenge-spool-idea': 'Spool, worker and bolt pay a bonus if their colors all match or all differ.',
  'challenge-wildcard': 'The wildcard',
  'challenge-wildcard-idea': 'A bolt that crosses a sewing pattern becomes that kind of garment.',
  'challenge-corners': 'Corners',
  'challenge-corners-idea': 'Serve all three. A good trip’s first three corners pay, so take the stairs.',
  'challenge-crossing': 'The crossing',
  'challenge-crossing-idea': 'Suit both spools at once. Paths may cross, if things get there at different times.',
  'challenge-scissors': 'By the handles',
  'challenge-scissors-idea': 'Scissors pay when crossed from the handles, and are gone after this Go.',
  'challenge-cookie': 'A cookie helps',
  'challenge-cookie-idea': 'With a cookie, a customer takes any garment. Serve all three.',
  'challenge-all-alike': 'All alike',
  'challenge-all-alike-idea': 'Make each outfit’s colors and patterns all alike. Serve the least patient first.',
  'challenge-all-different': 'All different',
  'challenge-all-different-idea':
    'A trait is also right when it differs in all three garments. Serve two with each Go.',
  'challenge-master-of-the-shop': 'Master of the shop',
  'challenge-master-of-the-shop-idea':
    'Dress all four. The wildcard lasts one Go, but a garment can wait on a counter.',
} as const;
