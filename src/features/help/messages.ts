export const HELP_CARD = {
  'device-mouse': 'Mouse',
  'device-touch': 'Touch',
  'device-keys': 'Keyboard',
  'shared-keys': 'Tab moves between the parts of the board. R reads out the position, and ? opens this page.',
  'pause-keys': 'P pauses.',
  'practice-keys': 'H shows a hint. Ctrl+Z undoes, and Ctrl+Shift+Z redoes.',
};
