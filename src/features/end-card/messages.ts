export const END_CARD = {
  played: { one: '{count} game played', other: '{count} games played' },
  'points-list': 'Where the points came from',
  'save-record': 'Save record',
  'short-by': { one: '{count} point short of {target}.', other: '{count} points short of {target}.' },
  'out-of-moves': 'The moves ran out.',
  'out-of-time': 'The time ran out.',
  'moves-to-spare': { one: '{count} move to spare.', other: '{count} moves to spare.' },
  'more-stars': 'Fewer moves earn more stars.',
};
