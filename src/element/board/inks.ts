/** The colors that are the same in every puzzle and theme, for what lies on paper or on a dark ground. */

export const PAPER = '#fdf6e3';
export const PAPER_INK = '#33200f';
/** What is pointed out: a hint, a match, a line that counts. */
export const GILT = '#ffd23f';
/** The dark edge that lets a bright line or word stand on any ground. */
export const EDGE = '#2b1608';
export const GAIN = '#8ff0a4';
export const LOSS = '#ff8f7d';
