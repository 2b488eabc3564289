/** `npm run bench`: builds the scripts into a folder of its own, measures them, and prints how they meet their targets. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { puzzles } from '../scripts/project.mjs';
import { build } from './build.js';
import { Lab } from './lab.js';
import type { Measure, Row } from './measure.js';
import { crowd } from './measures/crowd.js';
import { frames } from './measures/frames.js';
import { heap } from './measures/heap.js';
import { hints } from './measures/hints.js';
import { input } from './measures/input.js';
import { leaderboard } from './measures/leaderboard.js';
import { loader } from './measures/loader.js';
import { long } from './measures/long.js';
import { nodes } from './measures/nodes.js';
import { paint } from './measures/paint.js';
import { rest } from './measures/rest.js';
import { shift } from './measures/shift.js';
import { size } from './measures/size.js';
import { solver } from './measures/solver.js';
import { verify } from './measures/verify.js';
import { hardware, printed, writePage } from './report.js';

const MEASURES: Record<string, Measure> = {
  loader,
  size,
  paint,
  shift,
  rest,
  frames,
  input,
  crowd,
  heap,
  nodes,
  hints,
  verify,
  solver,
  leaderboard,
  long,
};

/** The measures and the puzzles that `--only` names. A kind that it leaves out is taken whole. */
function choose(only: string[]): string[][] {
  const kinds = [Object.keys(MEASURES), puzzles];
  const unknown = only.find((name) => !kinds.flat().includes(name));
  if (unknown !== undefined) throw new Error(`--only takes ${kinds.flat().join(', ')}, and not "${unknown}".`);
  return kinds.map((all) =>
    all.some((name) => only.includes(name)) ? all.filter((name) => only.includes(name)) : all,
  );
}

async function main(folder: string): Promise<void> {
  const { values } = parseArgs({
    options: { json: { type: 'boolean' }, write: { type: 'boolean' }, only: { type: 'string', multiple: true } },
  });
  if (values.write && values.only) throw new Error('--write replaces the whole table, so it does not go with --only.');
  const [measures, chosen] = choose(values.only?.flatMap((names) => names.split(',')) ?? []);

  console.error('Building');
  await build(folder, chosen);
  const lab = await Lab.start(folder, chosen);
  try {
    const rows: Row[] = [];
    for (const name of measures) {
      console.error(`Measuring ${name}`);
      rows.push(...(await MEASURES[name](lab)));
    }
    const machine = hardware(lab.browser.version());
    console.log(values.json ? JSON.stringify({ hardware: machine, rows }, null, 2) : `${printed(rows)}\n\n${machine}`);
    if (values.write) writePage(rows, machine);
  } finally {
    await lab.stop();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'shoal-bench-'));
try {
  await main(folder);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
