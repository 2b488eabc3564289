export const messages = {
  name: 'Sprat',
  tagline: 'Take six fish. Each scores its size, and double if it is larger than the last.',
  prompt: 'Take a fish. One that is larger than the last scores double.',
  net: 'Net',
  last: 'Last',
  taken: 'Taken',
  fish: 'Size {size}, for {signed}',
  'reason-fish': 'Fish',
};
