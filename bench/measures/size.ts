/** The bytes that a page downloads. */
import { gzipSync } from 'node:zlib';
import { PEERS, scriptOf } from '../build.js';
import { figure, type Measure } from '../measure.js';

export const size: Measure = async (lab) => {
  const bytes = (file: string): number => gzipSync(lab.read(file), { level: 9 }).length;
  const figures = [
    ...lab.puzzles.map((puzzle) => figure(puzzle, bytes(scriptOf(puzzle)), puzzle === 'snook' ? 36_000 : 28_000)),
    figure('puzzles.js', bytes('puzzles.js'), 84_000),
    ...Object.keys(PEERS).map((peer) => figure(peer, bytes(`${peer}.js`))),
  ];
  return [{ what: 'Script, gzipped', unit: 'bytes', target: '28,000; Snook 36,000; all five 84,000', figures }];
};
