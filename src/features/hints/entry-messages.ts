/** The English that is needed before this feature's code has arrived. */
export const HINT_BUTTON = { hint: 'Hint' };
