/** Why Mackerel refuses a move, by code. */
export const REFUSALS = {
  overtime: 'Overtime: only the pattern and the scissors are left.',
  'loom-full': 'The loom is full. Take the pattern, or cut.',
  'no-spool': 'There is no such spool.',
  'no-bead': 'There is no such bead.',
  'same-spool': 'A bead joins two different spools.',
  'bead-color': 'This bead joins only spools of its own color.',
  'bead-match': 'This bead joins only spools of one color.',
  'no-row': 'There is no finished row there.',
  'no-match': 'The pattern does not match those rows.',
  'same-width': 'The loom has that width already.',
  'no-width': 'This level has no such width.',
};

export type RefusalCode = keyof typeof REFUSALS;
