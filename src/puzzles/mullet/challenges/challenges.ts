/** Mullet's challenges. Once released, none changes. */
import { cellsFrom, challengeOf, type ParChallenge } from '../../../core/index.js';

const SHAPES = {
  I: '00 10 20 30 40 50',
  O: '00 10 20 01 11 21',
  L: '00 10 20 30 40 01',
  P: '00 10 20 30 01 11',
  S: '00 10 20 21 31 41',
  T: '00 10 20 11 12 13',
  A: '00 10 20 01 11 02',
  U: '00 10 20 30 01 31',
};

/** The plank's rows are written from the bottom up, and the tray as four letters of `SHAPES`. */
function design(
  name: string,
  level: number,
  targetAndPar: [number, number],
  plank: string,
  tray: string,
  more: object = {},
): ParChallenge {
  const shapes = [...tray].map((letter) => cellsFrom(SHAPES[letter as keyof typeof SHAPES]));
  return challengeOf(
    name,
    level,
    targetAndPar,
    { plank: plank.split(' '), tray: shapes, ...more },
    { scoring: 'doubling' },
  );
}

export const challenges: readonly ParChallenge[] = [
  design('dark-wood', 1, [3, 1], '333111 333111 111111 111111 111111 111111', 'OILT'),
  design('clean-cut', 1, [8, 2], '222222 333333 111111 111111 111111 111111', 'IITS'),
  design('matching-pair', 1, [15, 2], '333311 331133 113333 111111 111111 111111', 'PPOI'),
  design('round-the-knot', 2, [20, 2], '4KK444 444424 224444 112211 111111 111111', 'UPOI'),
  design('short-run', 1, [51, 3], '331313 313133 133311 311331 112211 121121 111111', 'AAOP'),
  design('mind-the-crack', 3, [85, 3], '551555 515151 155155 551515 112211 121121 111111', 'OPAL', {
    cracks: [
      [2, 0, 'right'],
      [2, 1, 'right'],
      [4, 1, 'up'],
    ],
  }),
  design('gold', 4, [84, 1], '113412 111165 112211 221122 112211 111111', 'PSTL', { run: [2, 2] }),
  design('save-the-best', 3, [64, 4], '555222 555222 555222 555222 111111 111111', 'OOOO'),
  design('majority', 4, [294, 4], '616263 162636 626361 361626 616162 121312 213121 111111', 'OPLA'),
  design('gold-matches-all', 4, [228, 3], '123441 456414 441244 214412 121121 212212 111111', 'OAPS', { run: [4] }),
  design('ragged-end', 3, [320, 4], '5...5. 55.151 155515 51K155 155512 215151 121212 111111', 'SUAP', { run: [5] }),
  design('master-joiner', 4, [460, 4], '12K654 345321 6266K6 616162 262616 1K1262 212121 111111', 'POAL', { run: [6] }),
];
