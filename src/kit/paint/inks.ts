/** The few colors that are the same in every puzzle, theme and brand. All others come from the brush's theme. */

/** The dark edge that lets a bright line or word stand on any ground. */
export const EDGE = '#16151c';
/** What would score and what would cost, on a dark ground or inside a dark edge. */
export const GAIN = '#8ff0a4';
export const LOSS = '#ff8f7d';
