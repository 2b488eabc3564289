/** The solver on a week of daily puzzles, beside a plain search through `moves` and `play` on the same positions. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { datesOfRound } from '../../scripts/daily/dates.js';
import { fromRoot } from '../../scripts/project.mjs';
import { sum } from '../../src/core/lists.js';
import { type Figure, figure, type Measure } from '../measure.js';

type Searches = typeof import('../../src/entries/solver.js') &
  typeof import('../../src/entries/challenges.js') &
  typeof import('../../src/puzzles/all/list.js') &
  typeof import('../../scripts/daily/plain.js');

const MODULES = ['src/entries/solver', 'src/entries/challenges', 'src/puzzles/all/list', 'scripts/daily/plain'];

/** The plain search could not finish most days, so it gets this many positions of each. */
const PLAIN_BUDGET = 20_000;

/** Bundled, because the loader that runs this file names every closure as it is made, which would slow the searches. */
async function loadSearches(folder: string): Promise<Searches> {
  const outfile = join(folder, 'searches.mjs');
  const contents = MODULES.map((module) => `export * from './${module}.ts';`).join('\n');
  await build({ stdin: { contents, resolveDir: fromRoot('.') }, outfile, bundle: true, format: 'esm' });
  return import(pathToFileURL(outfile).href);
}

function timed(search: () => { positions: number }): { positions: number; ms: number } {
  const start = performance.now();
  const { positions } = search();
  return { positions, ms: performance.now() - start };
}

const rateOf = (runs: readonly { positions: number; ms: number }[]): number =>
  sum(runs.map(({ positions }) => positions)) / sum(runs.map(({ ms }) => ms));

export const solver: Measure = async (lab) => {
  const { PUZZLES, dailyChallenge, plainSearch, solve } = await loadSearches(lab.folder);
  const week = datesOfRound(0).slice(0, 7);
  const quick: Figure[] = [];
  const plain: Figure[] = [];
  const slowest: Figure[] = [];
  for (const rules of PUZZLES.filter(({ name }) => lab.puzzles.includes(name))) {
    const days = week.map((date) => dailyChallenge(rules.name, date));
    const solved = days.map((day) => timed(() => solve(rules, day)));
    const searched = days.map((day) => timed(() => plainSearch(rules, rules.start(day), PLAIN_BUDGET)));
    quick.push(figure(rules.name, rateOf(solved)));
    plain.push(figure(rules.name, rateOf(searched)));
    slowest.push(figure(rules.name, Math.max(...solved.map(({ ms }) => ms))));
  }
  const unit = 'thousand positions a second';
  return [
    { what: '`solve`, on a week of daily puzzles', unit, target: 'none', figures: quick },
    { what: 'A plain search of the same', unit, target: 'none', figures: plain },
    { what: '`solve`, on the slowest day of that week', unit: 'ms', target: 'none', figures: slowest },
  ];
};
