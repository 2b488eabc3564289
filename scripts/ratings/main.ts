/**
 * `npm run ratings -- [PUZZLE…] [--games N] [--write]` measures play and prints a table for each puzzle.
 * With `--write` it also rewrites the puzzle's `marks.ts`, and its table in `docs/ratings.md`.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { markdownTable, replaceSection } from '../markdown.js';
import type { Study } from './study.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '100' }, write: { type: 'boolean' } },
});
const all = readdirSync('src/core', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

for (const puzzle of positionals.length ? positionals : all) {
  if (!all.includes(puzzle)) throw new Error(`There is no puzzle "${puzzle}". There are: ${all.join(', ')}.`);
  const { study } = (await import(`./${puzzle}.js`)) as { study: Study };
  const { marks, type, rows } = study(Number(values.games));
  const table = markdownTable(rows);
  console.log(`\n${puzzle}, ${values.games} games a row\n${table}`);
  if (!values.write) continue;

  const filepath = `src/core/${puzzle}/marks.ts`;
  const source = `// Written by \`npm run ratings -- ${puzzle} --write\`. The method is in docs/ratings.md.
    import type { Marks } from '../rating.js';

    export const MARKS: ${type} = ${JSON.stringify(marks)};`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  writeFileSync('docs/ratings.md', replaceSection(readFileSync('docs/ratings.md', 'utf8'), puzzle, table));
}
