/** The flourishes that all puzzles share. Each repeats something that the HUD or the live region also says. */
import { clamp } from '../../core/lists.js';
import type { Table } from '../view.js';
import { around, type Point } from './box.js';
import { type Brush, noise } from './brush.js';
import { EDGE } from './inks.js';
import { easeOut, phase, spring } from './motion.js';

type Stage = Pick<Table, 'motion' | 't'>;

/** Outlined text that swells, rises by `rise` pixels and fades, kept inside the board. */
function announce(
  { motion }: Stage,
  text: string,
  at: Point,
  size: number,
  color: string,
  rise: number,
  delay: number,
): void {
  const fit = Math.min(size, (motion.width * 1.45) / text.length);
  const half = fit * (text.length * 0.34 + 0.3);
  const x = clamp(at.x, half, motion.width - half);
  const y = Math.max(at.y, rise + fit);
  const [w, h] = [half * 2.6, fit * 1.7];
  const paint = (brush: Brush, t: number): void => {
    const center = { x, y: y - (motion.reduced ? 0 : rise * easeOut(t)) };
    const stamp = (): void =>
      brush.sprite(`text ${text} ${color}`, around(center, w, h), () => brush.text(text, center, fit, color, EDGE));
    if (motion.reduced) stamp();
    else brush.layer(1 - phase(t, 0.75, 1), () => brush.zoom(center, spring(phase(t, 0, 0.2)), stamp));
  };
  // The spring swells it by a tenth.
  motion.show(1000, delay, paint, around({ x, y: y - rise / 2 }, w * 1.2, h * 1.2 + rise));
}

/** Points float up from where they were earned. */
export function floatPoints(stage: Stage, points: number, at: Point, delay: number = 0): void {
  announce(stage, stage.t('signed', { signed: points }), at, 24, points > 0 ? '#ffe58a' : '#ffb3a3', 34, delay);
}

/** A big word across the board. `line` moves it down, so that two can show at once. */
export function callOut(stage: Stage, text: string, delay: number = 0, line: number = 0): void {
  const { width, height } = stage.motion;
  announce(stage, text, { x: width / 2, y: height * 0.22 + line * 46 }, 40, '#fff6dc', 10, delay);
}

/** Double, Triple, Bingo, Donkey, Vegas, Vegas², and so on. A chain below 2 has no name. */
export function chainName({ t }: Pick<Table, 't'>, chain: number): string {
  if (chain < 2) return '';
  const power = chain > 6 ? [...String(chain - 5)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('') : '';
  return t(`chain-${Math.min(chain, 6)}`) + power;
}

/** Sparks, sawdust or scraps fly out from a point, and fall. */
export function burst({ motion }: Stage, at: Point, color: string, reach: number = 50, delay: number = 0): void {
  motion.start(400, delay, (brush, t) => {
    for (let i = 0; i < 12; i++) {
      const angle = noise(i, at.x) * 2 * Math.PI;
      const far = reach * (0.4 + noise(i, at.y) * 0.6) * easeOut(t);
      const speck = { x: at.x + Math.cos(angle) * far, y: at.y + Math.sin(angle) * far + reach * 0.4 * t * t };
      brush.oval(speck, 4.5 * (1 - t), 2 * (1 - t), angle).fill(color);
    }
  });
}
