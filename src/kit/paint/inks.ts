/** The one color that is the same in every puzzle, theme and brand. All others come from the brush's theme. */

/** The dark edge that lets a bright line or word stand on any ground. */
export const EDGE = '#16151c';
