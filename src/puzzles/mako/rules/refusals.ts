/** Why a strike can be refused. */
export const REFUSALS = {
  'slot-disabled': 'That slot is out of use until the next shift.',
  'off-blade': 'Keep the whole tool on the blade.',
  'wrong-shape': 'Those cells do not make that shape.',
  'on-junk': 'A hammer cannot strike junk.',
};

export type MakoRefusal = keyof typeof REFUSALS;
