/** The English of Mako's end card. */

export const MAKO_ENDING = {
  'made-sword': 'Your sword. Perfect shifts: {count} of {total}.',
};
