/** The examples of the manual's page on the solver, run on the built package. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { ROOT } from '../../scripts/project.mjs';
import { snippets } from '../support/snippets.js';

const printedBy = (source) =>
  execFileSync(process.execPath, ['--input-type=module', '--eval', source], { cwd: ROOT, encoding: 'utf8' });

it('the examples on the solver’s page print what they should', () => {
  const [day, solved, guide, generated, ...untested] = snippets('docs/solver.md', 'js').map(printedBy);
  assert.deepEqual([day, solved, guide, untested], ['true\n', 'The best is 39, in 4 moves. true\n', '', []]);
  assert.match(generated, /^\[ 6, 8, 41 \] \{\n {2}blade/);
});
