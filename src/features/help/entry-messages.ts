/** The English that is needed before this feature's code has arrived. */
export const HELP_BUTTON = { help: 'How to play' };
