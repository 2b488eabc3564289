/** The figures as a table for the terminal, and as one for `docs/performance.md`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem, type } from 'node:os';
import { markdownTable, replaceSection } from '../scripts/markdown.js';
import { fromRoot, puzzles } from '../scripts/project.mjs';
import type { Figure, Row } from './measure.js';

const PAGE = fromRoot('docs/performance.md');

const number = (value: number): string =>
  value.toLocaleString(
    'en-US',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 2 + +(value >= 10) } : { maximumFractionDigits: 0 },
  );

export function hardware(chrome: string): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const processor = `${cpus().length} cores of ${cpus()[0].model.trim()}`;
  return `Measured on ${processor} with ${memory} GB, ${type()}, Node ${process.versions.node} and headless Chromium ${chrome}.`;
}

export function printed(rows: readonly Row[]): string {
  const line = (...[of, value, limit, verdict]: string[]): string =>
    `  ${of.padEnd(20)}${value.padStart(10)}${limit.padStart(10)}  ${verdict}`.trimEnd();
  const figureLine = ({ of, value, limit, holds }: Figure): string =>
    limit === undefined
      ? line(of, number(value), '', '')
      : line(of, number(value), number(limit), holds ? 'holds' : 'MISSED');
  const judged = rows.flatMap(({ figures }) => figures).filter(({ limit }) => limit !== undefined);
  return [
    line('', 'figure', 'limit', ''),
    ...rows.flatMap(({ what, unit, target, figures }) => [
      `${what} (${unit}). Target: ${target}`,
      ...figures.map(figureLine),
    ]),
    `\n${judged.filter(({ holds }) => holds).length} of ${judged.length} targets hold.`,
  ].join('\n');
}

export function writePage(rows: readonly Row[], machine: string): void {
  const cell = ({ value, holds }: Figure): string => (holds === false ? `**${number(value)}** ✗` : number(value));
  const table = rows.map(({ what, unit, target, figures }) => ({
    what: `${what} (${unit})`,
    target,
    ...Object.fromEntries(puzzles.map((name) => [name, figures.filter(({ of }) => of === name).map(cell)[0] ?? '–'])),
    others: figures
      .filter(({ of }) => !puzzles.includes(of))
      .map((other) => `${other.of} ${cell(other)}`)
      .join('; '),
  }));
  const page = replaceSection(readFileSync(PAGE, 'utf8'), 'figures', markdownTable(table));
  writeFileSync(PAGE, replaceSection(page, 'hardware', machine));
}
