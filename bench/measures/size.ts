/** The bytes of the plain scripts. */
import { gzipSync } from 'node:zlib';
import { PEERS, scriptOf } from '../build.js';
import { figure, type Measure } from '../measure.js';

const LIMITS: Record<string, number | undefined> = { mako: 68_000, marlin: 80_000, snook: 88_000 };

export const size: Measure = async (lab) => {
  const bytes = (file: string): number => gzipSync(lab.read(file), { level: 9 }).length;
  const figures = [
    ...lab.puzzles.map((puzzle) => figure(puzzle, bytes(scriptOf(puzzle)), LIMITS[puzzle] ?? 65_000)),
    figure('puzzles.js', bytes('puzzles.js')),
    ...Object.keys(PEERS).map((peer) => figure(peer, bytes(`${peer}.js`))),
  ];
  return [
    {
      what: 'The plain script, gzipped',
      unit: 'bytes',
      target: '65,000; Mako 68,000; Marlin 80,000; Snook 88,000',
      figures,
    },
  ];
};
