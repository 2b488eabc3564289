/** The charcoal forge. */
import type { Room } from '../../../kit/index.js';

export const ROOM: Room = {
  hud: ['#2a2d34', '#14161a'],
  board: ['#b9bec6', '#1e2126'],
  surface: ['#eceef0', '#181a1f'],
  card: ['#f9fafb', '#30343c'],
  ink: ['#1f2228', '#eef0f3'],
  accent: ['#a93a0a', '#ff9a56'],
  wood: ['#8d6340', '#9a7049'],
};
