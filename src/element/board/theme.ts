/**
 * The colors that the canvas paints in. They are CSS custom properties, so the browser resolves them: the frame holds a
 * hidden probe for each, and a probe's transition tells when its color changes, with no polling.
 */

export const HUES = ['red', 'green', 'blue', 'purple', 'yellow', 'orange'] as const;
export type Hue = (typeof HUES)[number];

export const PALETTES = ['classic', 'bold', 'blue', 'colorblind'] as const;
export type Palette = (typeof PALETTES)[number];

/** `scheme` is white in the light theme and black in the dark. */
export const PROBES = [...HUES, 'board', 'surface', 'ink', 'accent', 'good', 'bad', 'wood', 'scheme'] as const;

export type Theme = Readonly<Record<(typeof PROBES)[number], string> & { dark: boolean; font: string }>;

/** There is no theme while the puzzle is outside the rendered page. */
export function readTheme(probes: Element): Theme | undefined {
  const colors = Object.fromEntries(PROBES.map((name, i) => [name, getComputedStyle(probes.children[i]).color]));
  if (!colors.scheme) return undefined;
  return { ...colors, dark: colors.scheme === 'rgb(0, 0, 0)', font: getComputedStyle(probes).fontFamily } as Theme;
}

/** What each hue is called in the palettes where it no longer looks like its own name. */
const NAMES: Partial<Record<Palette, readonly string[]>> = {
  blue: ['navy', 'teal', 'sky', 'indigo', 'ice', 'slate'],
  colorblind: ['red', 'green', 'blue', 'pink', 'yellow', 'orange'],
};

export const hueKey = (hue: Hue, palette: Palette): string => `color-${(NAMES[palette] ?? HUES)[HUES.indexOf(hue)]}`;
