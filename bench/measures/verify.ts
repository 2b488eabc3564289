/** `verify` in Node, as a server runs it: on JSON text, and warm. */
import { Session } from 'node:inspector/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '../../src/entries/core.js';
import { range } from '../../src/core/lists.js';
import { drawnOut, finishedGame, finishedGames, opening } from '../games.js';
import { inTurn, type Measure, median } from '../measure.js';

interface Allocations {
  selfSize: number;
  children: Allocations[];
}

const total = ({ selfSize, children }: Allocations): number =>
  children.reduce((sum, child) => sum + total(child), selfSize);

/** All the bytes that a job allocates, freed or not, which bounds what it holds at any time. */
async function allocated(job: () => void): Promise<number> {
  // Optimized code allocates less, so every job must meet it equally warm.
  range(5).forEach(job);
  const session = new Session();
  session.connect();
  const options = {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  await session.post('HeapProfiler.startSampling', options);
  job();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  return total(profile.head);
}

/** The median time of each job. They take turns, so that all are equally warm. */
function timed(jobs: (() => void)[]): number[] {
  const rounds = range(15).map(() =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
  return jobs.map((_job, index) => median(rounds.map((round) => round[index])));
}

/** Two records with the same kind of moves, one ten times as long as the other. */
function shortAndLong(puzzle: string): Core.GameRecord[] {
  const game = finishedGame(puzzle);
  const long = drawnOut(opening(game, 0), 5000) ?? opening(game, game.moves.length - (game.moves.length % 10));
  return [opening(long, long.moves.length / 10), long];
}

export const verify: Measure = async (lab) => {
  const core: typeof Core = await import(pathToFileURL(join(lab.folder, 'core.mjs')).href);
  const job = (record: Core.GameRecord, runs: number = 1): (() => void) => {
    const json = JSON.stringify(record);
    return () => {
      for (let left = runs; left; left--) {
        // This is the replay that `verify` does, and it takes an unfinished game too.
        const result = core.inspect(json);
        if (!result.ok) throw new Error(result.reason);
      }
    };
  };
  // The short record runs ten times over, or it alone would mostly be done between two garbage collections.
  const pairs = Object.fromEntries(
    lab.puzzles.map((puzzle) => [puzzle, shortAndLong(puzzle).map((record, long) => job(record, long ? 1 : 10))]),
  );
  const ratio = ([tenShort, long]: number[]): number => long / (tenShort / 10);

  const typical = await lab.each(20, async (puzzle) =>
    Math.max(...timed(finishedGames(puzzle).map((game) => job(game)))),
  );
  const time = await lab.each(12, async (puzzle) => ratio(timed(pairs[puzzle])));
  const memory = await lab.each(12, async (puzzle) => ratio(await inTurn(pairs[puzzle], allocated)));
  return [
    { what: '`verify` of a finished game, at the slowest level', unit: 'ms', target: '20', figures: typical },
    { what: '`verify` of a record 10 times as long: time', unit: 'times', target: '12', figures: time },
    { what: '`verify` of a record 10 times as long: memory', unit: 'times', target: '12', figures: memory },
  ];
};
