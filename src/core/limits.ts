/** The bounds on a record. They keep the time and memory that `verify` can be made to spend small. */

export const MAX_BYTES = 4 * 1024 * 1024;
export const MAX_MOVES = 50_000;
export const MAX_SEED = 256;

/** No record that a puzzle writes is half this deep. */
export const MAX_DEPTH = 16;
