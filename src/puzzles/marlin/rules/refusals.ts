/** Why Marlin refuses a move, by code. */
export const REFUSALS = {
  blocked: 'There is no room for that.',
  'no-piece': 'No piece is left to fall.',
  'tool-mode': 'The piece waits while the tools are out.',
  'drop-mode': 'Take out the tools first.',
  'same-mode': 'That is the mode already.',
  'no-tool': 'That slot is empty.',
  'wrong-target': 'This tool takes another kind of target.',
  'no-cloth': 'There is no cloth there.',
  'on-piece': 'The falling piece is there.',
  'on-rainbow': 'No tool works on a rainbow.',
  'not-plain': 'Scissors cut only plain cloth.',
  'no-rectangle': 'That group holds no 2×2 to keep.',
  'same-color': 'That group has this color already.',
  'no-color': 'This level has no such color.',
  'not-empty': 'That square is taken.',
  'no-match': 'It must touch another square of its color.',
  'no-neighbor': 'A rainbow must touch another square.',
  'empty-board': 'There is nothing to recycle.',
  'no-recycles': 'No recycles are left.',
  'piece-left': 'There is still a piece to place.',
};

export type RefusalCode = keyof typeof REFUSALS;
