/**
 * Reads the theme from CSS. The frame holds a hidden probe for each custom property, so the browser resolves whatever the
 * host wrote, and a probe's transition tells when its value changes, with no polling. A color is carried by a probe's
 * `filter`, which tools that recolor a page leave alone.
 */
import { brightened } from '../../kit/paint/color.js';
import { type Theme, THEME_COLORS } from '../../kit/paint/theme.js';

/** Each probe's own style. `scheme` is white in the light theme and black in the dark. */
export const PROBES = [
  ...[...THEME_COLORS, 'scheme', 'host-board'].map((name) => `filter:drop-shadow(var(--_${name}) 0 0)`),
  'opacity:var(--_texture);border-radius:var(--_panel-radius);order:var(--_bold-marks,0)',
];

/** There is no theme while the puzzle is outside the rendered page. */
export function readTheme(probes: Element): Theme | undefined {
  const styles = [...probes.children].map((probe) => getComputedStyle(probe));
  const colors = styles.map(({ filter }) => filter.replace(/^drop-shadow\(|\s*\b0px|\)$/g, '').trim());
  const scheme = colors[THEME_COLORS.length];
  const rest = styles[styles.length - 1];
  if (!scheme) return undefined;
  const named = Object.fromEntries(THEME_COLORS.map((name, i) => [name, colors[i] === 'none' ? '#808080' : colors[i]]));
  return {
    ...named,
    gain: brightened(named.gain),
    loss: brightened(named.loss),
    hostBoard: colors[THEME_COLORS.length + 1] === 'none' ? undefined : named.board,
    dark: scheme === 'rgb(0, 0, 0)',
    font: rest.fontFamily,
    rightToLeft: rest.direction === 'rtl',
    texture: Number(rest.opacity),
    radius: parseFloat(rest.borderTopLeftRadius) || 0,
    boldMarks: rest.order === '1',
  } as Theme;
}
