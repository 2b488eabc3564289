/** The mint shop. */
import type { Room } from '../../kit/puzzle.js';

export const ROOM: Room = {
  hud: ['#0d564c', '#062723'],
  board: ['#b4e2d1', '#143a35'],
  surface: ['#eefaf5', '#0f2b28'],
  card: ['#fffdf7', '#2a564f'],
  ink: ['#10332d', '#ecfaf5'],
  accent: ['#0b6e60', '#7fe3c8'],
  wood: ['#d2a26c', '#a97c4f'],
};

export const [PAPER, PAPER_INK, GILT] = ['#fffaf0', '#26202b', '#ffd23f'];
