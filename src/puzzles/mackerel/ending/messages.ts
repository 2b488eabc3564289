/** The English of Mackerel's end card. */

export const MACKEREL_ENDING = {
  made: {
    one: 'A wall hanging of the {count} row that you wove.',
    other: 'A wall hanging of the {count} rows that you wove.',
  },
};
