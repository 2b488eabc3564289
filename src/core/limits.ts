/** The bounds on a record. They keep the time and memory that `verify` can be made to spend small. */

export const MAX_BYTES = 4 * 1024 * 1024;
export const MAX_MOVES = 50_000;
export const MAX_SEED = 256;

/** The events that all of a record's waits may cause. One wait can do the work of many moves. */
export const MAX_CLOCK_EVENTS = 30_000;

/** No record that a puzzle writes is half this deep. */
export const MAX_DEPTH = 16;

/** The fields of one object: enough for a setup that lists a board of 32 by 32 by the names of its squares. */
export const MAX_FIELDS = 1024;
/** Enough for every move to hold three more objects, such as the squares of a drag, and for a large setup. */
export const MAX_OBJECTS = 210_000;
/** Enough for every move to have eight fields in all. With names of a few letters, those fill the 4 MB. */
export const MAX_TOTAL_FIELDS = 420_000;
/** Nearly all of a record's lists are cells, and 4 MB has room for fewer of them than this. */
export const MAX_LISTS = 750_000;
