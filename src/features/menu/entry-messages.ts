/** The English that is needed before this feature's code has arrived. */
export const MENU_BUTTON = { menu: 'Menu' };
