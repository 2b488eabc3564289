/** The colors that the canvas paints in. They come from the puzzle's room, the palette and the host's custom properties. */
import { mix, shade } from './color.js';

/** The six colors of pieces. `brush.theme` has each one's value in the player's palette. */
export const HUES = ['red', 'green', 'blue', 'purple', 'yellow', 'orange'] as const;
/** The name of one of the pieces' colors. */
export type Hue = (typeof HUES)[number];

export const PALETTES = ['classic', 'bold', 'blue', 'colorblind'] as const;
export type Palette = (typeof PALETTES)[number];

/**
 * `ink` can be read on `board`, `surface` and `card`. `highlight` is for stars, meters, rings and what is pointed out.
 * `gain` and `loss` are `good` and `bad` for a dark ground, or inside a dark edge.
 */
export const THEME_COLORS = [
  ...HUES,
  ...(['board', 'surface', 'card', 'ink', 'accent', 'highlight', 'good', 'bad', 'gain', 'loss', 'wood'] as const),
];

/** The colors, the font and the style to paint in, as the room, the palette and the host have set them. */
export interface Theme extends Readonly<Record<(typeof THEME_COLORS)[number], string>> {
  /** `board`, if it is the host who has set that. A room with a wall of its own paints this in its place. */
  readonly hostBoard?: string;
  readonly dark: boolean;
  readonly font: string;
  /** Whether the text runs from right to left. The board itself never turns round. */
  readonly rightToLeft: boolean;
  /** From 1 down to 0, at which the host wants flat color: no grain, wallpaper or other decoration. */
  readonly texture: number;
  /** The radius of a panel's corners, in pixels. */
  readonly radius: number;
  /** Whether each color's mark is to be bold, as the color-blind palette asks, and not worked quietly into its material. */
  readonly boldMarks: boolean;
}

/** What each hue is called in the palettes where it no longer looks like its own name. */
const NAMES: Partial<Record<Palette, readonly string[]>> = {
  blue: ['navy', 'teal', 'sky', 'indigo', 'ice', 'slate'],
  colorblind: ['red', 'green', 'blue', 'pink', 'yellow', 'orange'],
};

export const hueKey = (hue: Hue, palette: Palette): string => `color-${(NAMES[palette] ?? HUES)[HUES.indexOf(hue)]}`;

/** A deep color of the room's own, in either theme, on which the pieces and pale lines stand out. */
export const groundOf = ({ dark, board, ink, accent }: Theme): string =>
  dark ? shade(board, -0.45) : mix(ink, accent, 0.22);

/** A color that is given either by its name in the theme, or as any CSS color. */
export const colorIn = (theme: Theme, color: string): string =>
  color in theme ? String(theme[color as keyof Theme]) : color;
