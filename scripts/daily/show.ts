/** Prints days of the bank as text: the position, and what each counted move of the best line scores. */
import { dateAfter } from './dates.js';
import { isScore, type Rules } from '../../src/core/rules.js';
import { dailyChallenge } from '../../src/entries/challenges.js';

const brief = (value: unknown): string => JSON.stringify(value).replaceAll('"', '');

/** A board of colors is drawn with its first row lowest, as the game shows it. */
function pictureOf(value: unknown): string {
  if (!Array.isArray(value) || value.length < 4) return brief(value);
  const isRowOfColors = (row: unknown): boolean => Array.isArray(row) && row.every((each) => !Array.isArray(each));
  if (value.every((row) => typeof row === 'string')) return value.join(' ');
  if (!value.every(isRowOfColors)) return brief(value);
  const rows = (value as (string | null)[][]).filter((row) => row.some(Boolean));
  return rows
    .map((row) => `\n    ${row.map((color) => color?.[0] ?? '.').join('')}`)
    .reverse()
    .join('');
}

export function showDays(rules: Rules, firstDate: string, count: number): void {
  for (let offset = 0; offset < count; offset++) {
    const day = dailyChallenge(rules.name, dateAfter(firstDate, offset));
    const weekday = new Date(day.date).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
    console.log(
      `${weekday} ${day.date}: level ${day.difficulty}, ${day.goal.moves} moves, marks ${day.marks.join(' ')}`,
    );
    for (const [field, value] of Object.entries(day.setup ?? {})) console.log(`  ${field} ${pictureOf(value)}`);
    let state = rules.start(day);
    for (const move of day.best) {
      const result = rules.play(state, move);
      if (!result.ok) throw new Error(result.reason);
      const points = result.events.filter(isScore).map(({ reason, points }) => `${reason} ${points}`);
      if (points.length || result.state.spent?.moves !== state.spent?.moves) {
        console.log(`  > ${brief(Object.values(move))} ${points.join(', ')}`);
      }
      state = result.state;
    }
  }
}
