/** Why Snook refuses a move, by code. */
export const REFUSALS = {
  'no-such-worker': 'That worker is not here.',
  'no-such-customer': 'That customer is not here.',
  'nothing-to-move': 'There is nothing there to move.',
  'wall-misfit': 'That piece does not fit there.',
  'edge-taken': 'There is a wall there already.',
  'out-of-stock': 'No more of that piece this turn.',
  'no-such-wall': 'There is no such wall.',
  'storeroom-empty': 'The storeroom is empty.',
} as const;

export type RefusalCode = keyof typeof REFUSALS;
