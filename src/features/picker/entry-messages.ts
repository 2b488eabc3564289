/** The English that is needed before this feature's code has arrived. */
export const PICKER_BUTTON = { picker: 'Choose a game' };
