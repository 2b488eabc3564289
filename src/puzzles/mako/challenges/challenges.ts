/** Mako's challenges. Once released, none changes. */
import { challengeOf, type ParChallenge, normalize, times, triangles } from '../../../core/index.js';
import { ROWS } from '../rules/levels.js';
import { SPECIALS } from '../rules/state.js';
import { drawn } from '../rules/tools.js';

/** The longest hold that a setup takes. It keeps the blade from shifting while the player thinks. */
const ONE_HOUR = 3_600_000;

/** The rows are written from the bottom up, and the rest of the blade is cool. A hammer is written as `drawn` reads it. */
function design(
  name: string,
  level: number,
  targetAndPar: [number, number],
  rows: string,
  tools: string,
): ParChallenge {
  const blade = times(ROWS, (y) => rows.split(' ')[y] ?? 'CCCC');
  const slots = tools
    .split(' ')
    .map((tool) =>
      SPECIALS.some((kind) => kind === tool)
        ? { kind: tool }
        : { kind: 'hammer', cells: normalize(triangles, drawn(tool)) },
    );
  return challengeOf(name, level, targetAndPar, { blade, slots, hold: ONE_HOUR }, { shifts: 1 });
}

export const challenges: readonly ParChallenge[] = [
  design('last-flaw', 1, [41, 1], 'CCCC CSCC CSCC CSCC CCCC CCCC', '111 33 036'),
  design('twice-struck', 1, [40, 2], 'CCCC CCCC CCHC CCHC CCCC CCCC', '03 03 131'),
  design('overlap', 1, [40, 2], 'CCCC SSCC SHCC SHCC CSCC CCCC', '0333 111 036'),
  design('over-the-line', 2, [40, 2], 'CCCC CCCC CCCC CCCC CCSC SSSC', '0333 111111 33'),
  design('chase-the-heat', 2, [39, 3], 'CCCC CCCC CCCC CSCC CCCC CCCC', '111 1111 1111'),
  design('purge', 2, [44, 3], 'CCCC HHCC JHCC CHCC', '1 0333 0333'),
  design('spare-the-enamel', 2, [53, 3], 'CCCC SCCC SESC SCSS CCSS CCCC', '111 111 03'),
  design('quench', 3, [40, 2], 'CCCC RHCC SRCC HHCS CCCS CCCS', 'quench 111 33'),
  design('bellows', 3, [44, 3], 'CCCC CCCC CCCC CCCC SHCS HJSR', 'bellows ffff ffff'),
  design('jewel', 4, [82, 3], 'CCCC SSCC HSWC HSCS CCES CCCS', '0333 03 111'),
  design('three-layers', 5, [39, 3], 'CCCC HHSC HCHC SHSC CSSC CCCC', '0333 0333 77'),
  design('master-smith', 6, [39, 3], 'CSSC SSSS SHSC SSCC SHHC HHSS', '6f6 3373 6f66'),
];
