/** The English of Mullet's end card. */

export const MULLET_ENDING = {
  'made-table': { one: 'A table top, inlaid with {count} piece.', other: 'A table top, inlaid with {count} pieces.' },
  'run-of': { one: 'Cut {first}', other: 'Run of {count}, from cut {first}' },
  'other-runs': 'All other cuts',
};
