/** The bounds on a record. They keep the time and memory that `verify` can be made to spend small. */

export const MAX_BYTES = 4 * 1024 * 1024;
export const MAX_MOVES = 50_000;
export const MAX_SEED = 256;

/** No record that a puzzle writes is half this deep. */
export const MAX_DEPTH = 16;

/** The fields of one object. The largest that a puzzle takes is Marlin's count of each size of rectangle. */
export const MAX_FIELDS = 200;
/** Each move is one object, and no setup has a thousand. */
export const MAX_OBJECTS = 51_000;
/** No move has more than five fields. */
export const MAX_TOTAL_FIELDS = 255_000;
/** Nearly all of a record's lists are cells, and 4 MB has room for fewer of them than this. */
export const MAX_LISTS = 750_000;
