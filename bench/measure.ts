/** What a measure reports, and the arithmetic that all of them share. */
import type { Lab } from './lab.js';

export interface Figure {
  /** A puzzle, a script or a peer. */
  readonly of: string;
  readonly value: number;
  /** The most that meets the target. A figure that is only there for comparison has none. */
  readonly limit?: number;
  readonly holds?: boolean;
}

export interface Row {
  readonly what: string;
  readonly unit: string;
  readonly target: string;
  readonly figures: readonly Figure[];
}

export type Measure = (lab: Lab) => Promise<Row[]>;

/** Milliseconds at 60 Hz. */
export const FRAME = 1000 / 60;

export function figure(of: string, value: number, limit?: number): Figure {
  if (!Number.isFinite(value)) throw new Error(`Nothing was measured for ${of}.`);
  return limit === undefined ? { of, value } : { of, value, limit, holds: value <= limit };
}

/** By nearest rank, so it is always one of the samples. */
export const percentile = (samples: readonly number[], share: number): number =>
  [...samples].sort((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

/** One after another, so that no two compete for the processor. */
export async function inTurn<A, B>(items: readonly A[], run: (item: A) => Promise<B>): Promise<B[]> {
  const results: B[] = [];
  for (const item of items) results.push(await run(item));
  return results;
}
