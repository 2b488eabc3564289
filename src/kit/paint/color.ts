/** Mixing CSS colors, for shading the art in whatever colors the host chose. */
import { clamp } from '../../core/lists.js';
import { lerp } from './box.js';

const parsed = new Map<string, number[]>();

/** Red, green and blue, from 0 to 255. */
function parse(color: string): number[] {
  if (color.startsWith('rgb')) return (color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  if (/^#\w{6}$/.test(color)) return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  // Only the browser knows every notation. Its answer is read as text, since privacy modes add noise to pixels.
  const g = document.createElement('canvas').getContext('2d');
  if (!g) return [0, 0, 0];
  g.fillStyle = `color-mix(in srgb, ${color}, ${color})`;
  const answer = g.fillStyle;
  if (!answer.startsWith('color(')) return parse(answer);
  const shares = answer.split(' ').slice(1, 4);
  return shares.map((share) => Math.round(clamp(parseFloat(share) || 0, 0, 1) * 255));
}

function channels(color: string): number[] {
  // A host that animates a color would fill the map without end.
  if (parsed.size > 999) parsed.clear();
  const found = parsed.get(color) ?? parse(color);
  parsed.set(color, found);
  return found;
}

/** The color that lies a share of the way from one color to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return `rgb(${channels(from).map((value, i) => Math.round(lerp(value, target[i], share)))})`;
}

/** Toward light for an amount above 0, and toward shadow below it. 1 and -1 go all the way. */
export const shade = (color: string, amount: number): string =>
  mix(color, amount > 0 ? '#ffffff' : '#0e0c12', Math.abs(amount));

/** A color with an opacity from 0 to 1. */
export const fade = (color: string, alpha: number): string => `rgba(${channels(color)},${alpha})`;

function luminance(color: string): number {
  const [r, g, b] = channels(color).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Whether white stands out on this color by 3 to 1. */
const isDeep = (color: string): boolean => luminance(color) <= 0.27;

/** The quietest tint or shade of a color in which text can be read on it, by more than 4.5 to 1. */
export function inkOn(ground: string): string {
  const base = luminance(ground) + 0.05;
  const pole = base < 0.229 ? '#ffffff' : '#000000';
  for (let share = 0.4; share < 1; share += 0.05) {
    const ink = mix(ground, pole, share);
    const ratio = (luminance(ink) + 0.05) / base;
    if (Math.max(ratio, 1 / ratio) > 5) return ink;
  }
  return pole;
}

/** A color for a mark on this one: white where that stands out, and else a deep shade of the color. */
export const markOn = (color: string): string => shade(color, isDeep(color) ? 1 : -0.75);

/** The color itself if it can be read on a dark ground, and else a tint of it that can. */
export const brightened = (color: string): string => (isDeep(color) ? shade(color, 0.65) : color);
