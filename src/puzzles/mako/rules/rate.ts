/**
 * Mako's rating. Marks are measured for a few lengths of game. Between those it is the points per shift that lie on a
 * straight line, because a chain of perfect shifts grows with the square of its length.
 */
import { byPoints, type Standing, type Steps } from '../../../core/index.js';
import { MARKS } from './marks.js';
import type { MakoState } from './state.js';

export function marksFor(difficulty: number, shifts: number): Steps {
  const { counts, levels } = MARKS;
  const upper = counts.findIndex((count, index) => index > 0 && count >= shifts);
  const [from, to] = levels[difficulty - 1].slice(upper - 1);
  const [low, high] = counts.slice(upper - 1);
  const between = (mark: number): number =>
    Math.floor(
      (shifts * (from[mark] * high * (high - shifts) + to[mark] * low * (shifts - low))) / (low * high * (high - low)),
    );
  return from.map((_, mark) => between(mark));
}

export const standing = ({ score, difficulty, options }: MakoState, share: number): Standing =>
  byPoints(score, marksFor(difficulty, options.shifts), share);
