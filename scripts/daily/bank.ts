/** Makes a puzzle's 364 days from fixed seeds, grades them, and writes them to its `daily/bank/`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { BANK_DAYS, MONTH, readDay } from '../../src/core/days/bank.js';
import { type Kept, keepOne, type Recipe } from '../../src/core/days/generate.js';
import { canonical } from '../../src/core/json.js';
import { range, times } from '../../src/core/lists.js';
import { Random, seedState } from '../../src/core/random.js';
import { fromRoot } from '../project.mjs';

const WEEKS = BANK_DAYS / 7;

/** Enough rounds to pass through every mirroring and recoloring. */
const GUISES = 36;

/** A position of the next larger size counts as this many times harder, for there is more to take in. */
const SIZE_FACTOR = 1.4;

const hardnessOf = ({ effort, grade }: Kept & { grade: number }): number => effort * SIZE_FACTOR ** grade;

/** 52 days of each size, no two of them the same position in any guise. */
function makeDays(recipe: Recipe): (Kept & { grade: number })[] {
  const days: (Kept & { grade: number })[] = [];
  const positions = new Set<string>();
  for (let grade = 1; grade <= 7; grade++) {
    const rejected: Record<string, number> = {};
    for (let seed = 0; days.length < grade * WEEKS; seed++) {
      const kept = keepOne(recipe, `bank-${seed}`, grade, (filter) => (rejected[filter] = (rejected[filter] ?? 0) + 1));
      const day = readDay(recipe.format, kept.text);
      const base = { setup: day.setup as object, best: [] };
      const guises = times(GUISES, (round) => canonical(recipe.format.vary(base, round).setup));
      if (guises.some((guise) => positions.has(guise))) continue;
      positions.add(guises[0]);
      days.push({ ...kept, grade });
    }
    console.log(`${recipe.format.rules.name}, size ${grade}: kept ${WEEKS}, rejected ${JSON.stringify(rejected)}`);
  }
  return days;
}

/** The easiest 52 become the Mondays, the next the Tuesdays, and so on. */
function inCalendarOrder(days: (Kept & { grade: number })[]): string[] {
  const sorted = [...days].sort((a, b) => hardnessOf(a) - hardnessOf(b));
  const random = new Random(seedState('calendar'));
  const weekdays = times(7, (weekday) => random.shuffle(sorted.slice(weekday * WEEKS, (weekday + 1) * WEEKS)));
  return times(BANK_DAYS, (day) => weekdays[day % 7][Math.floor(day / 7)].text);
}

export function writeBank(recipe: Recipe): void {
  const { name } = recipe.format.rules;
  const lines = inCalendarOrder(makeDays(recipe));
  const folder = fromRoot('src/puzzles', name, 'daily/bank');
  const write = (file: string, body: string[]): void => {
    const head = `// Written by \`npm run daily -- bank ${name}\`. Released days never change.`;
    writeFileSync(`${folder}/${file}.ts`, [head, ...body, ''].join('\n'));
  };
  mkdirSync(folder, { recursive: true });
  const months = range(BANK_DAYS / MONTH).map((month) => `${name}-${String(month + 1).padStart(2, '0')}`);
  months.forEach((file, month) => {
    const days = lines.slice(month * MONTH, (month + 1) * MONTH);
    write(file, ['export default [', ...days.map((day) => `  '${day}',`), '];']);
  });
  write('months', ['export const months = [', ...months.map((file) => `  () => import('./${file}.js'),`), '];']);
  write('whole', [
    "import { format } from '../format.js';",
    ...months.map((file, month) => `import month${month + 1} from './${file}.js';`),
    '',
    '// prettier-ignore',
    'export const bank = {',
    '  format,',
    '  months: [',
    ...months.map((_, month) => `    month${month + 1},`),
    '  ],',
    '};',
  ]);
  console.log(`${name}: ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
}
