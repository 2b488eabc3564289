export const ATTEMPTS = {
  spent: 'No attempts left',
  'first-stands': 'Your first result stands: {points}, {rating}.',
  'attempts-left': { one: '{count} attempt left', other: '{count} attempts left' },
};
