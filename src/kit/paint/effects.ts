/** The flourishes that all puzzles share. Each repeats something that the header or the live region also says. */
import { clamp } from '../../core/lists.js';
import type { Stage } from '../stage.js';
import { around, between, type Box, box, inset, type Point, union } from './box.js';
import { type Brush, noise } from './brush.js';
import { shade } from './color.js';
import { EDGE } from './inks.js';
import { paintLabel } from './labels.js';
import { easeIn, easeOut, phase, spring } from './motion.js';
import { colorIn } from './theme.js';

type Effects = Pick<Stage, 'motion' | 't'>;

interface Announcement {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly ms: number;
  readonly delay: number;
  /** Where it flies at the end. Left out, it fades where it is. */
  readonly to?: Point;
  color(brush: Brush): string;
}

/** The share of its time for which an announcement stands still before it flies or fades. */
const HOLD = 0.68;
const POINTS_MS = 850;

/** Outlined text that swells, holds and leaves. It stands inside the board, and as near its place as other words allow. */
function announce({ motion }: Effects, { text, at, size, ms, delay, to, color }: Announcement): void {
  const fit = Math.min(size, (motion.width * 1.4) / text.length);
  const w = fit * (text.length * 0.7 + 0.6);
  const h = fit * 1.2;
  const x = clamp(at.x, w / 2, motion.width - w / 2);
  const rows = [0, -1, 1, -2, 2, -3, 3, -4, 4].map((row) => ({ x, y: clamp(at.y + row * h, h, motion.height - h) }));
  const home = rows.find((place) => !motion.crowded(around(place, w, h), { ms, delay }));
  if (!home) return;

  const frame = (center: Point): Box => around(center, w * 1.5, h * 1.4);
  const overlay = (brush: Brush, t: number): void => {
    const leaving = motion.reduced ? 0 : easeIn(phase(t, HOLD, 1));
    const center = between(home, to ?? home, leaving);
    const ink = color(brush);
    const stamp = (): void =>
      brush.sprite(`words ${text} ${ink}`, frame(center), () => brush.text(text, center, fit, ink, EDGE));
    if (motion.reduced) stamp();
    else
      brush.layer(1 - leaving * (to ? 0.5 : 1), () =>
        brush.zoom(center, spring(phase(t, 0, 0.2)) - leaving / 2, stamp),
      );
  };
  // The spring swells it by a tenth.
  const area = inset(union(frame(home), frame(to ?? home)), -w * 0.1, -h * 0.1);
  motion.showWords({ ms, delay, overlay, area }, around(home, w, h));
}

/** How grand a reward is, from 0 to 1. `typical` is what an ordinary good move earns in this puzzle. */
const grandeur = (points: number, typical: number): number =>
  clamp(Math.log2(1 + Math.abs(points) / typical) / 3, 0, 1);

/**
 * Points appear where they were earned, after `delay`, and fly to the header, which only then counts them in. The
 * figure and its sparks grow with the points. Call it for every change of score, with the delay of what causes that.
 */
export function reward(stage: Effects, points: number, at: Point, delay: number = 0, typical: number = 15): void {
  const grand = grandeur(points, typical);
  const color = ({ theme }: Brush): string => (points > 0 ? shade(theme.highlight, 0.45) : theme.loss);
  const text = stage.t('signed', { signed: points });
  if (points > 0) burst(stage, at, 'highlight', 25 + grand * 95, delay);
  announce(stage, { text, at, size: 18 + grand * 26, ms: POINTS_MS, delay, color, to: { x: 30, y: -10 } });
  stage.motion.countIn(points, delay + POINTS_MS * 0.9);
}

/** A big word across the board. */
export function callOut(stage: Effects, text: string, delay: number = 0): void {
  const at = { x: stage.motion.width / 2, y: stage.motion.height * 0.2 };
  announce(stage, { text, at, size: 36, ms: 1100, delay, color: () => '#ffffff' });
}

/** What a whole round gained, on a plaque as near to a point as fits. It is a pause for breath, which input does not wait for. */
export function sumUp(stage: Effects, title: string, points: number, at: Point, delay: number): void {
  const { motion } = stage;
  const w = Math.min(motion.width - 16, 200);
  const middle = { x: clamp(at.x, w / 2 + 8, motion.width - w / 2 - 8), y: at.y };
  const plaque = around(middle, w, 84);
  const area = inset(plaque, -16);
  const figure = stage.t('signed', { signed: points });
  const paint = (brush: Brush): void => {
    const { highlight, gain, loss, radius } = brush.theme;
    brush.rect(plaque, radius).raise(EDGE, 4).stroke(highlight, 2.5);
    paintLabel(brush, {
      text: title,
      box: box(plaque.x + 8, plaque.y + 8, plaque.w - 16, 22),
      size: 16,
      color: '#ffffff',
    });
    brush.text(figure, { x: middle.x, y: middle.y + 14 }, 38, points < 0 ? loss : gain);
  };
  const overlay = (brush: Brush, t: number): void => {
    const stamp = (): void => brush.sprite('plaque', area, () => paint(brush), title + figure);
    if (motion.reduced) stamp();
    else brush.layer(1 - phase(t, 0.85, 1), () => brush.zoom(middle, spring(phase(t, 0, 0.15)), stamp));
  };
  motion.showWords({ ms: 1300, delay, overlay, area }, plaque);
}

/** Double, Triple, Bingo, Donkey, Vegas, Vegas², and so on. A chain below 2 has no name. */
export function chainName({ t }: Pick<Stage, 't'>, chain: number): string {
  if (chain < 2) return '';
  const power = chain > 6 ? [...String(chain - 5)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('') : '';
  return t(`chain-${Math.min(chain, 6)}`) + power;
}

/** Calls out a chain's name with its meaning, such as "Bingo ×4". A chain below 2 is not called out. */
export function callChain(stage: Effects, chain: number, delay: number = 0): void {
  if (chain > 1) callOut(stage, stage.t('chain-times', { name: chainName(stage, chain), number: chain }), delay);
}

/** Sparks, sawdust or scraps fly out from a point, and fall. The farther they reach, the more of them there are. */
export function burst(
  { motion }: Effects,
  at: Point,
  color: string = 'highlight',
  reach: number = 50,
  delay: number = 0,
): void {
  const overlay = (brush: Brush, t: number): void => {
    for (let i = 0; i < 4 + reach / 6; i++) {
      const angle = noise(i, at.x) * 2 * Math.PI;
      const far = reach * (0.4 + noise(i, at.y) * 0.6) * easeOut(t);
      const speck = { x: at.x + Math.cos(angle) * far, y: at.y + Math.sin(angle) * far + reach * 0.4 * t * t };
      brush.oval(speck, 4.5 * (1 - t), 2 * (1 - t), angle).fill(colorIn(brush.theme, color));
    }
  };
  motion.start({
    ms: 420,
    delay,
    overlay,
    area: around({ ...at, y: at.y + reach * 0.2 }, reach * 2 + 10, reach * 2.4 + 10),
  });
}

/** A short white flash over the thing that scored. */
export function flash({ motion }: Effects, area: Box, delay: number = 0): void {
  const overlay = (brush: Brush, t: number): void =>
    brush.layer(0.7 * (1 - t), () => brush.rect(area, 3).fill('#ffffff'));
  motion.start({ ms: 220, delay, overlay, area });
}
