/** The English that is needed before this feature's code has arrived. */
export const STATS_BUTTON = { stats: 'Statistics' };
