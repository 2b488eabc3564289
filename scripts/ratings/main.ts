/**
 * `npm run ratings -- [PUZZLE…] [--games N] [--bots] [--write]` measures play and prints a table for each puzzle: of
 * the limited players, or with `--bots`, of the bots. `--write` puts the table in `docs/ratings.md`, and the limited
 * players' steps in the puzzle's `marks.ts`.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import type { Rules } from '../../src/core/rules.js';
import { markdownTable, replaceSection } from '../markdown.js';
import { measureSteps } from './steps.js';
import type { Row, Study } from './study.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string' }, bots: { type: 'boolean' }, write: { type: 'boolean' } },
});
const games = Number(values.games ?? (values.bots ? 100 : 40));
const names = PUZZLES.map(({ name }) => name);

async function studyBots({ name }: Rules): Promise<Row[]> {
  const { study } = (await import(`./${name}.js`)) as { study: Study };
  return study(games);
}

async function studyLimited(rules: Rules): Promise<Row[]> {
  const { marks, type, rows } = measureSteps(rules, games);
  const filepath = `src/puzzles/${rules.name}/rules/marks.ts`;
  const source = `// Written by \`npm run ratings -- ${rules.name} --write\`. The method is in docs/ratings.md.
    import type { Steps } from '../rating.js';

    export const MARKS: ${type} = ${JSON.stringify(marks)};`;
  if (values.write) writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  return rows;
}

for (const name of positionals.length ? positionals : names) {
  const rules = PUZZLES[names.indexOf(name)];
  if (!rules) throw new Error(`There is no puzzle "${name}". There are: ${names.join(', ')}.`);
  const table = markdownTable(await (values.bots ? studyBots : studyLimited)(rules));
  console.log(`\n${name}, ${games} games a row\n${table}`);
  const section = values.bots ? `${name} bots` : name;
  if (values.write)
    writeFileSync('docs/ratings.md', replaceSection(readFileSync('docs/ratings.md', 'utf8'), section, table));
}
