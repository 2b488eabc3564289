/** The green workshop. */
import type { Room } from '../../../kit/index.js';

export const ROOM: Room = {
  hud: ['#1f4a38', '#10261d'],
  board: ['#b7d0bb', '#172b22'],
  surface: ['#edf4ec', '#13211b'],
  card: ['#f8fbf5', '#2c4639'],
  ink: ['#17291f', '#edf5ee'],
  accent: ['#1d6f48', '#7ddba4'],
  wood: ['#b9824a', '#a87444'],
};
