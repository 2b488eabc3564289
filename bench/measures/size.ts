/** The bytes of the plain scripts. */
import { gzipSync } from 'node:zlib';
import { PEERS, scriptOf } from '../build.js';
import { figure, type Measure } from '../measure.js';

export const size: Measure = async (lab) => {
  const bytes = (file: string): number => gzipSync(lab.read(file), { level: 9 }).length;
  const figures = [
    ...lab.puzzles.map((puzzle) => figure(puzzle, bytes(scriptOf(puzzle)))),
    figure('puzzles.js', bytes('puzzles.js')),
    ...Object.keys(PEERS).map((peer) => figure(peer, bytes(`${peer}.js`))),
  ];
  return [{ what: 'The plain script, gzipped', unit: 'bytes', target: 'None', figures }];
};
