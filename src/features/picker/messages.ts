export const PICKER_CARD = {
  levels: 'Whole games',
  'not-played': 'Not played yet',
  'about-minutes': '{number} min',
  'next-level': 'Next level',
};
