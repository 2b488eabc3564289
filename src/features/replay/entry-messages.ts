/** The English that is needed before this feature's code has arrived. */
export const REPLAY_BUTTON = { 'watch-replay': 'Watch replay' };
