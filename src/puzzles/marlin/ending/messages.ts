/** The English of Marlin's end card. */

export const MARLIN_ENDING = {
  'line-combos': { one: '{count} combo', other: '{count} combos' },
  'line-extra': 'Bonuses and recycles',
  'line-leftovers': { one: '{count} square left over', other: '{count} squares left over' },
  'order-share': '{percent}% of the order was made.',
  made: {
    one: 'A quilt of the {count} rectangle that you made.',
    other: 'A quilt of the {count} rectangles that you made.',
  },
};
