/** The solver's worker. If it throws, the page hears of that as an error of the worker. */
import type { Settings } from '../../src/core/rules.js';
import { generate, type Solution, solving } from '../../src/entries/solver.js';
import { type Editor, findEditor } from '../../src/kit/editor.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import type { Job, Report } from './jobs.js';

declare function importScripts(address: string): void;

const report = (message: Report): void => postMessage(message);

/** A puzzle from another package brings its rules in its editor's script. */
function solverFor(puzzle: string): Pick<Editor, 'rules' | 'guide'> {
  const rules = PUZZLES.find(({ name }) => name === puzzle);
  if (rules) return { rules };
  if (!findEditor(puzzle)) importScripts(`dist/editor-${puzzle}.js`);
  return findEditor(puzzle) as Editor;
}

function solve(puzzle: string, settings: Settings): void {
  const { rules, guide } = solverFor(puzzle);
  let last: Solution | undefined;
  for (const solution of solving(rules, settings, { guide })) {
    if (solution.score !== last?.score) report({ type: 'progress', solution });
    last = solution;
  }
  report({ type: 'solved', solution: last as Solution });
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if (job.type === 'solve') solve(job.puzzle, job.settings);
  else report({ type: 'suggested', day: generate(job.puzzle, job.seed, job.grade) });
});
