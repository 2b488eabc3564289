/** Icons, as SVG paths to be stroked in a 24 by 24 box. */

export const MENU = 'M4 7h16M4 12h16M4 17h16';
export const HELP = 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.4-1.7 2.7M12 18.5v.1';
/** A cross. */
export const CLOSE = 'M6 6l12 12M18 6L6 18';
/** A check mark. */
export const CHECK = 'M5 13l5 5 9-11';
export const PAUSE = 'M9 6v12M15 6v12';
export const PLAY = 'M8 5v14l11-7z';
/** An arrow that doubles back. */
export const UNDO = 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2';
export const REDO = 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2';
export const HINT = 'M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z';
/** A chevron that points left. */
export const LEFT = 'M15 5l-7 7 7 7';
/** A chevron that points right. */
export const RIGHT = 'M9 5l7 7-7 7';
/** A chevron that points up. */
export const UP = 'M5 15l7-7 7 7';
/** A chevron that points down. */
export const DOWN = 'M5 9l7 7 7-7';
/** An arrow that turns clockwise. */
export const TURN = 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 14';
/** An arrow that turns counterclockwise. */
export const TURN_BACK = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 14';
export const FLIP = 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z';
/** A pair of scissors. */
export const SCISSORS = 'M8.5 8.5L21 18M8.5 15.5L21 6M9 7a3 3 0 1 0 0 .1M9 17a3 3 0 1 0 0 .1';
/** A star with five points. */
export const STAR = 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z';
export const MORE = 'M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0';
export const GRID = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
